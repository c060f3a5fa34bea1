//! A text, and places in it.

use std::ops::Range;

/// A range of bytes, in the user's text or in the built-in one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub built_in: bool,
    pub start: usize,
    pub end: usize,
}

/// A spec's text, with no byte-order mark and only `\n` between lines.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub built_in: bool,
    /// More than 1 when the text is a literal in a Rust file.
    pub first_line: usize,
}

/// The line on which a place starts.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The bytes of `text` that the place covers.
    pub marked: Range<usize>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}');
        Self {
            name: name.to_owned(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            built_in: false,
            first_line: 1,
        }
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        Place {
            built_in: self.built_in,
            start: range.start,
            end: range.end,
        }
    }

    pub fn line_at(&self, place: Place) -> Line<'_> {
        // A mistake at the very end belongs to the last line that has text.
        let text = self.text.trim_end_matches('\n');
        let on_boundary = |at: &usize| text.is_char_boundary(*at);
        let start = (0..=place.start.min(text.len())).rfind(on_boundary);
        let start = start.unwrap_or(0);
        let from = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let to = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let end = (place.end.max(start)..to).find(on_boundary).unwrap_or(to);
        Line {
            number: self.first_line + text[..from].matches('\n').count(),
            text: &text[from..to],
            marked: start - from..end - from,
        }
    }
}
