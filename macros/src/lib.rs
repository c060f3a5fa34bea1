//! The procedural macro behind `dusk_time::dusk_platform!`. Use it through that crate.

#![forbid(unsafe_code)]

mod invocation;
mod locate;

use dusk_time_codegen::for_macro::{self, Refusal};
use proc_macro2::{Span, TokenStream};
use quote::quote;

use invocation::{Invocation, SpecArgument};

/// Takes the runtime's features that are on, as strings, its path and a semicolon, and then the
/// arguments of `dusk_platform!`.
#[proc_macro]
pub fn platform(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let (invocation, parsed) = Invocation::parse(input.into());
    let mut output = TokenStream::new();
    let code = parsed.and_then(|platform| {
        let located = locate::spec(invocation.spec.as_ref());
        // Makes cargo rebuild when the file changes, whether or not it has errors now.
        output.extend(located.file.map(|path| {
            quote! { const _: &[::core::primitive::u8] = ::core::include_bytes!(#path); }
        }));
        let name = platform.to_string();
        for_macro::expand(&located.spec, &name, &invocation.request).map_err(|refusal| {
            // An inline spec isn't marked: the compiler would print all of it under each error.
            let written = match &invocation.spec {
                Some(SpecArgument::File(path)) => Some(path.span()),
                _ => None,
            };
            match refusal {
                Refusal::Spec(texts) => errors(written.unwrap_or(platform.span()), &texts),
                Refusal::Unknown(mut texts) if invocation.spec.is_none() => {
                    texts[0] += &locate::where_it_looked(&platform);
                    errors(platform.span(), &texts)
                }
                Refusal::Platform(texts) | Refusal::Unknown(texts) => {
                    errors(platform.span(), &texts)
                }
            }
        })
    });
    output.extend(code.unwrap_or_else(|error| {
        let (error, stub) = (
            error.into_compile_error(),
            for_macro::stub(&invocation.request),
        );
        quote! { #error #stub }
    }));
    output.into()
}

fn errors(span: Span, texts: &[String]) -> syn::Error {
    let each = texts.iter().map(|text| syn::Error::new(span, text));
    let all = each.reduce(|mut all, next| {
        all.combine(next);
        all
    });
    all.expect("a refusal gives a reason")
}
