//! Generated Rust, laid out for people.

use proc_macro2::TokenStream;
use syn::{File, Item};

use crate::rust::GATE;

pub fn rust(tokens: TokenStream) -> String {
    let file: File = syn::parse2(tokens).expect("generated code is Rust");
    file.items.into_iter().map(item).collect()
}

/// The formatter takes a macro's input for loose tokens, so a candidate of `auto` is done apart.
fn item(mut item: Item) -> String {
    let inside = if let Item::Macro(call) = &mut item
        && call.mac.path.is_ident(GATE)
    {
        Some(rust(std::mem::take(&mut call.mac.tokens)))
    } else {
        None
    };
    let mut file: File = syn::parse2(TokenStream::new()).expect("an empty file is Rust");
    file.items.push(item);
    let text = prettyplease::unparse(&file);
    let Some(inside) = inside else {
        return text;
    };
    let lines = inside.lines().flat_map(|line| ["    ", line, "\n"]);
    let opening = text.trim_end().trim_end_matches('}');
    format!("{opening}\n{}}}\n", String::from_iter(lines))
}
