//! Comparing, subtracting and moving dates.

use core::cmp::Ordering;
use core::time::Duration;

use super::calendar::{SECONDS_PER_DAY, day_and_second};
use super::{ClockError, Epoch};
use crate::units::Span;

pub(super) const SECOND: u32 = 1_000_000_000;

/// The whole seconds of a span, and the nanoseconds after them, for the price of one division.
pub(super) const fn seconds_and_nanos(span: Span) -> (u64, u32) {
    let seconds = span.as_secs();
    let whole = (seconds as u32).wrapping_mul(SECOND);
    (seconds, (span.as_nanos() as u32).wrapping_sub(whole))
}

impl Epoch {
    /// Orders two instants, whatever their zones. An unknown zone counts as UTC.
    ///
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let paris: Epoch = "2024-03-01T09:00+01:00".parse()?;
    /// let tokyo: Epoch = "2024-03-01T12:00+09:00".parse()?;
    /// let mut saves = [paris, tokyo];
    /// saves.sort_by(Epoch::cmp_instant);
    /// assert_eq!(saves, [tokyo, paris]);
    /// # Ok::<(), dusk_time::DateError>(())
    /// ```
    pub const fn cmp_instant(&self, other: &Self) -> Ordering {
        match self.floored_difference(other) {
            (..0, _) => Ordering::Less,
            (0, 0) => Ordering::Equal,
            _ => Ordering::Greater,
        }
    }

    /// Whether two readings are of one instant. Unlike `==`, it doesn't ask for the same zone.
    ///
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let london: Epoch = "2024-03-01T03:00Z".parse()?;
    /// let tokyo: Epoch = "2024-03-01T12:00+09:00".parse()?;
    /// assert!(london.is_same_instant(tokyo) && london != tokyo);
    /// # Ok::<(), dusk_time::DateError>(())
    /// ```
    pub const fn is_same_instant(&self, other: Self) -> bool {
        self.cmp_instant(&other).is_eq()
    }

    /// Whether this instant comes before the other, whatever their zones.
    pub const fn is_before(&self, other: Self) -> bool {
        self.cmp_instant(&other).is_lt()
    }

    /// The whole seconds from another instant to this one; negative if the other is later.
    ///
    /// A part of a second is dropped, in either direction. An unknown zone counts as UTC.
    ///
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let saved: Epoch = "2024-03-31T01:30+01:00".parse()?;
    /// let now: Epoch = "2024-03-31T03:30+02:00".parse()?; // Summer time has begun.
    /// assert_eq!(now.seconds_since(saved), 3600);
    /// assert_eq!(saved.seconds_since(now), -3600);
    /// # Ok::<(), dusk_time::DateError>(())
    /// ```
    pub const fn seconds_since(&self, earlier: Self) -> i64 {
        let (seconds, nanos) = self.floored_difference(&earlier);
        seconds + (seconds < 0 && nanos != 0) as i64
    }

    /// The exact time from an earlier instant to this one, or `None` if that instant is later.
    ///
    /// It is a `Duration` because dates can be further apart than a [`Span`] is long.
    ///
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let saved: Epoch = "2024-03-01T09:00Z".parse()?;
    /// let now: Epoch = "2024-03-01T09:05Z".parse()?;
    /// assert_eq!(now.duration_since(saved).map(|it| it.as_secs()), Some(300));
    /// assert_eq!(saved.duration_since(now), None);
    /// # Ok::<(), dusk_time::DateError>(())
    /// ```
    pub const fn duration_since(&self, earlier: Self) -> Option<Duration> {
        match self.floored_difference(&earlier) {
            (seconds @ 0.., nanos @ ..SECOND) => Some(Duration::new(seconds as u64, nanos)),
            _ => None,
        }
    }

    /// Seconds, rounded down, and the nanoseconds after them.
    const fn floored_difference(&self, earlier: &Self) -> (i64, u32) {
        let seconds = self.unix_seconds() - earlier.unix_seconds();
        match self.subsec_nanos().overflowing_sub(earlier.subsec_nanos()) {
            (nanos, false) => (seconds, nanos),
            (nanos, true) => (seconds - 1, nanos.wrapping_add(SECOND)),
        }
    }

    /// The days from another reading's local date to this one's: 0 for today, 1 for yesterday, and
    /// negative if the other date is later.
    ///
    /// Each date is taken in its own zone, and the times of day don't count.
    ///
    /// ```
    /// use dusk_time::Epoch;
    ///
    /// let saved = Epoch::from_fields(2024, 2, 28, 23, 59, 0)?;
    /// let now = Epoch::from_fields(2024, 3, 1, 0, 1, 0)?;
    /// assert_eq!(now.days_since(saved), 2);
    /// # Ok::<(), dusk_time::DateError>(())
    /// ```
    pub const fn days_since(&self, earlier: Self) -> i64 {
        (self.local_days() - earlier.local_days()) as i64
    }

    /// The local date as one number, which is 0 on 1 January 1970 and grows by 1 at each midnight.
    pub const fn local_days(&self) -> i32 {
        day_and_second(self.local_seconds()).0
    }

    /// The start of this local date, with the same offset from UTC.
    ///
    /// If the clocks have changed since midnight, the real midnight had another offset, which only
    /// a zone database knows.
    ///
    /// ```
    /// let now: dusk_time::Epoch = "2024-02-29T21:30:00-05:00".parse()?;
    /// let tomorrow = now.midnight().add_days(1)?;
    /// assert_eq!(tomorrow.to_string(), "2024-03-01T00:00:00-05:00");
    /// assert_eq!(tomorrow.seconds_since(now), 9000);
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    #[must_use]
    pub const fn midnight(&self) -> Self {
        let seconds = self.local_seconds() - day_and_second(self.local_seconds()).1 as i64;
        Self::in_range(seconds, 0, self.zone_seconds(), self.is_local_clock())
    }

    /// The date that many seconds later, or earlier if they are negative, with the same offset
    /// from UTC.
    ///
    /// # Errors
    /// If that date is out of range.
    ///
    /// # Examples
    /// ```
    /// let planted = dusk_time::Epoch::from_fields(2023, 12, 31, 22, 0, 0)?;
    /// assert_eq!(planted.add_seconds(3 * 3600)?.to_string(), "2024-01-01T01:00:00");
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    pub const fn add_seconds(&self, seconds: i64) -> Result<Self, ClockError> {
        self.moved(seconds, self.subsec_nanos())
    }

    /// The same local time that many days later, or earlier if they are negative, with the same
    /// offset from UTC.
    ///
    /// # Errors
    /// If that date is out of range.
    pub const fn add_days(&self, days: i64) -> Result<Self, ClockError> {
        if days.unsigned_abs() > i32::MAX as u64 {
            return Err(ClockError::OutOfRange);
        }
        self.add_seconds(days * SECONDS_PER_DAY as i64)
    }

    pub(crate) const fn later_by(self, span: Span) -> Result<Self, ClockError> {
        let (seconds, nanos) = seconds_and_nanos(span);
        match self.subsec_nanos() + nanos {
            nanos @ ..SECOND => self.moved(seconds as i64, nanos),
            nanos => self.moved(seconds as i64 + 1, nanos - SECOND),
        }
    }

    const fn moved(&self, seconds: i64, nanos: u32) -> Result<Self, ClockError> {
        match self.local_seconds().checked_add(seconds) {
            Some(local) => Self::new(local, nanos, self.zone_seconds(), self.is_local_clock()),
            None => Err(ClockError::OutOfRange),
        }
    }
}
