//! A length of time as a game shows it.

use core::fmt;

use super::BufferTooSmall;
use super::arithmetic::{SECOND, seconds_and_nanos};
use super::digits::{Cursor, Scratch};
use crate::processor::reciprocals::{hours_minutes_seconds, quotient};
use crate::units::Span;

impl Span {
    /// Shows hours, minutes and seconds, rounded down. The hours go on past 24.
    ///
    /// ```
    /// use dusk_time::Span;
    ///
    /// assert_eq!(Span::from_secs(45_296).play_time().to_string(), "12:34:56");
    /// assert_eq!(Span::from_secs(307).play_time().to_string(), "0:05:07");
    /// ```
    pub const fn play_time(self) -> SpanText {
        SpanText {
            span: self,
            style: Style::Play,
            decimals: 0,
        }
    }

    /// Shows minutes, seconds and thousandths, rounded down. From an hour on it shows hours too.
    ///
    /// ```
    /// let lap = dusk_time::Span::from_millis(83_456).lap_time();
    /// assert_eq!(lap.to_string(), "1:23.456");
    /// assert_eq!(lap.with_decimals(2).to_string(), "1:23.45");
    /// ```
    pub const fn lap_time(self) -> SpanText {
        SpanText {
            span: self,
            style: Style::Lap,
            decimals: 3,
        }
    }

    /// Shows minutes and seconds, rounded up, so that it reads `0:00` only when the time has run
    /// out. From an hour on it shows hours too.
    ///
    /// ```
    /// use dusk_time::Span;
    ///
    /// assert_eq!(Span::from_millis(59_001).countdown().to_string(), "1:00");
    /// assert_eq!(Span::from_millis(1).countdown().to_string(), "0:01");
    /// ```
    pub const fn countdown(self) -> SpanText {
        SpanText {
            span: self,
            style: Style::Countdown,
            decimals: 0,
        }
    }
}

/// A length of time as text, from [`Span::play_time`], [`Span::lap_time`] or [`Span::countdown`].
/// Display it, or write it into a buffer.
///
/// `Display` pads it as it would a number, and takes a precision as the count of decimals.
///
/// ```
/// let lap = dusk_time::Span::from_millis(83_456).lap_time();
/// assert_eq!(format!("[{lap:9.1}] [{lap:09}]"), "[   1:23.4] [01:23.456]");
///
/// let mut buffer = [0; 16];
/// let length = lap.write_to(&mut buffer)?;
/// assert_eq!(&buffer[..length], b"1:23.456");
/// # Ok::<(), dusk_time::BufferTooSmall>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SpanText {
    span: Span,
    style: Style,
    decimals: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Play,
    Lap,
    Countdown,
}

/// The nanoseconds in the last digit shown, for each count of decimals.
const LAST_DIGIT: [u32; 10] = [
    SECOND,
    100_000_000,
    10_000_000,
    1_000_000,
    100_000,
    10_000,
    1000,
    100,
    10,
    1,
];

impl SpanText {
    /// Sets how many decimals the seconds have. A span has no more than nine.
    #[must_use]
    pub const fn with_decimals(mut self, decimals: usize) -> Self {
        self.decimals = if decimals < 9 { decimals as u8 } else { 9 };
        self
    }

    /// Writes the text, with no terminator, and returns its length. That is at most 23 bytes.
    ///
    /// # Errors
    /// If it doesn't fit. The buffer may then hold the first part of the text.
    pub fn write_to(&self, buffer: &mut [u8]) -> Result<usize, BufferTooSmall> {
        self.write(buffer).ok_or(BufferTooSmall)
    }

    fn write(&self, buffer: &mut [u8]) -> Option<usize> {
        let decimals = usize::from(self.decimals);
        let (mut whole, mut nanos) = seconds_and_nanos(self.span);
        if self.style == Style::Countdown {
            nanos += LAST_DIGIT.get(decimals)? - 1;
            if nanos >= SECOND {
                (whole, nanos) = (whole + 1, nanos - SECOND);
            }
        }
        // An hour is 225 << 4 seconds, and so the division fits in 32 bits.
        let hours = quotient::<225>((whole >> 4) as u32);
        let rest = (whole as u32).wrapping_sub(hours.wrapping_mul(3600));
        let (_, minutes, seconds) = hours_minutes_seconds(rest);

        let mut out = Cursor::new(buffer);
        if hours > 0 || self.style == Style::Play {
            out.number(hours)?;
            out.after(b':', minutes)?;
        } else {
            out.number(minutes.into())?;
        }
        out.after(b':', seconds)?;
        out.point_and_fraction(nanos, Some(decimals))?;
        Some(out.length())
    }
}

impl fmt::Display for SpanText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = f.precision().map_or(*self, |it| self.with_decimals(it));
        let mut scratch = Scratch::new();
        let length = text.write(scratch.bytes()).ok_or(fmt::Error)?;
        f.pad_integral(true, "", scratch.text(length)?)
    }
}
