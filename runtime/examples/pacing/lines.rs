//! The input as text, and its lines.

use std::io::{self, Read};

/// An input with no end must not fill the memory.
const MOST_BYTES: u64 = 1 << 30;

pub struct Line<'a> {
    pub number: u64,
    /// With no spaces around it, and never blank. A tab may part empty fields, so it stays.
    pub text: &'a str,
    /// Whether the input stopped before the line's end.
    pub is_cut: bool,
}

impl Line<'_> {
    pub fn error(&self, cause: impl std::fmt::Display) -> io::Error {
        io::Error::other(format!("line {}: {cause}", self.number))
    }
}

/// UTF-8, or UTF-16 with its mark, as Windows PowerShell saves a program's output.
pub fn text(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Err(io::Error::other("the input is 1 GiB or longer"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

/// The lines that aren't blank.
pub fn of(text: &str) -> Vec<Line<'_>> {
    let lines = (1..).zip(text.split_inclusive(['\n', '\r']));
    let lines = lines.map(|(number, text)| Line {
        number,
        // Files that were joined have a mark at each seam.
        text: text
            .trim_start_matches('\u{FEFF}')
            .trim_matches([' ', '\r', '\n']),
        is_cut: !text.ends_with(['\n', '\r']),
    });
    lines.filter(|it| !it.text.trim().is_empty()).collect()
}
