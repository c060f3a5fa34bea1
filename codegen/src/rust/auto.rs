//! `auto`: a macro can't see the target, so it emits every candidate under its `cfg`.

use proc_macro2::TokenStream;
use quote::quote;

use super::tokens::ident;
use super::{Request, items, refusal, under};
use crate::diagnostic::one_of;
use crate::model::{Catalogue, Cfg, Platform};

pub fn choose(catalogue: &Catalogue, request: &Request) -> TokenStream {
    let with_cfg = catalogue.platforms.iter();
    let with_cfg = with_cfg.filter_map(|it| Some((it, predicate(it.cfg.as_ref()?))));
    let (built_in, users): (Vec<_>, Vec<_>) = with_cfg.partition(|(it, _)| it.built_in);

    let mut output = TokenStream::new();
    let mut earlier = Vec::new();
    for (index, (platform, matches)) in users.iter().chain(&built_in).enumerate() {
        let is_first = quote! { all(#matches, not(any(#(#earlier),*))) };
        output.extend(under(&[is_first], candidate(catalogue, platform, request)));
        if !platform.built_in {
            output.extend(ambiguity(platform, matches, &users[..index]));
        }
        earlier.push(matches);
    }
    let none = quote! { not(any(#(#earlier),*)) };
    output.extend(under(&[none], no_match(catalogue, request)));
    output
}

fn candidate(catalogue: &Catalogue, platform: &Platform, request: &Request) -> Vec<TokenStream> {
    items(catalogue, platform, request).unwrap_or_else(|refused| {
        let error = &refused.all[0];
        refusal(request, &error.message, &error.help)
    })
}

fn ambiguity(
    platform: &Platform,
    matches: &TokenStream,
    rivals: &[(&Platform, TokenStream)],
) -> TokenStream {
    let errors = rivals.iter().map(|(rival, also)| {
        let text = format!(
            "`auto` is ambiguous: both `{}` and `{}` match this target\n\
             help: name one of them, or narrow a `cfg` in the spec",
            rival.name, platform.name,
        );
        quote! { #[cfg(all(#matches, #also))] ::core::compile_error! { #text } }
    });
    errors.collect()
}

fn no_match(catalogue: &Catalogue, request: &Request) -> Vec<TokenStream> {
    let help = format!(
        "name one of {}; or give your entry a `cfg`, which is never inherited",
        one_of(catalogue.names())
    );
    refusal(request, "`auto` found no entry for this target", &help)
}

fn predicate(cfg: &Cfg) -> TokenStream {
    match cfg {
        Cfg::Flag(name) => {
            let name = ident(name);
            quote! { #name }
        }
        Cfg::Equals(name, value) => {
            let name = ident(name);
            quote! { #name = #value }
        }
        Cfg::Group(name, operands) => {
            let (name, operands) = (ident(name), operands.iter().map(predicate));
            quote! { #name(#(#operands),*) }
        }
    }
}
