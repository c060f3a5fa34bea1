//! What the macro crate calls. It is no stable interface: the two crates share one version.

use std::path::Path;

use proc_macro2::TokenStream;

use crate::diagnostic::{Diagnostics, Severity};
pub use crate::rust::{Request, stub};
use crate::{Spec, check, rust};

/// Why there is no code. Each text is one error.
pub enum Refusal {
    /// The spec is wrong.
    Spec(Vec<String>),
    /// The spec is right, but lacks what was asked for.
    Platform(Vec<String>),
    /// The spec is right, but has no entry of that name.
    Unknown(Vec<String>),
}

/// The code for a platform of a spec.
pub fn expand(spec: &Spec, platform: &str, request: &Request) -> Result<TokenStream, Refusal> {
    let (catalogue, _) = check::catalogue(spec).map_err(|it| Refusal::Spec(errors(it)))?;
    if platform != "auto" {
        let found = catalogue.find(platform);
        found.map_err(|it| Refusal::Unknown(errors(it)))?;
    }
    rust::generate(&catalogue, platform, request).map_err(|it| Refusal::Platform(errors(it)))
}

/// A file that diagnostics call by another name than its path.
pub fn file_shown_as(path: &Path, name: String) -> Spec {
    Spec::file_shown_as(path, name)
}

/// TOML that starts on a later line of a Rust file.
pub fn text_from_line(file: &str, toml: &str, first_line: usize) -> Spec {
    Spec::text_from_line(file, toml, first_line)
}

fn errors(mut diagnostics: Diagnostics) -> Vec<String> {
    // A macro has no way to warn on stable Rust.
    diagnostics.all.retain(|it| it.severity == Severity::Error);
    let texts = diagnostics.paragraphs(false).into_iter();
    // The compiler puts its own "error: " in front.
    texts
        .map(|text| text.trim_start_matches("error: ").to_owned())
        .collect()
}
