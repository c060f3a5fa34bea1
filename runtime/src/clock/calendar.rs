//! Reading the date from a clock.

use super::Clock;
use crate::date::{ClockError, Epoch};

impl Epoch {
    /// Reads a platform's clock.
    ///
    /// # Errors
    /// If the platform has no calendar clock, the clock fails, or its date is out of range.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{Epoch, dusk_platform};
    ///
    /// dusk_platform!(auto);
    ///
    /// match Epoch::now::<Platform>() {
    ///     Ok(now) => println!("It is {}", now.format("%H:%M")),
    ///     Err(error) => println!("There is no date: {error}"),
    /// }
    /// ```
    #[inline]
    pub fn now<P: Clock + Default>() -> Result<Self, ClockError> {
        P::default().now()
    }

    /// As [`now`](Self::now), for any clock value: manual, recording or replaying.
    ///
    /// # Errors
    /// As for `now`.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{Epoch, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// clock.set_date(Epoch::from_fields(2024, 12, 31, 23, 59, 59)?);
    /// clock.advance(Span::from_secs(1));
    /// assert_eq!(Epoch::read(&clock)?.year(), 2025);
    /// # Ok::<(), dusk_time::ClockError>(())
    /// ```
    #[inline]
    pub fn read<C: Clock + ?Sized>(clock: &C) -> Result<Self, ClockError> {
        clock.now()
    }
}
