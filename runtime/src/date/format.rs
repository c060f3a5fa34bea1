use core::fmt;

use super::digits::{Cursor, Scratch, pair};
use super::strftime::{Extension, ROOM};
use super::{DateTime, Epoch};

/// A date and a pattern, from [`Epoch::format`] or [`Epoch::strftime`]. Display it, or write it
/// into a buffer.
///
/// Both know these directives, and `strftime` lists the ones that it adds.
///
/// | Directive | Gives |
/// |---|---|
/// | `%Y` | the year in four digits, after a `-` if it is negative |
/// | `%m` `%d` `%H` `%M` `%S` | month, day, hours, minutes and seconds, in two digits |
/// | `%F` `%T` | `%Y-%m-%d` and `%H:%M:%S` |
/// | `%z` | the zone as `+hhmm`; `+0000` if it is unknown |
/// | `%%` | `%` |
///
/// Anything else is copied as it stands.
///
/// ```
/// let date = dusk_time::Epoch::from_unix(1 << 31, 0)?;
/// let mut buffer = [0; 16];
/// let length = date.format("%F").write_to(&mut buffer)?;
/// assert_eq!(&buffer[..length], b"2038-01-19");
/// assert!(date.format("%F %T").write_to(&mut buffer).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Formatted<'a> {
    epoch: Epoch,
    pattern: &'a str,
    extension: Option<Extension<'a>>,
}

/// The text didn't fit in the buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BufferTooSmall;

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the text doesn't fit in the buffer")
    }
}

impl core::error::Error for BufferTooSmall {}

impl<'a> Formatted<'a> {
    pub(super) const fn new(
        epoch: Epoch,
        pattern: &'a str,
        extension: Option<Extension<'a>>,
    ) -> Self {
        Self {
            epoch,
            pattern,
            extension,
        }
    }

    /// Writes the text as UTF-8, with no terminator, and returns its length.
    ///
    /// # Errors
    /// If it doesn't fit. The buffer then holds some start of it.
    #[inline]
    pub fn write_to(&self, buffer: &mut [u8]) -> Result<usize, BufferTooSmall> {
        self.write(buffer).ok_or(BufferTooSmall)
    }

    #[inline(always)]
    fn write(&self, buffer: &mut [u8]) -> Option<usize> {
        let date = self.epoch.date_time();
        let fields = [date.month, date.day, date.minutes, date.seconds, date.hours];
        let (pattern, mut next) = (self.pattern.as_bytes(), 0);
        let mut out = Cursor::new(buffer);
        while let Some(mut byte) = pattern.get(next).copied() {
            while byte != b'%' {
                out.byte(byte)?;
                next += 1;
                match pattern.get(next) {
                    Some(&following) => byte = following,
                    None => return Some(out.length()),
                }
            }
            let Some(&letter) = pattern.get(next + 1) else {
                out.byte(b'%')?;
                break;
            };
            next += 2;
            if let Some(&field) = fields[..4].get(place_among_fields(letter)) {
                out.put(&pair(field))?;
                continue;
            }
            // `%F` and `%T` are often spelled out, and are quicker in one piece.
            if letter == b'Y' && !skip(pattern, &mut next, b"-%m-%d") {
                out.year(date.year)?;
            } else if letter == b'H' && !skip(pattern, &mut next, b":%M:%S") {
                out.put(&pair(fields[4]))?;
            } else if letter == b'Y' || letter == b'F' {
                out.year(date.year)?;
                out.two_more(b'-', fields[0], fields[1])?;
            } else if letter == b'H' || letter == b'T' {
                out.put(&pair(fields[4]))?;
                out.two_more(b':', fields[2], fields[3])?;
            } else {
                let (used, written) =
                    self.write_other(date.year, &fields, next - 1, out.free()?)?;
                next = next - 1 + used;
                out.advance(written);
            }
        }
        Some(out.length())
    }

    /// Writes one of the rarer directives, which starts at `start`, after its `%`. Returns how many
    /// bytes it read and how many it wrote.
    #[inline(never)]
    fn write_other(
        &self,
        year: i32,
        fields: &[u8; 5],
        start: usize,
        buffer: &mut [u8],
    ) -> Option<(usize, usize)> {
        let [month, day, minutes, seconds, hours] = *fields;
        let date = DateTime {
            year,
            month,
            day,
            hours,
            minutes,
            seconds,
        };
        let directive = self.pattern.as_bytes().get(start..)?;
        let (mut out, mut room) = (Cursor::new(buffer), [0; ROOM]);
        let (used, text) = match (directive, &self.extension) {
            ([b'z', ..], _) => {
                out.zone(self.epoch.zone_or_zero(), false)?;
                return Some((1, out.length()));
            }
            ([b'%', ..], _) => Some((1, &b"%"[..])),
            (_, Some(more)) => more.expand(&self.epoch, &date, directive, &mut room),
            (_, None) => None,
        }
        .unwrap_or((0, b"%"));
        for &byte in text {
            out.byte(byte)?;
        }
        Some((used, out.length()))
    }

    /// For text that is too long to gather on the stack.
    #[cold]
    #[inline(never)]
    fn display_in_pieces(&self, f: &mut fmt::Formatter<'_>) -> Option<()> {
        let (date, mut room, mut rest) = (self.epoch.date_time(), [0; ROOM], self.pattern);
        while let Some(start) = rest.bytes().position(|byte| byte == b'%') {
            f.write_str(rest.get(..start)?).ok()?;
            rest = rest.get(start..)?;
            let directive = rest.as_bytes().get(1..)?;
            let more = self.extension.as_ref();
            let used = match more.and_then(|it| it.expand(&self.epoch, &date, directive, &mut room))
            {
                Some((used, text)) => {
                    f.write_str(str::from_utf8(text).ok()?).ok()?;
                    1 + used
                }
                None => {
                    // There is no letter if the `%` is last, or a character of several bytes follows.
                    let short = rest.get(..2).unwrap_or("%");
                    fmt::Display::fmt(&self.epoch.format(short), f).ok()?;
                    short.len()
                }
            };
            rest = rest.get(used..)?;
        }
        f.write_str(rest).ok()
    }
}

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut scratch = Scratch::new();
        match self.write(scratch.bytes()) {
            Some(length) => f.write_str(scratch.text(length)?),
            None => self.display_in_pieces(f).ok_or(fmt::Error),
        }
    }
}

/// Where `%m`, `%d`, `%M` or `%S` is in `fields`. Any other letter's place is past the end.
#[inline(always)]
fn place_among_fields(letter: u8) -> usize {
    static PLACES: [u8; 256] = {
        let (mut places, mut place) = ([u8::MAX; 256], 0);
        while place < 4 {
            places[b"mdMS"[place] as usize] = place as u8;
            place += 1;
        }
        places
    };
    PLACES[usize::from(letter)].into()
}

/// Moves past `text`, if it is next in the pattern.
#[inline(always)]
fn skip<const N: usize>(pattern: &[u8], next: &mut usize, text: &[u8; N]) -> bool {
    let found = pattern
        .get(*next..)
        .is_some_and(|rest| rest.starts_with(text));
    *next += if found { N } else { 0 };
    found
}
