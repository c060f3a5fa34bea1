//! `auto`: a macro can't see the target, so it emits every candidate under its `cfg`.
//!
//! Each candidate passes through a small macro, which the first match redefines to drop the rest.
//! To repeat the earlier predicates in each `cfg` would take the square of their number.

use proc_macro2::TokenStream;
use quote::quote;

use super::tokens::ident;
use super::{Request, items, refusal};
use crate::diagnostic::{Diagnostics, one_of};
use crate::model::{Catalogue, Cfg, Platform, refuse_too_many};

/// The macro that gives its input until an entry is chosen, and nothing afterwards.
pub const GATE: &str = "__dusk_unless_chosen";

pub fn choose(catalogue: &Catalogue, request: &Request) -> Result<TokenStream, Diagnostics> {
    let mut candidates = Vec::from_iter(&catalogue.platforms);
    candidates.retain(|it| request.lacks(it).is_none() && (it.cfg.is_some() || it.last_resort));
    candidates.sort_by_key(|it| (it.last_resort, it.built_in));
    refuse_too_many(candidates.iter().copied(), "`auto`")?;

    let gate = ident(GATE);
    let mut output = quote! {
        #[allow(unused_macros)]
        macro_rules! #gate { ($($item:tt)*) => { $($item)* }; }
    };
    let is_users = |it: &Platform| !it.built_in && !it.last_resort;
    let may_be_ambiguous = candidates.iter().filter(|it| is_users(it)).count() > 1;
    if may_be_ambiguous {
        output.extend(quote! {
            #[allow(unused_macros)]
            macro_rules! __dusk_if_chosen { ($($item:tt)*) => {}; }
        });
    }
    for platform in candidates {
        let matches = platform.cfg.as_ref().map(predicate);
        let matches = matches.map(|it| quote! { #[cfg(#it)] });
        let items = candidate(catalogue, platform, request);
        output.extend(quote! {
            #matches #gate! { #(#items)* }
            #matches #[allow(unused_macros)]
            macro_rules! #gate { ($($item:tt)*) => {}; }
        });
        if may_be_ambiguous && is_users(platform) {
            output.extend(ambiguity(&platform.name, matches.as_ref()));
        }
    }
    let no_match = no_match(catalogue, request);
    output.extend(quote! { #gate! { #(#no_match)* } });
    Ok(output)
}

fn candidate(catalogue: &Catalogue, platform: &Platform, request: &Request) -> Vec<TokenStream> {
    items(catalogue, platform, request).unwrap_or_else(|refused| {
        let error = &refused.all[0];
        refusal(request, &error.message, &error.help)
    })
}

/// An error if an earlier entry of the user's has matched too, and this one's name for the next.
fn ambiguity(name: &str, matches: Option<&TokenStream>) -> TokenStream {
    let rest = format!(
        "` and `{name}` match this target\nhelp: name one of them, or narrow a `cfg` in the spec"
    );
    quote! {
        #matches __dusk_if_chosen! {
            ::core::compile_error! {
                ::core::concat!("`auto` is ambiguous: both `", __dusk_chosen!(), #rest)
            }
        }
        #matches #[allow(unused_macros)]
        macro_rules! __dusk_if_chosen { ($($item:tt)*) => { $($item)* }; }
        #matches #[allow(unused_macros)]
        macro_rules! __dusk_chosen { () => { #name }; }
    }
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
