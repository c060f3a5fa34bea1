//! The Rust back end: from a plan to a struct that implements `dusk_time::Clock`.

mod assembly;
mod auto;
mod call;
mod hooks;
mod posix;
mod register;
mod routine;
mod tokens;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::diagnostic::Diagnostics;
use crate::model::{Catalogue, Platform};
use crate::plan::{Needs, Plan};
use crate::text;
#[cfg(feature = "cli")]
pub use auto::GATE;

/// How an invocation wants its code.
pub struct Request {
    /// The path of the runtime crate.
    pub runtime: TokenStream,
    /// The name of the struct.
    pub name: Ident,
    /// Whether to add the tick and sleep hooks.
    pub dynamic: bool,
    /// Whether to link the libraries that the entry names.
    pub link: bool,
    /// The features of the runtime that are on.
    pub features: Vec<String>,
}

impl Request {
    /// The feature that the platform needs, if it is off.
    fn lacks<'a>(&self, platform: &'a Platform) -> Option<&'a String> {
        platform
            .feature
            .as_ref()
            .filter(|it| !self.features.contains(it))
    }
}

/// The code for the named platform, or for `auto`.
pub fn generate(
    catalogue: &Catalogue,
    name: &str,
    request: &Request,
) -> Result<TokenStream, Diagnostics> {
    if name == "auto" {
        return auto::choose(catalogue, request);
    }
    let platform = catalogue.find(name)?;
    let items = items(catalogue, platform, request)?;
    Ok(items.into_iter().collect())
}

/// A type that satisfies every use, so that an error is followed by no others.
pub fn stub(request: &Request) -> TokenStream {
    stub_items(request).into_iter().collect()
}

fn stub_items(request: &Request) -> Vec<TokenStream> {
    let Request { runtime, name, .. } = request;
    let mut items = definition(request, "", "Stands in for a platform that has errors.");
    items.extend([
        quote! { impl #runtime::Clock for #name {} },
        quote! { impl #runtime::TickSource for #name {} },
    ]);
    items
}

/// The error, and a stub beside it.
fn refusal(request: &Request, message: &str, help: &str) -> Vec<TokenStream> {
    let text = format!("{message}\nhelp: {help}");
    let mut items = stub_items(request);
    items.push(quote! { ::core::compile_error! { #text } });
    items
}

/// The items, each compiled only where all of the predicates hold.
fn under(predicates: &[TokenStream], items: Vec<TokenStream>) -> TokenStream {
    let attributes = quote! { #(#[cfg(#predicates)])* };
    quote! { #(#attributes #items)* }
}

fn items(
    catalogue: &Catalogue,
    platform: &Platform,
    request: &Request,
) -> Result<Vec<TokenStream>, Diagnostics> {
    if let Some(feature) = request.lacks(platform) {
        return Err(Diagnostics::error(
            format!(
                "`{}` needs the feature `{feature}` of dusk-time",
                platform.name
            ),
            format!("add `features = [\"{feature}\"]` to that dependency in Cargo.toml"),
        ));
    }
    let sources = platform.rust_sources(&request.features);
    if request.dynamic && sources.tick.is_none() {
        let (message, help) = catalogue.no_tick_source(platform);
        let help = format!("{help}; or leave out `dynamic`, and use `Time::fixed()`");
        return Err(Diagnostics::error(message, help));
    }
    let plan = Plan::new(sources, request.dynamic);
    let needs = plan.needs();
    if let Some((symbol, _)) = needs.macros.first() {
        return Err(Diagnostics::error(
            format!(
                "`{}` has no reader for Rust: it uses `{}`, which is a C macro",
                platform.name, symbol.name
            ),
            "give that source an `in_rust` table with a reader for Rust, like `in_rust = { hz = 1000 }` \
             for a rate; an entry of your own can extend this one to add it",
        ));
    }
    let mut items = definition(request, &platform.name, &documentation(platform, request));
    let Request { runtime, name, .. } = request;
    if request.dynamic {
        items.push(quote! { impl #runtime::TickSource for #name {} });
    }

    // On a target that can't run the readers, the hooks give way to one error.
    let mut met = Vec::new();
    for (predicate, message) in conditions(&platform.name, &needs) {
        let text = format!(
            "{message}\nhelp: build for that machine; in tests on the host, use \
             `dusk_time::ManualClock`, and put this invocation under a `#[cfg]`"
        );
        let unmet = quote! { #(#[cfg(#met)])* #[cfg(not(#predicate))] };
        items.push(quote! { #unmet ::core::compile_error! { #text } });
        items.push(quote! { #unmet impl #runtime::Clock for #name {} });
        met.push(predicate);
    }
    items.push(under(&met, vec![hooks::implementation(&plan, request)]));
    Ok(items)
}

fn definition(request: &Request, entry: &str, documentation: &str) -> Vec<TokenStream> {
    let name = &request.name;
    let paragraphs = documentation.lines().map(|line| format!(" {line}"));
    vec![
        quote! {
            #(#[doc = #paragraphs])*
            #[allow(clippy::doc_markdown)]
            #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::default::Default)]
            pub struct #name;
        },
        quote! {
            impl #name {
                /// The name of the entry that this was made from.
                pub const NAME: &'static ::core::primitive::str = #entry;
            }
        },
    ]
}

fn documentation(platform: &Platform, request: &Request) -> String {
    let mut text = format!("The time hooks of `{}`.", platform.name);
    for requires in platform
        .rust_sources(&request.features)
        .requirements(request.dynamic)
    {
        text += &format!("\n\nRequires: {}", text::markdown(requires));
    }
    text
}

/// What the target must be, and what to say if it isn't.
fn conditions(name: &str, needs: &Needs) -> Vec<(TokenStream, String)> {
    let architectures = needs.architectures.iter().map(|it| it.name());
    let mut conditions: Vec<_> = architectures
        .map(|arch| {
            let message = format!(
                "`{name}` has assembly for {arch}, and this build is for another architecture"
            );
            (quote! { target_arch = #arch }, message)
        })
        .collect();
    if needs.ports {
        let message = format!("`{name}` uses I/O ports, and this build is not for x86");
        conditions.push((
            quote! { any(target_arch = "x86", target_arch = "x86_64") },
            message,
        ));
    }
    if needs.posix {
        let message = format!("`{name}` uses a POSIX C library, and this build's target has none");
        conditions.push((posix::predicate(), message));
    }
    conditions
}
