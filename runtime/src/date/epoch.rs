use core::hash::{Hash, Hasher};

use super::calendar::{FIRST_SECOND, LAST_SECOND, days_in_month};
use super::error::{DateError, Problem};
use super::{ClockError, DateTime, Formatted, Weekday};
use crate::units::NANOS_PER_SECOND;

/// No zone has been this far from UTC; a reading beyond it is garbage.
const LARGEST_ZONE: u32 = 26 * 3600 - 1;

/// One reading of the calendar clock, with the zone at that instant.
///
/// The calendar fields and the text are in local time. Where the zone is unknown, local time and
/// Unix time are the same number.
///
/// `==` asks whether two readings are alike in every way, their zones included. To compare instants,
/// use [`is_same_instant`](Self::is_same_instant), [`is_before`](Self::is_before) or
/// [`cmp_instant`](Self::cmp_instant). `Display` writes RFC 3339, and `parse` reads it.
///
/// ```
/// use dusk_time::{Epoch, Weekday};
///
/// let date = Epoch::from_unix(1_700_000_000, 0)?.with_zone(2 * 3600)?;
/// assert_eq!(date.format("%F %T %z").to_string(), "2023-11-15 00:13:20 +0200");
/// assert_eq!((date.day(), date.weekday()), (15, Weekday::Wednesday));
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Epoch {
    local_seconds: i64,
    nanos: u32,
    zone: Option<i32>,
    local_clock: bool,
}

/// A derived hash would take an `isize`, which differs between peers.
impl Hash for Epoch {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.local_seconds, self.nanos, self.local_clock).hash(state);
        (self.zone.is_some(), self.zone.unwrap_or_default()).hash(state);
    }
}

impl Epoch {
    /// The date at a Unix time, in an unknown zone. The nanoseconds count forwards from `seconds`.
    ///
    /// # Errors
    /// If the date is out of range, or `nanos` is a second or more.
    ///
    /// # Examples
    /// ```
    /// let date = dusk_time::Epoch::from_unix(-1, 500_000_000)?;
    /// assert_eq!(date.to_string(), "1969-12-31T23:59:59.5");
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    #[inline]
    pub const fn from_unix(seconds: i64, nanos: u32) -> Result<Self, ClockError> {
        Self::new(seconds, nanos, None, false)
    }

    /// The date on a clock that shows local time, counted from 1970 on that clock.
    ///
    /// # Errors
    /// As for [`from_unix`](Self::from_unix).
    #[inline]
    pub const fn from_local(seconds: i64, nanos: u32) -> Result<Self, ClockError> {
        Self::new(seconds, nanos, None, true)
    }

    /// The date that a calendar and a clock on the wall show: local time, in an unknown zone.
    ///
    /// # Errors
    /// If there is no such date. The error names the first field that is wrong.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let launch = Epoch::from_fields(2024, 2, 29, 23, 45, 59)?.with_zone(9 * 3600)?;
    /// assert_eq!(launch.to_string(), "2024-02-29T23:45:59+09:00");
    /// assert!(Epoch::from_fields(2023, 2, 29, 0, 0, 0).is_err());
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    pub const fn from_fields(
        year: i32,
        month: u8,
        day: u8,
        hours: u8,
        minutes: u8,
        seconds: u8,
    ) -> Result<Self, DateError> {
        let problem = if year.unsigned_abs() > 9999 {
            Problem::Year
        } else if month < 1 || month > 12 {
            Problem::Month
        } else if day < 1 || day > days_in_month(year, month) {
            Problem::Day(days_in_month(year, month))
        } else if hours > 23 {
            Problem::Hours
        } else if minutes > 59 {
            Problem::Minutes
        } else if seconds > 59 {
            Problem::Seconds
        } else {
            let fields = DateTime {
                year,
                month,
                day,
                hours,
                minutes,
                seconds,
            };
            return Ok(Self::in_range(fields.seconds_from_1970(), 0, None, true));
        };
        Err(DateError::new(problem))
    }

    /// As [`new`](Self::new), for values that are known to be in range.
    #[inline]
    pub(crate) const fn in_range(
        local_seconds: i64,
        nanos: u32,
        zone: Option<i32>,
        local_clock: bool,
    ) -> Self {
        Self {
            local_seconds,
            nanos,
            zone,
            local_clock,
        }
    }

    #[inline]
    pub(crate) const fn new(
        local_seconds: i64,
        nanos: u32,
        zone: Option<i32>,
        local_clock: bool,
    ) -> Result<Self, ClockError> {
        if matches!(zone, Some(zone) if zone.unsigned_abs() > LARGEST_ZONE) {
            return Err(ClockError::OutOfRange);
        }
        match (local_seconds, nanos as u64) {
            (FIRST_SECOND..=LAST_SECOND, ..NANOS_PER_SECOND) => {
                Ok(Self::in_range(local_seconds, nanos, zone, local_clock))
            }
            _ => Err(ClockError::OutOfRange),
        }
    }

