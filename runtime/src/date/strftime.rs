//! The directives that `strftime` adds to those of `format`.

use super::digits::{Cursor, four_digits, pair};
use super::{DateNames, DateTime, Epoch, Formatted};

/// The widest padding. Every directive but a name fits in this many bytes.
pub(super) const ROOM: usize = 20;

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
        Formatted::new(*self, pattern, Some(Extension { names, expand }))
    }
}

/// How many bytes of the pattern a directive takes after its `%`, and its text.
type Expanded<'t> = Option<(usize, &'t [u8])>;

/// The added directives. They are behind a pointer, so that `format` doesn't link them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extension<'a> {
    names: &'a DateNames<'a>,
    expand:
        for<'t> fn(&DateNames<'t>, &Epoch, &DateTime, &[u8], &'t mut [u8; ROOM]) -> Expanded<'t>,
}

impl Extension<'_> {
    /// Expands the directive at the start of `pattern`, or gives `None` if it is unknown.
    #[inline(always)]
    pub(super) fn expand<'t>(
        &'t self,
        epoch: &Epoch,
        date: &DateTime,
        pattern: &[u8],
        room: &'t mut [u8; ROOM],
    ) -> Expanded<'t> {
        (self.expand)(self.names, epoch, date, pattern, room)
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
    #[inline(always)]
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

#[inline(always)]
fn take_if(pattern: &mut &[u8], wanted: impl Fn(u8) -> bool) -> Option<u8> {
    let (&byte, rest) = pattern.split_first().filter(|(byte, _)| wanted(**byte))?;
    *pattern = rest;
    Some(byte)
}

fn take_width(pattern: &mut &[u8]) -> Option<usize> {
    let mut width = None;
    while let Some(digit) = take_if(pattern, |byte| byte.is_ascii_digit()) {
        width = Some((width.unwrap_or(0) * 10 + usize::from(digit - b'0')).min(ROOM));
    }
    width
}

fn expand<'t>(
    names: &DateNames<'t>,
    epoch: &Epoch,
    date: &DateTime,
    pattern: &[u8],
    room: &'t mut [u8; ROOM],
) -> Expanded<'t> {
    let mut rest = pattern;
    let directive = Directive::take(&mut rest)?;
    let text = if let Some(name) = name(&directive, names, epoch, date) {
        name.as_bytes()
    } else if let Some(number) = number(&directive, epoch, date) {
        padded(number, &directive, room)?
    } else {
        let length = write_compound(&directive, epoch, date, room)?;
        room.get(..length)?
    };
    Some((pattern.len() - rest.len(), text))
}

#[inline(always)]
fn name<'t>(
    directive: &Directive,
    names: &DateNames<'t>,
    epoch: &Epoch,
    date: &DateTime,
) -> Option<&'t str> {
    let (month, half) = (usize::from(date.month) - 1, usize::from(date.hours >= 12));
    let weekday = || epoch.weekday() as usize - 1;
    Some(match directive.letter {
        _ if directive.mark.is_some() => return None,
        b'A' => names.weekdays[weekday()],
        b'a' => names.short_weekdays[weekday()],
        b'B' => names.months.get(month)?,
        b'b' | b'h' => names.short_months.get(month)?,
        b'p' => names.am_pm[half],
        b'P' => names.lower_am_pm[half],
        b'n' => "\n",
        b't' => "\t",
        _ => return None,
    })
}

/// A number, and the width and padding that it has with no flag.
type Number = (i32, usize, u8);

#[inline(always)]
fn number(directive: &Directive, epoch: &Epoch, date: &DateTime) -> Option<Number> {
    let twelve_hours = || match date.hours {
        0 => 12,
        hours @ ..=12 => hours.into(),
        hours => i32::from(hours) - 12,
    };
    Some(match directive.letter {
        _ if directive.mark.is_some() => return None,
        b'Y' => (date.year, 4 + usize::from(date.year < 0), b'0'),
        b'y' => (date.year % 100, 2, b'0'),
        b'm' => (date.month.into(), 2, b'0'),
        b'd' => (date.day.into(), 2, b'0'),
        b'e' => (date.day.into(), 2, b' '),
        b'j' => (date.day_of_year().into(), 3, b'0'),
        b'u' => (epoch.weekday() as i32, 1, b' '),
        b'w' => (epoch.weekday() as i32 % 7, 1, b' '),
        b'H' => (date.hours.into(), 2, b'0'),
        b'k' => (date.hours.into(), 2, b' '),
        b'I' => (twelve_hours(), 2, b'0'),
        b'l' => (twelve_hours(), 2, b' '),
        b'M' => (date.minutes.into(), 2, b'0'),
        b'S' => (date.seconds.into(), 2, b'0'),
        _ => return None,
    })
}

/// Writes a number of up to four digits at the end of `room`. Its sign counts towards the width.
#[inline(always)]
fn padded<'t>(
    (value, width, padding): Number,
    directive: &Directive,
    room: &'t mut [u8; ROOM],
) -> Option<&'t [u8]> {
    let width = directive.width.unwrap_or(width);
    let (width, padding) = match directive.flag {
        Some(b'-') => (0, padding),
        Some(b'_') => (width, b' '),
        Some(_) => (width, b'0'),
        None => (width, padding),
    };
    let magnitude = value.unsigned_abs();
    let digits = match magnitude {
        ..10 => 1,
        10..100 => 2,
        100..1000 => 3,
        _ => 4,
    };
    let start = ROOM - width.max(digits + usize::from(value < 0));
    *room.last_chunk_mut()? = four_digits(magnitude);
    for byte in room.get_mut(start..ROOM - digits)? {
        *byte = padding;
    }
    if value < 0 {
        *room.get_mut(if padding == b'0' {
            start
        } else {
            ROOM - digits - 1
        })? = b'-';
    }
    room.get(start..)
}

/// The directives that flags leave alone. Returns the length.
fn write_compound(
    directive: &Directive,
    epoch: &Epoch,
    date: &DateTime,
    room: &mut [u8; ROOM],
) -> Option<usize> {
    let (nanos, width) = (epoch.subsec_nanos(), directive.width);
    let mut out = Cursor::new(room);
    match (directive.mark, directive.letter) {
        (None, b'f') if width != Some(0) => out.fraction(nanos, width)?,
        (None, b'N') if width != Some(0) => out.fraction(nanos, width.or(Some(9)))?,
        (Some(b'.'), b'f') => out.point_and_fraction(nanos, width)?,
        (mark @ (None | Some(b':')), b'z') => out.zone(epoch.zone_or_zero(), mark.is_some())?,
        (None, b'F') => {
            out.year(date.year)?;
            out.two_more(b'-', date.month, date.day)?;
        }
        (None, b'D') => {
            out.put(&pair(date.month))?;
            out.after(b'/', date.day)?;
            out.byte(b'/')?;
            let year = date.year % 100;
            if year < 0 {
                out.byte(b'-')?;
            }
            out.put(&pair(year.unsigned_abs() as u8))?;
        }
        (None, b'R' | b'T') => {
            out.put(&pair(date.hours))?;
            out.after(b':', date.minutes)?;
            if directive.letter == b'T' {
                out.after(b':', date.seconds)?;
            }
        }
        _ => return None,
    }
    Some(out.length())
}
