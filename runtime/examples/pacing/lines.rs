//! Text as people save it: UTF-8 or UTF-16, with or without a mark, and with any line ending.

use std::io::{self, BufRead, Cursor, Read};

const LONGEST_LINE: u64 = 4096;

pub struct Line {
    pub number: u64,
    /// With no white space around it, and never empty.
    pub text: String,
    /// Whether the input stopped before the line's end.
    pub is_cut: bool,
}

impl Line {
    pub fn error(&self, cause: impl std::fmt::Display) -> io::Error {
        io::Error::other(format!("line {}: {cause}", self.number))
    }
}

/// The lines that aren't blank.
pub fn of(mut input: impl BufRead + 'static) -> io::Result<Vec<Line>> {
    let mut input: Box<dyn BufRead> = match input.fill_buf()? {
        // As Windows PowerShell saves a program's output.
        [0xFF, 0xFE, ..] => Box::new(Cursor::new(from_utf16(input)?)),
        _ => Box::new(input),
    };
    let mut lines = Vec::new();
    for number in 1.. {
        let mut bytes = Vec::new();
        let length = (&mut input)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let line = Line {
            number,
            text: text.trim_start_matches('\u{FEFF}').trim().to_owned(),
            is_cut: !bytes.ends_with(b"\n"),
        };
        match length as u64 {
            0 => break,
            LONGEST_LINE => return Err(line.error(format!("it is over {LONGEST_LINE} bytes long"))),
            _ if line.text.is_empty() => {}
            _ => lines.push(line),
        }
    }
    Ok(lines)
}

fn from_utf16(mut input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let units = bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it));
    Ok(String::from_utf16_lossy(&units.collect::<Vec<_>>()))
}
