//! The directives that `strftime` adds to those of `format`.

use super::digits::{Cursor, pair};
use super::format::{Progress, write_other};
use super::{DateNames, Epoch, Formatted};
use crate::processor::reciprocals::hundreds;

const WIDEST_PADDING: usize = 20;

impl Epoch {
    /// The local time as text, with English names.
    ///
    /// It knows the directives of [`Formatted`], and these too. The examples are for a quarter of a
    /// second after 15:05:09 on Sunday 3 March 2024, at UTC+1.
    ///
    /// | Directive | Gives | Example |
    /// |---|---|---|
    /// | `%A` `%a` | the day of the week | `Sunday` `Sun` |
    /// | `%B` `%b` (or `%h`) | the month | `March` `Mar` |
    /// | `%y` | the year in two digits | `24` |
    /// | `%e` | the day of the month, padded with a space | ` 3` |
    /// | `%j` | the day of the year | `063` |
    /// | `%u` `%w` | the day of the week, with Monday as 1 and Sunday as 7 or 0 | `7` `0` |
    /// | `%I` `%l` | hours from 1 to 12, padded with a zero or a space | `03` ` 3` |
    /// | `%k` | hours from 0 to 23, padded with a space | `15` |
    /// | `%p` `%P` | the half of the day | `PM` `pm` |
    /// | `%f` `%3f` `%N` | the fraction of a second, in the digits that it needs, in 3 (or 1 to 9), or in 9 | `25` `250` `250000000` |
    /// | `%.f` `%.3f` | the same after a point; `%.f` is empty on a whole second | `.25` `.250` |
    /// | `%D` `%R` | `%m/%d/%y` and `%H:%M` | `03/03/24` `15:05` |
    /// | `%:z` | the zone with a colon; `+00:00` if it is unknown | `+01:00` |
    /// | `%n` `%t` | a new line and a tab | |
    ///
    /// A flag after the `%` changes how a number is padded: `%-d` has no padding, `%_d` has spaces
    /// and `%0e` has zeros. A width of up to 20 may follow, as in `%_6Y`. Anything else is copied
    /// as it stands.
    ///
    /// ```
    /// let date = dusk_time::Epoch::from_fields(2024, 3, 3, 15, 5, 9)?;
    /// assert_eq!(date.strftime("%a %e %b %y, %I:%M %p").to_string(), "Sun  3 Mar 24, 03:05 PM");
    /// assert_eq!(date.strftime("%B %-d at %-I%P").to_string(), "March 3 at 3pm");
    /// # Ok::<(), dusk_time::DateError>(())
    /// ```
    pub const fn strftime<'a>(&self, pattern: &'a str) -> Formatted<'a> {
        self.strftime_in(pattern, &DateNames::ENGLISH)
    }

    /// As [`strftime`](Self::strftime), with your own names. [`DateNames`] has an example.
    pub const fn strftime_in<'a>(
        &self,
        pattern: &'a str,
        names: &'a DateNames<'a>,
    ) -> Formatted<'a> {
        Formatted {
            epoch: *self,
            pattern,
            names: Some(names),
            other: write_added,
        }
    }
}

/// What follows a `%`: a flag, a width, a `:` or a `.` and a width, and a letter.
struct Directive {
    flag: Option<u8>,
    width: Option<usize>,
    mark: Option<u8>,
    letter: u8,
}

impl Directive {
    #[inline]
    fn take(pattern: &mut &[u8]) -> Option<Self> {
        if let Some(letter) = take_if(pattern, |byte| byte.is_ascii_alphabetic()) {
            return Some(Self {
                flag: None,
                width: None,
                mark: None,
                letter,
            });
        }
        let flag = take_if(pattern, |byte| matches!(byte, b'-' | b'_' | b'0'));
        let mut width = take_width(pattern);
        let mark = take_if(pattern, |byte| matches!(byte, b':' | b'.'));
        if mark == Some(b'.') {
            width = take_width(pattern);
        }
        let letter = *pattern.split_off_first()?;
        Some(Self {
            flag,
            width,
            mark,
            letter,
        })
    }
}

#[inline]
fn take_if(pattern: &mut &[u8], wanted: impl Fn(u8) -> bool) -> Option<u8> {
    let (&byte, rest) = pattern.split_first().filter(|(byte, _)| wanted(**byte))?;
    *pattern = rest;
    Some(byte)
}

#[inline]
fn take_width(pattern: &mut &[u8]) -> Option<usize> {
    let mut width = None;
    while let Some(digit) = take_if(pattern, |byte| byte.is_ascii_digit()) {
        width = Some((width.unwrap_or(0) * 10 + usize::from(digit - b'0')).min(WIDEST_PADDING));
    }
    width
}

/// What a directive stands for.
enum Value<'a> {
    Text(&'a str),
    /// With the width and the padding that it has if no flag says otherwise.
    Number(i32, usize, u8),
    /// Several fields, which flags leave alone.
    Compound,
}

