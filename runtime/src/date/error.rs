use core::fmt;

/// Why there is no date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClockError {
    /// The platform has no calendar clock.
    Missing,
    /// The clock reported a failure, as some do until they are set.
    Failed,
    /// The date is outside the years -9999 to 9999, or the zone is 26 hours or more from UTC.
    OutOfRange,
}

impl fmt::Display for ClockError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "the platform has no calendar clock",
            Self::Failed => "the calendar clock failed",
            Self::OutOfRange => "the date or zone is out of range",
        })
    }
}

impl core::error::Error for ClockError {}

/// Why some fields, or a text, are not a date.
///
/// `?` turns it into [`ClockError::OutOfRange`], so that a clock can be built on
/// [`Epoch::from_fields`](crate::Epoch::from_fields).
///
/// ```
/// let error = "2023-02-29 12:00".parse::<dusk_time::Epoch>().unwrap_err();
/// assert_eq!(error.to_string(), "the day must be from 1 to 28 in that month, at byte 8");
/// assert_eq!(error.position(), Some(8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateError {
    problem: Problem,
    position: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Year,
    Month,
    /// It holds the length of the month.
    Day(u8),
    Hours,
    Minutes,
    Seconds,
    Zone,
    Expected(&'static str),
}

impl DateError {
    pub(super) const fn new(problem: Problem) -> Self {
        Self {
            problem,
            position: None,
        }
    }

    pub(super) const fn at(self, position: usize) -> Self {
        Self {
            position: Some(position),
            ..self
        }
    }

    pub(super) const fn problem(&self) -> Problem {
        self.problem
    }

    /// Where the mistake is, in bytes from the start of the text. `None` if there was no text.
    pub const fn position(&self) -> Option<usize> {
        self.position
    }
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem {
            Problem::Year => f.write_str("the year must be from -9999 to 9999"),
            Problem::Month => f.write_str("the month must be from 1 to 12"),
            Problem::Day(last) => write!(f, "the day must be from 1 to {last} in that month"),
            Problem::Hours => f.write_str("the hours must be from 0 to 23"),
            Problem::Minutes => f.write_str("the minutes must be from 0 to 59"),
            Problem::Seconds => f.write_str("the seconds must be from 0 to 59"),
            Problem::Zone => {
                f.write_str("the zone must have under 26 hours, and under 60 minutes and seconds")
            }
            Problem::Expected(what) => write!(f, "expected {what}"),
        }?;
        match self.position {
            Some(position) => write!(f, ", at byte {position}"),
            None => Ok(()),
        }
    }
}

impl core::error::Error for DateError {}

impl From<DateError> for ClockError {
    fn from(_: DateError) -> Self {
        Self::OutOfRange
    }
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
