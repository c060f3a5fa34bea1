//! Dates as RFC 3339 text.

use core::fmt;
use core::str::FromStr;

use super::digits::{Cursor, Scratch};
use super::error::Problem;
use super::{DateError, Epoch};

/// Writes RFC 3339, such as `2023-11-15T00:13:20+02:00`.
///
/// - A fraction of a second has the digits that it needs, or as many as a precision asks for.
/// - An unknown zone is left out, and a zone with seconds keeps them.
/// - A negative year has a sign and six digits.
///
/// ```
/// let date = dusk_time::Epoch::from_unix(1_700_000_000, 250_000_000)?;
/// assert_eq!(format!("{date}"), "2023-11-14T22:13:20.25");
/// assert_eq!(format!("{:.0}", date.with_zone(0)?), "2023-11-14T22:13:20+00:00");
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
impl fmt::Display for Epoch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut scratch = Scratch::new();
        let length = write(self, f.precision(), scratch.bytes()).ok_or(fmt::Error)?;
        f.write_str(scratch.text(length)?)
    }
}

fn write(epoch: &Epoch, decimals: Option<usize>, buffer: &mut [u8]) -> Option<usize> {
    let (date, mut out) = (epoch.date_time(), Cursor::new(buffer));
    if date.year < 0 {
        out.put(b"-00")?;
    }
    out.year(date.year.abs())?;
    out.two_more(b'-', date.month, date.day)?;
    out.after(b'T', date.hours)?;
    out.two_more(b':', date.minutes, date.seconds)?;
    out.point_and_fraction(epoch.subsec_nanos(), decimals)?;
    if let Some(zone) = epoch.zone_seconds() {
        out.zone(zone, true)?;
    }
    Some(out.length())
}

/// Reads RFC 3339, and all that `Display` writes.
///
/// It also takes a space for the `T`, lower case, no seconds, no zone, and white space around the
/// text. With no zone the date is local time, as from [`Epoch::from_fields`]. The zone `-00:00` means
/// UTC in an unknown zone. A leap second is read as second 59, and a fraction is cut to nanoseconds.
///
/// ```
/// use dusk_time::Epoch;
///
/// let saved: Epoch = "2023-11-15T00:13:20+02:00".parse()?;
/// assert_eq!((saved.unix_seconds(), saved.zone_seconds()), (1_700_000_000, Some(7200)));
/// assert_eq!("2024-02-29 23:45".parse(), Epoch::from_fields(2024, 2, 29, 23, 45, 0));
/// # Ok::<(), dusk_time::DateError>(())
/// ```
impl FromStr for Epoch {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let text = text.as_bytes().trim_ascii_end();
        let start = text.len() - text.trim_ascii_start().len();
        let mut reader = Reader { text, next: start };
        reader.date()
    }
}

struct Reader<'a> {
    text: &'a [u8],
    next: usize,
}

