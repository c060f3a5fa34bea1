//! Reading a spec's text, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::encoding::Encoding;
use crate::diagnostic::{Diagnostics, Sink, Source};
use crate::limits;

/// Where a spec comes from. Its entries are laid over the built-in ones.
#[derive(Clone, Debug)]
pub struct Spec(Origin);

#[derive(Clone, Debug)]
enum Origin {
    BuiltIn,
    File { path: PathBuf, name: String },
    Text(Source),
}

impl Spec {
    /// The built-in platforms alone.
    pub fn built_in() -> Self {
        Self(Origin::BuiltIn)
    }

    /// A file, which is read when the spec is used.
    pub fn file(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        Self::file_shown_as(path, path.display().to_string())
    }

    /// TOML in memory. Diagnostics show `name` as its file.
    pub fn text(name: &str, toml: &str) -> Self {
        Self::text_from_line(name, toml, 1)
    }

    pub(crate) fn file_shown_as(path: &Path, name: String) -> Self {
        let path = path.to_owned();
        Self(Origin::File { path, name })
    }

    pub(crate) fn text_from_line(name: &str, toml: &str, first_line: usize) -> Self {
        Self(Origin::Text(Source {
            first_line,
            ..Source::new(name, toml)
        }))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        match &self.0 {
            Origin::BuiltIn => None,
            Origin::File { name, .. } | Origin::Text(Source { name, .. }) => Some(name),
        }
    }

    /// Where the file is, if the spec is one.
    pub(crate) fn folder(&self) -> Option<&Path> {
        match &self.0 {
            Origin::File { path, .. } => path.parent(),
            Origin::BuiltIn | Origin::Text(_) => None,
        }
    }

    /// The user's text, if there is any.
    pub(crate) fn load(&self) -> Result<Option<Source>, Diagnostics> {
        match &self.0 {
            Origin::BuiltIn => Ok(None),
            Origin::Text(source) => {
                check_size(&source.name, source.text.len())?;
                Ok(Some(source.clone()))
            }
            Origin::File { path, name } => {
                let bytes = read(path).map_err(|error| unreadable(name, &error))?;
                decode(name, &bytes).map(Some)
            }
        }
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut limited = File::open(path)?.take(limits::FILE_BYTES + 1);
    limited.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(name: &str, error: &io::Error) -> Diagnostics {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        _ => error.to_string(),
    };
    Diagnostics::error(
        format!("can't read the spec {name}: {cause}"),
        "name a TOML file that has `[platform.NAME]` tables",
    )
}

fn check_size(name: &str, bytes: usize) -> Result<(), Diagnostics> {
    if bytes as u64 <= limits::FILE_BYTES {
        return Ok(());
    }
    Err(Diagnostics::error(
        format!(
            "{name} is over the limit of {} MiB",
            limits::FILE_BYTES >> 20
        ),
        "check that this is the spec, and split it if it is",
    ))
}

pub fn built_in_source() -> Source {
    let text = include_str!("../../../platforms.toml");
    Source {
        built_in: true,
        ..Source::new("<built-in>/platforms.toml", text)
    }
}

fn decode(name: &str, bytes: &[u8]) -> Result<Source, Diagnostics> {
    check_size(name, bytes.len())?;
    match Encoding::of(bytes).decode(bytes) {
        Some(text) if !text.contains('\0') => Ok(Source::new(name, &text)),
        _ => Err(not_text(Source::new(name, &String::from_utf8_lossy(bytes)))),
    }
}

fn not_text(source: Source) -> Diagnostics {
    let start = source.text.find(['\u{FFFD}', '\0']).unwrap_or(0);
    let place = source.place(start..start + 1);
    let mut sink = Sink::new(Arc::new(source));
    sink.error(
        place,
        "the file is not UTF-8 or UTF-16 text",
        "save it as UTF-8",
    );
    sink.finish()
}
