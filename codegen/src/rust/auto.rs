//! `auto`: a macro can't see the target, so it emits every candidate under its `cfg`.

use proc_macro2::TokenStream;
use quote::quote;

use super::tokens::ident;
use super::{Request, items, refusal, under};
use crate::diagnostic::one_of;
use crate::model::{Catalogue, Cfg, Platform};

pub fn choose(catalogue: &Catalogue, request: &Request) -> TokenStream {
    let (mut entries, mut last_resorts) = (Vec::new(), Vec::new());
    for platform in catalogue
        .platforms
        .iter()
        .filter(|it| request.lacks(it).is_none())
    {
        match (platform.cfg.as_ref().map(predicate), platform.last_resort) {
            (matches, true) => last_resorts.push((platform, matches.unwrap_or(quote! { all() }))),
            (matches, false) => entries.extend(matches.map(|it| (platform, it))),
        }
    }
    let (built_in, users): (Vec<_>, Vec<_>) = entries.into_iter().partition(|(it, _)| it.built_in);
    last_resorts.sort_by_key(|(it, _)| it.built_in);

    let mut output = TokenStream::new();
    let mut earlier = Vec::new();
    for (index, (platform, matches)) in users
        .iter()
        .chain(&built_in)
        .chain(&last_resorts)
        .enumerate()
    {
        let is_first = quote! { all(#matches, not(any(#(#earlier),*))) };
        output.extend(under(&[is_first], candidate(catalogue, platform, request)));
        if index < users.len() {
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
