use core::fmt;

use super::{DateTime, Epoch};

/// A date and a pattern, from [`Epoch::format`]. Display it, or write it into a buffer.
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
    pub(super) const fn new(epoch: Epoch, pattern: &'a str) -> Self {
        Self { epoch, pattern }
    }

    /// Writes the text as UTF-8, with no terminator, and returns its length.
    ///
    /// # Errors
    /// If it doesn't fit. The buffer then holds some start of it.
    #[inline]
    pub fn write_to(&self, buffer: &mut [u8]) -> Result<usize, BufferTooSmall> {
        let size = buffer.len();
        let free = write(&self.epoch, self.pattern.as_bytes(), buffer).ok_or(BufferTooSmall)?;
        Ok(size - free.len())
    }
}

impl fmt::Display for Formatted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.pattern;
        while let Some(start) = rest.find('%') {
            // Not if the `%` is last, or comes before a character of several bytes.
            let directive = rest.get(start..start + 2).unwrap_or("%");
            let mut text = [0; "-9999-12-31".len()];
            let length = self.epoch.format(directive).write_to(&mut text);
            let text = str::from_utf8(&text[..length.map_err(|_| fmt::Error)?]);
            f.write_str(&rest[..start])?;
            f.write_str(text.map_err(|_| fmt::Error)?)?;
            rest = &rest[start + directive.len()..];
        }
        f.write_str(rest)
    }
}

/// Each of these writers returns the part of the buffer that is still free.
fn write<'b>(epoch: &Epoch, mut pattern: &[u8], mut out: &'b mut [u8]) -> Option<&'b mut [u8]> {
    let date = epoch.date_time();
    loop {
        (out, pattern) = match pattern {
            [] => return Some(out),
            [b'%', directive, rest @ ..] => {
                let out = match directive {
                    b'Y' => year(out, date.year),
                    b'm' => put(out, pair(date.month)),
                    b'd' => put(out, pair(date.day)),
                    b'H' => put(out, pair(date.hours)),
                    b'M' => put(out, pair(date.minutes)),
                    b'S' => put(out, pair(date.seconds)),
                    b'F' => whole_date(out, date),
                    b'T' => time_of_day(out, date),
                    b'z' => zone(out, epoch.zone_or_zero()),
                    b'%' => put(out, *b"%"),
                    &unknown => put(out, [b'%', unknown]),
                };
                (out?, rest)
            }
            [byte, rest @ ..] => (put(out, [*byte])?, rest),
        };
    }
}

#[inline(always)]
fn year(mut out: &mut [u8], year: i32) -> Option<&mut [u8]> {
    if year < 0 {
        out = put(out, *b"-")?;
    }
    let digits = year.unsigned_abs();
    let ([a, b], [c, d]) = (pair((digits / 100) as u8), pair((digits % 100) as u8));
    put(out, [a, b, c, d])
}

#[inline(always)]
fn whole_date(out: &mut [u8], date: DateTime) -> Option<&mut [u8]> {
    let ([a, b], [c, d]) = (pair(date.month), pair(date.day));
    put(year(out, date.year)?, [b'-', a, b, b'-', c, d])
}

#[inline(always)]
fn time_of_day(out: &mut [u8], date: DateTime) -> Option<&mut [u8]> {
    let [[a, b], [c, d], [e, f]] = [date.hours, date.minutes, date.seconds].map(pair);
    put(out, [a, b, b':', c, d, b':', e, f])
}

#[inline(never)]
fn zone(out: &mut [u8], seconds_east: i32) -> Option<&mut [u8]> {
    let sign = if seconds_east < 0 { b'-' } else { b'+' };
    let minutes = seconds_east.unsigned_abs() / 60;
    let ([a, b], [c, d]) = (pair((minutes / 60) as u8), pair((minutes % 60) as u8));
    put(out, [sign, a, b, c, d])
}

#[inline(always)]
const fn pair(number: u8) -> [u8; 2] {
    [b'0' + number / 10, b'0' + number % 10]
}

#[inline(always)]
fn put<const N: usize>(out: &mut [u8], bytes: [u8; N]) -> Option<&mut [u8]> {
    let (place, free) = out.split_first_chunk_mut()?;
    *place = bytes;
    Some(free)
}
