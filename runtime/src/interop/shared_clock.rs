use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::recording::Recording;
use crate::clock::{ManualClock, TickSource};
use crate::date::Epoch;
use crate::units::{Rate, Ticks};

/// A [`ManualClock`] that threads can share. It needs the feature `std`.
///
/// Lend it by reference, put it in an `Arc`, or make it a `static`. Sleeping on it advances it for
/// every thread, and doesn't block.
///
/// ```
/// use dusk_time::{ManualClock, RealClock, SharedClock, Span, hz};
///
/// static CLOCK: SharedClock = SharedClock::new(ManualClock::new(hz!(1000)));
///
/// let mut real = RealClock::new(&CLOCK);
/// std::thread::spawn(|| CLOCK.advance(Span::from_millis(16))).join().unwrap();
/// assert_eq!(real.tick().span(), Span::from_millis(16));
/// ```
#[derive(Debug)]
pub struct SharedClock(Mutex<ManualClock>);

impl SharedClock {
    /// Shares this clock, with its rate, width, reading and date.
    pub const fn new(clock: ManualClock) -> Self {
        Self(Mutex::new(clock))
    }

    /// Moves the counter and the date together. Parts of a tick carry over.
    pub fn advance(&self, length: impl Into<Ticks>) {
        let length = length.into();
        self.lock().advance(length);
    }

    /// Sets the counter, and leaves the date alone.
    pub fn set_ticks(&self, reading: u64) {
        self.lock().set_ticks(reading);
    }

    /// Sets the date and zone, and leaves the counter alone.
    pub fn set_date(&self, date: Epoch) {
        self.lock().set_date(date);
    }

    /// Sets the display's rate, as a change of video mode does.
    pub fn set_refresh_rate(&self, rate: Option<Rate>) {
        self.lock().set_refresh_rate(rate);
    }

    /// Makes readings of the counter and the date fail, or work again.
    pub fn set_failing(&self, failing: bool) {
        self.lock().set_failing(failing);
    }

    /// No caller's code runs under the lock, so it is never left half changed.
    fn lock(&self) -> MutexGuard<'_, ManualClock> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

forward_clock!(impl[] for SharedClock, |shared| &*shared.lock(), |_| Recording::None);

impl TickSource for SharedClock {}