    /// Sets the zone, in seconds east of UTC.
    ///
    /// A date that was made from local time keeps its local time, so its instant changes. Any other
    /// date keeps its instant, so its local time changes.
    ///
    /// # Errors
    /// If the zone, or the local date in it, is out of range.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let instant = Epoch::from_unix(0, 0)?.with_zone(3600)?;
    /// assert_eq!(instant.to_string(), "1970-01-01T01:00:00+01:00");
    /// let on_the_wall = Epoch::from_local(0, 0)?.with_zone(3600)?;
    /// assert_eq!(on_the_wall.to_string(), "1970-01-01T00:00:00+01:00");
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    #[inline]
    pub const fn with_zone(self, seconds_east: i32) -> Result<Self, ClockError> {
        let local = if self.local_clock {
            self.local_seconds
        } else {
            self.unix_seconds() + seconds_east as i64
        };
        Self::new(local, self.nanos, Some(seconds_east), self.local_clock)
    }

    /// As `with_zone`, but a zone that failed or is garbage leaves the date as it is.
    #[inline]
    pub(crate) fn with_reported_zone(self, seconds_east: Option<i64>) -> Result<Self, ClockError> {
        match seconds_east {
            Some(zone) if zone.unsigned_abs() <= u64::from(LARGEST_ZONE) => {
                self.with_zone(zone as i32)
            }
            _ => Ok(self),
        }
    }

    /// Whole seconds since 1970 in UTC, rounded down.
    pub const fn unix_seconds(&self) -> i64 {
        self.local_seconds - self.zone_or_zero() as i64
    }

    /// Whole seconds since 1970 in local time, rounded down.
    pub const fn local_seconds(&self) -> i64 {
        self.local_seconds
    }

    /// Nanoseconds since the whole second.
    pub const fn subsec_nanos(&self) -> u32 {
        self.nanos
    }

    /// The zone in seconds east of UTC, if the platform knows it.
    pub const fn zone_seconds(&self) -> Option<i32> {
        self.zone
    }

    pub(super) const fn zone_or_zero(&self) -> i32 {
        match self.zone {
            Some(zone) => zone,
            None => 0,
        }
    }

    /// Whether the date came from a clock that shows local time. If it did and its zone is unknown,
    /// its Unix time is wrong by the zone's offset.
    pub const fn is_local_clock(&self) -> bool {
        self.local_clock
    }

    /// Unix time with its fraction.
    pub const fn time(&self) -> f64 {
        self.unix_seconds() as f64 + self.nanos as f64 / NANOS_PER_SECOND as f64
    }

    /// The zone in seconds east of UTC, or 0 if it is unknown.
    pub const fn time_zone(&self) -> f64 {
        self.zone_or_zero() as f64
    }

    /// Local time with its fraction: [`time`](Self::time) plus [`time_zone`](Self::time_zone).
    pub const fn offset_time(&self) -> f64 {
        self.local_seconds as f64 + self.nanos as f64 / NANOS_PER_SECOND as f64
    }

    /// The six calendar fields at once, which is quicker than asking for each.
    ///
    /// ```
    /// let date = dusk_time::Epoch::from_unix(1_703_462_400, 0)?.date_time();
    /// assert_eq!((date.year, date.month, date.day), (2023, 12, 25));
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    #[inline]
    pub const fn date_time(&self) -> DateTime {
        DateTime::at(self.local_seconds)
    }

    /// The year, from -9999 to 9999.
    #[inline]
    pub const fn year(&self) -> i32 {
        self.date_time().year
    }

    /// The month, from 1 to 12.
    #[inline]
    pub const fn month(&self) -> u8 {
        self.date_time().month
    }

    /// The day of the month, 1 to 31.
    #[inline]
    pub const fn day(&self) -> u8 {
        self.date_time().day
    }

    /// The hour, from 0 to 23.
    #[inline]
    pub const fn hours(&self) -> u8 {
        self.date_time().hours
    }

    /// The minute, from 0 to 59.
    #[inline]
    pub const fn minutes(&self) -> u8 {
        self.date_time().minutes
    }

    /// The second, from 0 to 59.
    #[inline]
    pub const fn seconds(&self) -> u8 {
        self.date_time().seconds
    }

    /// The day of the week.
    pub const fn weekday(&self) -> Weekday {
        Weekday::at(self.local_seconds)
    }

    /// The day of the year: 1 on 1 January, and 365 or 366 on 31 December.
    pub const fn day_of_year(&self) -> u16 {
        self.date_time().day_of_year()
    }

    /// Whether this year has a 29 February.
    pub const fn is_leap_year(&self) -> bool {
        super::is_leap_year(self.year())
    }

    /// The local time as text; [`Formatted`] lists the directives.
    ///
    /// For names, the 12-hour clock and padding, use [`strftime`](Self::strftime).
    ///
    /// ```
    /// let date = dusk_time::Epoch::from_unix(1_700_000_000, 0)?;
    /// assert_eq!(date.format("%d/%m/%Y %H:%M").to_string(), "14/11/2023 22:13");
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    pub const fn format<'a>(&self, pattern: &'a str) -> Formatted<'a> {
        Formatted::new(*self, pattern)
    }
}
