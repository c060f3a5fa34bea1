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
        let (seconds, zone) = (self.epoch.local_seconds(), self.epoch.zone_or_zero());
        let free = write(seconds, zone, self.pattern.as_bytes(), buffer);
        Ok(size - free.ok_or(BufferTooSmall)?.len())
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
fn write<'b>(
    local_seconds: i64,
    seconds_east: i32,
    mut pattern: &[u8],
    mut out: &'b mut [u8],
) -> Option<&'b mut [u8]> {
    let date = DateTime::at(local_seconds);
    while let Some(&byte) = pattern.split_off_first() {
        if byte != b'%' {
            out = put(out, &[byte])?;
            continue;
        }
        out = match pattern.split_off_first() {
            // `%F` and `%T` are usually spelled out, and are quicker in one piece.
            Some(b'Y') if skip(&mut pattern, b"-%m-%d") => whole_date(out, date)?,
            Some(b'H') if skip(&mut pattern, b":%M:%S") => time_of_day(out, date)?,
            Some(b'F') => whole_date(out, date)?,
            Some(b'T') => time_of_day(out, date)?,
            Some(b'Y') => year(out, date.year)?,
            Some(b'm') => put(out, pair(date.month))?,
            Some(b'd') => put(out, pair(date.day))?,
            Some(b'H') => put(out, pair(date.hours))?,
            Some(b'M') => put(out, pair(date.minutes))?,
            Some(b'S') => put(out, pair(date.seconds))?,
            Some(b'z') => zone(out, seconds_east)?,
            Some(b'%') | None => put(out, b"%")?,
            Some(&unknown) => put(out, &[b'%', unknown])?,
        };
    }
    Some(out)
}

/// Moves past `text`, if the pattern starts with it.
#[inline(always)]
fn skip<const N: usize>(pattern: &mut &[u8], text: &[u8; N]) -> bool {
    let rest = pattern.strip_prefix(text);
    *pattern = rest.unwrap_or(pattern);
    rest.is_some()
}

#[inline(always)]
fn year(mut out: &mut [u8], year: i32) -> Option<&mut [u8]> {
    if year < 0 {
        out = put(out, b"-")?;
    }
    let digits = year.unsigned_abs();
    put(
        put(out, pair((digits / 100) as u8))?,
        pair((digits % 100) as u8),
    )
}

#[inline(always)]
fn whole_date(out: &mut [u8], date: DateTime) -> Option<&mut [u8]> {
    two_more(year(out, date.year)?, b'-', date.month, date.day)
}

#[inline(always)]
fn time_of_day(out: &mut [u8], date: DateTime) -> Option<&mut [u8]> {
    two_more(
        put(out, pair(date.hours))?,
        b':',
        date.minutes,
        date.seconds,
    )
}

/// Two fields, each after a separator.
#[inline(always)]
fn two_more(out: &mut [u8], separator: u8, first: u8, second: u8) -> Option<&mut [u8]> {
    let (place, free) = out.split_first_chunk_mut::<6>()?;
    (place[0], place[3]) = (separator, separator);
    place[1..3].copy_from_slice(pair(first));
    place[4..].copy_from_slice(pair(second));
    Some(free)
}

#[inline(never)]
fn zone(out: &mut [u8], seconds_east: i32) -> Option<&mut [u8]> {
    let out = put(out, if seconds_east < 0 { b"-" } else { b"+" })?;
    let minutes = seconds_east.unsigned_abs() / 60;
    put(
        put(out, pair((minutes / 60) as u8))?,
        pair((minutes % 60) as u8),
    )
}

/// The digits of a number under 100.
#[inline(always)]
fn pair(number: u8) -> &'static [u8; 2] {
    // A power of two long, so that a mask can stand in for the bounds check.
    static PAIRS: [[u8; 2]; 128] = {
        let (mut pairs, mut number) = ([[0; 2]; 128], 0);
        while number < 100 {
            pairs[number as usize] = [b'0' + number / 10, b'0' + number % 10];
            number += 1;
        }
        pairs
    };
    &PAIRS[usize::from(number) % PAIRS.len()]
}

#[inline(always)]
fn put<'b, const N: usize>(out: &'b mut [u8], bytes: &[u8; N]) -> Option<&'b mut [u8]> {
    let (place, free) = out.split_first_chunk_mut()?;
    *place = *bytes;
    Some(free)
}