impl Reader<'_> {
    fn date(&mut self) -> Result<Epoch, DateError> {
        let year_at = self.next;
        let year = self.year()?;
        let year_end = self.next;
        let month = self.field(b'-', "`-` and a month of two digits")?;
        let day = self.field(b'-', "`-` and a day of two digits")?;
        if !(self.eat(b'T') || self.eat(b' ') || self.eat(b't')) {
            return Err(self.expected("`T` or a space, and a time such as 09:30"));
        }
        let hours = self.two_digits("two digits for the hours")?;
        let minutes = self.field(b':', "`:` and two digits for the minutes")?;
        let (seconds, nanos) = match self.peek() {
            Some(b':') => (self.seconds()?, self.fraction()?),
            _ => (0, 0),
        };
        let seconds = if seconds == 60 { 59 } else { seconds };
        let local = Epoch::from_fields(year, month, day, hours, minutes, seconds);
        let local = local.map_err(|error| {
            error.at(match error.problem() {
                Problem::Month => year_end + "-".len(),
                Problem::Day(_) => year_end + "-mm-".len(),
                Problem::Hours => year_end + "-mm-ddT".len(),
                Problem::Minutes => year_end + "-mm-ddThh:".len(),
                Problem::Seconds => year_end + "-mm-ddThh:mm:".len(),
                Problem::Year | Problem::Zone | Problem::Expected(_) => year_at,
            })
        })?;
        let local_clock = self.peek().is_none();
        let zone = if local_clock { None } else { self.zone()? };
        match self.peek() {
            None => Ok(Epoch::in_range(
                local.local_seconds(),
                nanos,
                zone,
                local_clock,
            )),
            Some(_) => Err(self.expected("nothing after the zone")),
        }
    }

    fn year(&mut self) -> Result<i32, DateError> {
        let start = self.next;
        let Some(sign) = self.sign() else {
            return self.digits(4, "a year of four digits, as in 2024-02-29");
        };
        match self.digits(6, "six digits for a year with a sign")? {
            0 if sign < 0 => Err(self.expected("no `-` before the year 0").at(start)),
            year => Ok(sign * year),
        }
    }

    fn seconds(&mut self) -> Result<u8, DateError> {
        self.field(b':', "two digits for the seconds")
    }

    fn fraction(&mut self) -> Result<u32, DateError> {
        if !self.eat(b'.') {
            return Ok(0);
        }
        let first = self.digit();
        let mut nanos = first
            .ok_or_else(|| self.expected("a digit after the point"))?
            .into();
        for _ in 1..9 {
            nanos = nanos * 10 + u32::from(self.digit().unwrap_or(0));
        }
        while self.digit().is_some() {}
        Ok(nanos)
    }

    /// `None` is for `-00:00`, by which the RFC says that the zone is unknown.
    fn zone(&mut self) -> Result<Option<i32>, DateError> {
        const FORM: &str = "a zone such as `Z` or `+02:00`";
        let start = self.next;
        if self.eat(b'Z') || self.eat(b'z') {
            return Ok(Some(0));
        }
        let sign = self.sign().ok_or_else(|| self.expected(FORM))?;
        let hours = self.two_digits(FORM)?;
        let minutes = self.field(b':', FORM)?;
        let seconds = match self.peek() {
            Some(b':') => self.field(b':', FORM)?,
            _ => 0,
        };
        if hours > 25 || minutes > 59 || seconds > 59 {
            return Err(DateError::new(Problem::Zone).at(start));
        }
        match (i32::from(hours) * 60 + i32::from(minutes)) * 60 + i32::from(seconds) {
            0 if sign < 0 => Ok(None),
            size => Ok(Some(sign * size)),
        }
    }

    fn field(&mut self, separator: u8, what: &'static str) -> Result<u8, DateError> {
        if !self.eat(separator) {
            return Err(self.expected(what));
        }
        self.two_digits(what)
    }

    fn two_digits(&mut self, what: &'static str) -> Result<u8, DateError> {
        Ok(self.digits(2, what)? as u8)
    }

    /// Reads a number that has exactly `count` digits.
    #[inline]
    fn digits(&mut self, count: usize, what: &'static str) -> Result<i32, DateError> {
        let (start, mut number) = (self.next, 0_i32);
        while let Some(digit) = self.digit() {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
        }
        match self.next - start == count {
            true => Ok(number),
            false => Err(self.expected(what).at(start)),
        }
    }

    #[inline]
    fn digit(&mut self) -> Option<u8> {
        let digit = self.peek().filter(u8::is_ascii_digit)?;
        self.next += 1;
        Some(digit - b'0')
    }

    fn sign(&mut self) -> Option<i32> {
        if self.eat(b'-') {
            Some(-1)
        } else {
            self.eat(b'+').then_some(1)
        }
    }

    #[inline]
    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.next += usize::from(found);
        found
    }

    #[inline]
    fn peek(&self) -> Option<u8> {
        self.text.get(self.next).copied()
    }

    fn expected(&self, what: &'static str) -> DateError {
        DateError::new(Problem::Expected(what)).at(self.next)
    }
}