fn write_added<'a>(
    formatted: &Formatted<'a>,
    progress: &mut Progress<'a>,
    buffer: &mut [u8],
) -> Option<usize> {
    let mut rest = formatted.pattern.as_bytes().get(progress.next..)?;
    let known =
        Directive::take(&mut rest).and_then(|it| Some((value(&it, formatted, progress)?, it)));
    let Some((value, directive)) = known else {
        return write_other(formatted, progress, buffer);
    };
    progress.next = formatted.pattern.len() - rest.len();
    match value {
        Value::Text(text) => {
            progress.name = text;
            // A name is too short for `memcpy` to pay.
            let mut out = Cursor::new(buffer);
            text.bytes().try_for_each(|byte| out.byte(byte))?;
            Some(out.length())
        }
        Value::Number(number, width, padding) => {
            let width = directive.width.unwrap_or(width);
            let (width, padding) = match directive.flag {
                None => (width, padding),
                Some(b'-') => (0, padding),
                Some(b'_') => (width, b' '),
                Some(_) => (width, b'0'),
            };
            write_padded(number, width, padding, buffer)
        }
        Value::Compound => write_compound(directive, &formatted.epoch, progress, buffer),
    }
}

/// `None` if the directive is unknown.
#[inline]
fn value<'a>(
    directive: &Directive,
    formatted: &Formatted<'a>,
    progress: &Progress<'_>,
) -> Option<Value<'a>> {
    use Value::{Compound, Number, Text};

    if let Some(mark) = directive.mark {
        return matches!(&[mark, directive.letter], b".f" | b":z").then_some(Compound);
    }
    let (names, date) = (formatted.names?, || progress.date());
    let weekday = || formatted.epoch.weekday() as usize;
    let twelve_hours = || match i32::from(date().hours) {
        0 => 12,
        hours @ ..=12 => hours,
        hours => hours - 12,
    };
    Some(match directive.letter {
        b'A' => Text(names.weekdays.get(weekday() - 1)?),
        b'a' => Text(names.short_weekdays.get(weekday() - 1)?),
        b'B' => Text(names.months.get(usize::from(date().month) - 1)?),
        b'b' | b'h' => Text(names.short_months.get(usize::from(date().month) - 1)?),
        b'p' => Text(names.am_pm[usize::from(date().hours >= 12)]),
        b'P' => Text(names.lower_am_pm[usize::from(date().hours >= 12)]),
        b'n' => Text("\n"),
        b't' => Text("\t"),
        b'Y' => Number(date().year, 4 + usize::from(date().year < 0), b'0'),
        b'y' => Number(year_of_century(date().year), 2, b'0'),
        b'm' => Number(date().month.into(), 2, b'0'),
        b'd' => Number(date().day.into(), 2, b'0'),
        b'e' => Number(date().day.into(), 2, b' '),
        b'j' => Number(date().day_of_year().into(), 3, b'0'),
        b'u' => Number(weekday() as i32, 1, b' '),
        b'w' => Number(
            match weekday() {
                7 => 0,
                day => day as i32,
            },
            1,
            b' ',
        ),
        b'H' => Number(date().hours.into(), 2, b'0'),
        b'k' => Number(date().hours.into(), 2, b' '),
        b'I' => Number(twelve_hours(), 2, b'0'),
        b'l' => Number(twelve_hours(), 2, b' '),
        b'M' => Number(date().minutes.into(), 2, b'0'),
        b'S' => Number(date().seconds.into(), 2, b'0'),
        b'f' | b'N' if directive.width != Some(0) => Compound,
        b'D' | b'F' | b'R' | b'T' | b'z' => Compound,
        _ => return None,
    })
}

/// `year % 100`, which is negative for a negative year.
#[inline]
fn year_of_century(year: i32) -> i32 {
    year - year.signum() * 100 * hundreds(year.unsigned_abs()) as i32
}

/// Writes a number of up to four digits, and returns the length. A sign counts towards the width.
#[inline]
fn write_padded(number: i32, width: usize, padding: u8, buffer: &mut [u8]) -> Option<usize> {
    let (mut out, magnitude) = (Cursor::new(buffer), number.unsigned_abs());
    if let (0..100, 2) = (number, width) {
        let [tens, units] = pair(magnitude as u8);
        out.put(&[if number < 10 { padding } else { tens }, units])?;
        return Some(out.length());
    }
    let digits = match magnitude {
        ..10 => 1,
        10..100 => 2,
        100..1000 => 3,
        _ => 4,
    };
    if number < 0 && padding == b'0' {
        out.byte(b'-')?;
    }
    for _ in digits + usize::from(number < 0)..width {
        out.byte(padding)?;
    }
    if number < 0 && padding != b'0' {
        out.byte(b'-')?;
    }
    out.number(magnitude)?;
    Some(out.length())
}

/// Returns the length.
#[inline(never)]
fn write_compound(
    directive: Directive,
    epoch: &Epoch,
    progress: &Progress<'_>,
    buffer: &mut [u8],
) -> Option<usize> {
    let (date, nanos, width) = (progress.date(), epoch.subsec_nanos(), directive.width);
    let mut out = Cursor::new(buffer);
    match directive.letter {
        b'f' if directive.mark.is_some() => out.point_and_fraction(nanos, width)?,
        b'f' => out.fraction(nanos, width)?,
        b'N' => out.fraction(nanos, width.or(Some(9)))?,
        b'z' => out.zone(epoch.zone_or_zero(), directive.mark.is_some())?,
        b'F' => {
            out.year(date.year)?;
            out.two_more(b'-', date.month, date.day)?;
        }
        b'D' => {
            out.put(&pair(date.month))?;
            out.after(b'/', date.day)?;
            out.byte(b'/')?;
            let year = year_of_century(date.year);
            if year < 0 {
                out.byte(b'-')?;
            }
            out.put(&pair(year.unsigned_abs() as u8))?;
        }
        letter => {
            out.put(&pair(date.hours))?;
            out.after(b':', date.minutes)?;
            if letter == b'T' {
                out.after(b':', date.seconds)?;
            }
        }
    }
    Some(out.length())
}
