//! Finding the spec that an invocation means. Nothing is cached: an editor keeps one macro process
//! for many crates.

use std::path::{self, Path, PathBuf};

use dusk_time_codegen::{Spec, for_macro};
use syn::{Ident, LitStr};

use crate::invocation::SpecArgument;

const DEFAULT_NAME: &str = "platforms.toml";

pub struct Located {
    pub spec: Spec,
    /// The absolute path of the file to watch, if there is one.
    pub file: Option<String>,
}

pub fn spec(argument: Option<&SpecArgument>) -> Located {
    let default = manifest_folder().join(DEFAULT_NAME);
    match argument {
        Some(SpecArgument::Inline(literal)) => unwatched(inline(literal)),
        Some(SpecArgument::File(literal)) => file(&relative_to_source(literal)),
        None if default.exists() => file(&default),
        None => unwatched(Spec::built_in()),
    }
}

/// The last lines of the error for a platform that is not in the default spec.
pub fn where_it_looked(platform: &Ident) -> String {
    let folder = manifest_folder();
    let mut text = format!(
        "\n  = note: the macro looks for {}, beside this crate's manifest",
        folder.join(DEFAULT_NAME).display()
    );
    let mut above = folder.ancestors().skip(1);
    if let Some(home) = above.find(|it| it.join(DEFAULT_NAME).is_file()) {
        let source = platform.span().unwrap().local_file();
        let source = source.and_then(|it| path::absolute(it).ok());
        let source = source.unwrap_or_else(|| folder.join("src/lib.rs"));
        let depth = source.ancestors().skip(1).position(|it| it == home);
        let found = home.join(DEFAULT_NAME).display().to_string();
        let argument = depth.map_or(found.clone(), |it| "../".repeat(it) + DEFAULT_NAME);
        text += &format!(
            "\n  = help: there is a spec in a folder above, {found}; to use it, add `spec = {argument:?}`"
        );
    }
    text
}

fn unwatched(spec: Spec) -> Located {
    Located { spec, file: None }
}

fn manifest_folder() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR")
        .unwrap_or_default()
        .into()
}

fn relative_to_source(literal: &LitStr) -> PathBuf {
    let written = literal.value();
    match literal.span().unwrap().local_file() {
        Some(source) => source.parent().unwrap_or(Path::new("")).join(written),
        // rust-analyzer may not say which file it is expanding.
        None => {
            let in_src = manifest_folder().join("src").join(&written);
            if in_src.exists() {
                in_src
            } else {
                manifest_folder().join(written)
            }
        }
    }
}

fn file(path: &Path) -> Located {
    // Like the compiler's own, paths in messages start from the workspace where they can.
    let workspace = std::env::current_dir().unwrap_or_default();
    let shown = path.strip_prefix(&workspace).unwrap_or(path);
    let absolute = workspace.join(path);
    Located {
        spec: for_macro::file_shown_as(path, shown.display().to_string()),
        file: absolute
            .to_str()
            .filter(|_| path.is_file())
            .map(str::to_owned),
    }
}

/// A raw literal has the lines and columns of its Rust file, so diagnostics can point there.
fn inline(literal: &LitStr) -> Spec {
    let (span, written) = (literal.span().unwrap(), literal.token().to_string());
    match written.find('"').filter(|_| written.starts_with('r')) {
        Some(quote) => {
            let indent = " ".repeat(span.column() + quote);
            for_macro::text_from_line(&span.file(), &(indent + &literal.value()), span.line())
        }
        None => Spec::text("<inline toml>", &literal.value()),
    }
}
