//! Checks dusk-time platform specs, and generates Rust and C from them.
//!
//! This is the library behind `dusk_platform!` and the `dusk-time` command. Use it from a build
//! script or a test. It has four calls: [`check`], [`rust`], [`c`](c()) and [`verify`](verify()).
//!
//! ```
//! use dusk_time_codegen::{Spec, check};
//!
//! let spec = Spec::text("consoles.toml", r#"
//!     [platform.mybox.tick]
//!     call = "MyBoxGetTicks"
//!     returns = "u32"
//!     hz = 0
//! "#);
//! let errors = check(&spec).unwrap_err().to_string();
//! assert!(errors.contains("a rate must be more than zero"));
//! assert!(errors.contains("consoles.toml:5:10"));
//! ```
//!
//! # Features
//!
//! `c` adds the C back end, and `verify` the check against an SDK's headers. `cli` (the default)
//! adds both, and the command.

// Parts of the model are read only by the C back end and the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]
#![forbid(unsafe_code)]

// A new kind of reader must be an error in each match that lacks it.
#[warn(clippy::wildcard_enum_match_arm)]
mod c;
mod check;
mod diagnostic;
mod limits;
#[warn(clippy::wildcard_enum_match_arm)]
mod model;
#[warn(clippy::wildcard_enum_match_arm)]
mod plan;
#[warn(clippy::wildcard_enum_match_arm)]
mod rust;
mod spec;
mod text;
#[cfg(feature = "verify")]
mod verify;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod for_macro;

#[cfg(feature = "c")]
pub use c::{COptions, GeneratedFile};
pub use diagnostic::Diagnostics;
pub use spec::Spec;
#[cfg(feature = "verify")]
pub use verify::{Verification, VerifyOptions};

use proc_macro2::{Ident, Span, TokenStream};

/// Checks a spec, and returns its warnings.
///
/// # Errors
/// Every mistake in it.
pub fn check(spec: &Spec) -> Result<Diagnostics, Diagnostics> {
    check::catalogue(spec).map(|(_, warnings)| warnings)
}

/// The arguments of `dusk_platform!`, for [`rust`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RustOptions {
    /// Whether to add the tick and sleep hooks. By default, false.
    pub dynamic: bool,
    /// The name of the struct. By default, `Platform`.
    pub name: String,
    /// Whether to link the libraries that the entry names. By default, true.
    pub link: bool,
    /// The features of the runtime that are on. By default, only the one that a named entry needs.
    pub features: Vec<String>,
}

impl Default for RustOptions {
    fn default() -> Self {
        Self {
            dynamic: false,
            name: "Platform".to_owned(),
            link: true,
            features: Vec::new(),
        }
    }
}

/// The Rust that `dusk_platform!` would give for a platform, or for `auto`, ready for `include!`.
///
/// It is not formatted, and it names the runtime as `::dusk_time`.
///
/// ```
/// use dusk_time_codegen::{RustOptions, Spec, rust};
///
/// let mut options = RustOptions::default();
/// options.dynamic = true;
/// let code = rust(&Spec::built_in(), "psp_native", &options)?;
/// assert!(code.contains("sceKernelGetSystemTimeWide"));
/// # Ok::<(), dusk_time_codegen::Diagnostics>(())
/// ```
///
/// # Errors
/// If the spec is wrong, or has no such platform, or the platform lacks what the options ask for.
pub fn rust(spec: &Spec, platform: &str, options: &RustOptions) -> Result<String, Diagnostics> {
    rust_tokens(spec, platform, options).map(|tokens| tokens.to_string())
}

/// The files that `dusk-time c` would write for a platform: its hooks, and then any runtime.
///
/// ```
/// use dusk_time_codegen::{COptions, Spec, c};
///
/// let mut options = COptions::default();
/// options.runtime = true;
/// let files = c(&Spec::built_in(), "psp", &options)?;
/// assert_eq!(files.len(), 7);
/// assert!(files[0].path.ends_with("duskpsp/time/timepsp.h"));
/// assert!(files[0].text.contains("double_t timeGetRealPSP(void);"));
/// # Ok::<(), dusk_time_codegen::Diagnostics>(())
/// ```
///
/// # Errors
/// If the spec is wrong, or has no such platform, or the platform has a reader for Rust only.
#[cfg(feature = "c")]
pub fn c(
    spec: &Spec,
    platform: &str,
    options: &COptions,
) -> Result<Vec<GeneratedFile>, Diagnostics> {
    let folders = c::Folders {
        spec: spec.folder(),
        output: None,
    };
    c::generate(&check::catalogue(spec)?.0, platform, options, folders)
}

/// Compares a platform's entry with its SDK's headers, as `dusk-time verify` does.
///
/// ```no_run
/// use dusk_time_codegen::{Spec, VerifyOptions, verify};
///
/// let mut options = VerifyOptions::default();
/// options.cc = Some("arm-none-eabi-gcc -I sdk/include".to_owned());
/// let found = verify(&Spec::file("platforms.toml"), "mybox", &options)?;
/// assert!(found.unchecked.is_empty(), "{:?}", found.unchecked);
/// # Ok::<(), dusk_time_codegen::Diagnostics>(())
/// ```
///
/// # Errors
/// Each mismatch. Also if the spec is wrong or has no such platform, or if the compiler can't be
/// run or can't include a header.
#[cfg(feature = "verify")]
pub fn verify(
    spec: &Spec,
    platform: &str,
    options: &VerifyOptions,
) -> Result<Verification, Diagnostics> {
    let found = verify::run(spec, platform, options)?.verification;
    match found.diagnostics.count(diagnostic::Severity::Error) {
        0 => Ok(found),
        _ => Err(found.diagnostics),
    }
}

fn rust_tokens(
    spec: &Spec,
    platform: &str,
    options: &RustOptions,
) -> Result<TokenStream, Diagnostics> {
    let name = &options.name;
    if !check::names::is_identifier(name) || check::names::is_rust_keyword(name) {
        let message = format!("a struct can't be named {name:?}");
        return Err(Diagnostics::error(
            message,
            "use an identifier, like `MyBox`",
        ));
    }
    let (catalogue, _) = check::catalogue(spec)?;
    let named = catalogue.platforms.iter().find(|it| it.name == platform);
    let needed = named.and_then(|it| it.feature.as_ref());
    let request = rust::Request {
        features: options.features.iter().chain(needed).cloned().collect(),
        runtime: quote::quote! { ::dusk_time },
        name: Ident::new(name, Span::call_site()),
        dynamic: options.dynamic,
        link: options.link,
    };
    rust::generate(&catalogue, platform, &request)
}
