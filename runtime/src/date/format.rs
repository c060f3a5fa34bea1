use core::fmt;

use super::digits::{Cursor, Scratch, pair};
use super::{BufferTooSmall, DateNames, DateTime, Epoch};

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
    pub(super) epoch: Epoch,
    pub(super) pattern: &'a str,
    pub(super) names: Option<&'a DateNames<'a>>,
    /// A pointer, so that `format` doesn't link what `strftime` adds.
    pub(super) other: Other,
}

/// Writes one of the rarer directives into a buffer, and returns the length if it fits.
type Other = for<'a> fn(&Formatted<'a>, &mut Progress<'a>, &mut [u8]) -> Option<usize>;

/// What the writers of one text share.
pub(super) struct Progress<'a> {
    year: i32,
    /// The month, day, minutes, seconds and hours, in an array so that a table can pick one.
    small: [u8; 5],
    /// The place in the pattern after a `%`. An [`Other`] moves it past the directive.
    pub(super) next: usize,
    /// The latest name, for `Display` to pass on if it was too long for the buffer.
    pub(super) name: &'a str,
}

impl Progress<'_> {
    #[inline]
    const fn new(date: DateTime) -> Self {
        let small = [date.month, date.day, date.minutes, date.seconds, date.hours];
        Self {
            year: date.year,
            small,
            next: 0,
            name: "",
        }
    }

    #[inline]
    pub(super) const fn date(&self) -> DateTime {
        let Self {
            year,
            small: [month, day, minutes, seconds, hours],
            ..
        } = *self;
        DateTime {
            year,
            month,
            day,
            hours,
            minutes,
            seconds,
        }
    }
}

impl<'a> Formatted<'a> {
    pub(super) const fn new(epoch: Epoch, pattern: &'a str) -> Self {
        Self {
            epoch,
            pattern,
            names: None,
            other: write_other,
        }
    }

    /// Writes the text as UTF-8, with no terminator, and returns its length.
    ///
    /// # Errors
    /// If it doesn't fit. The buffer may then hold the first part of the text.
    #[inline]
    pub fn write_to(&self, buffer: &mut [u8]) -> Result<usize, BufferTooSmall> {
        self.write(buffer).ok_or(BufferTooSmall)
    }

    #[inline]
    fn write(&self, buffer: &mut [u8]) -> Option<usize> {
        let mut progress = Progress::new(self.epoch.date_time());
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
            if let Some(&field) = progress.small[..4].get(place_among_fields(letter)) {
                out.put(&pair(field))?;
                continue;
            }
            // `%F` and `%T` are often spelled out, and are quicker in one piece.
            if letter == b'Y' && !skip(pattern, &mut next, b"-%m-%d") {
                out.year(progress.year)?;
            } else if letter == b'H' && !skip(pattern, &mut next, b":%M:%S") {
                out.put(&pair(progress.date().hours))?;
            } else if letter == b'Y' || letter == b'F' {
                out.year(progress.year)?;
                out.two_more(b'-', progress.date().month, progress.date().day)?;
            } else if letter == b'H' || letter == b'T' {
                out.put(&pair(progress.date().hours))?;
                out.two_more(b':', progress.date().minutes, progress.date().seconds)?;
            } else {
                progress.next = next - 1;
                let written = (self.other)(self, &mut progress, out.free()?)?;
                out.advance(written);
                next = progress.next;
            }
        }
        Some(out.length())
    }

    /// For text that is too long to gather on the stack.
    #[cold]
    #[inline(never)]
    fn display_in_pieces(&self, f: &mut fmt::Formatter<'_>) -> Option<()> {
        let (mut progress, mut next) = (Progress::new(self.epoch.date_time()), 0);
        loop {
            let rest = self.pattern.get(next..)?;
            let Some(literal) = rest.bytes().position(|byte| byte == b'%') else {
                return f.write_str(rest).ok();
            };
            f.write_str(rest.get(..literal)?).ok()?;
            next += literal;
            if matches!(rest.as_bytes().get(literal + 1), Some(it) if b"YmdHMSFT".contains(it)) {
                let alone = Self::new(self.epoch, self.pattern.get(next..next + 2)?);
                fmt::Display::fmt(&alone, f).ok()?;
                next += 2;
            } else {
                let mut scratch = Scratch::new();
                progress.next = next + 1;
                match (self.other)(self, &mut progress, scratch.bytes()) {
                    Some(written) => f.write_str(scratch.text(written).ok()?).ok()?,
                    None => f.write_str(progress.name).ok()?,
                }
                next = progress.next;
            }
        }
    }
}

/// `%z`, `%%`, and the `%` of what is no directive.
#[inline(never)]
pub(super) fn write_other(
    formatted: &Formatted<'_>,
    progress: &mut Progress<'_>,
    buffer: &mut [u8],
) -> Option<usize> {
    let mut out = Cursor::new(buffer);
    let letter = formatted.pattern.as_bytes().get(progress.next);
    progress.next += usize::from(matches!(letter, Some(b'z' | b'%')));
    match letter {
        Some(b'z') => out.zone(formatted.epoch.zone_or_zero(), false)?,
        _ => out.byte(b'%')?,
    }
    Some(out.length())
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

/// Where `%m`, `%d`, `%M` or `%S` is in [`Progress::small`]. Other letters are past its end.
#[inline]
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
#[inline]
fn skip<const N: usize>(pattern: &[u8], next: &mut usize, text: &[u8; N]) -> bool {
    let found = pattern
        .get(*next..)
        .is_some_and(|rest| rest.starts_with(text));
    *next += if found { N } else { 0 };
    found
}
