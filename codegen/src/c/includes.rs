//! How generated C names a header.

use std::path::{Component, Path, PathBuf};

use crate::diagnostic::Diagnostics;

/// What decides the way from a generated file to a header beside the spec.
#[derive(Clone, Copy)]
pub struct Folders<'a> {
    pub spec: Option<&'a Path>,
    /// Where the generated file goes. If that is unknown, the way is an absolute path.
    pub output: Option<&'a Path>,
}

impl Folders<'_> {
    /// What follows `#include`. In brackets, even `./time.h` would find the C library's.
    pub fn include(self, header: &str) -> Result<String, Diagnostics> {
        let is_relative = header.starts_with("./") || header.starts_with("../");
        let file = self.spec.filter(|_| is_relative).map(|it| it.join(header));
        let Some(file) = file.filter(|it| it.is_file()).map(|it| resolved(&it)) else {
            return Ok(match is_relative {
                true => format!("\"{header}\""),
                false => format!("<{header}>"),
            });
        };
        let way = match self.output {
            Some(output) => way(&resolved(output), &file),
            None => file.clone(),
        };
        let text = way
            .to_str()
            .map(|it| it.replace(std::path::MAIN_SEPARATOR, "/"));
        let is_plain = |it: &String| {
            !it.contains(|c: char| c.is_control() || "\"\\".contains(c)) && !it.contains("??")
        };
        let text = text.filter(is_plain).ok_or_else(|| {
            Diagnostics::error(
                format!("the path {way:?} can't stand in an `#include`"),
                "rename the folder that has the spec and its header",
            )
        })?;
        Ok(format!("\"{text}\""))
    }
}

/// The absolute path with no links, as far as it exists yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut resolved = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}

/// It is `file` itself if the two have no root in common.
fn way(folder: &Path, file: &Path) -> PathBuf {
    let mut ancestors = folder.ancestors().enumerate();
    let found = ancestors.find_map(|(ups, it)| Some((ups, file.strip_prefix(it).ok()?)));
    found.map_or(file.to_owned(), |(ups, rest)| {
        PathBuf::from_iter(std::iter::repeat_n("..", ups)).join(rest)
    })
}
