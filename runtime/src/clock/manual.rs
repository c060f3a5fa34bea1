use core::cell::Cell;

use super::{Clock, TickSource, mask};
use crate::date::{ClockError, Epoch};
use crate::exact::{Countdown, Grains};
use crate::units::{Rate, Span, Ticks};

/// A clock that moves only when told to, for tests.
///
/// Lend it by reference, and keep moving it while it is lent. Sleeping on it advances it.
///
/// ```
/// use dusk_time::{Epoch, ManualClock, Span, Time, hz};
///
/// let clock = ManualClock::new(hz!(1_000_000));
/// clock.set_date(Epoch::from_unix(1_700_000_000, 0)?);
/// let mut time = Time::dynamic_with(&clock);
///
/// clock.advance(Span::from_secs(10));
/// time.update();
/// assert_eq!(time.dynamic_delta(), Span::from_secs(10));
/// assert_eq!(Epoch::read(&clock)?.unix_seconds(), 1_700_000_010);
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ManualClock {
    rate: Rate,
    bits: u32,
    read_cost: Span,
    reading: Cell<u64>,
    next_tick: Cell<Countdown>,
    /// The date that was set, and the time since.
    date: Cell<Option<(Epoch, Grains)>>,
    failing: Cell<bool>,
    refresh_rate: Cell<Option<Rate>>,
}

impl ManualClock {
    /// A 64-bit counter at 0, with no date and no display.
    pub const fn new(rate: Rate) -> Self {
        Self {
            rate,
            bits: 64,
            read_cost: Span::ZERO,
            reading: Cell::new(0),
            next_tick: Cell::new(Countdown::new(rate.cycle)),
            date: Cell::new(None),
            failing: Cell::new(false),
            refresh_rate: Cell::new(None),
        }
    }

    /// Makes the counter wrap after `bits` bits. A width outside 1 to 64 means 64.
    #[must_use]
    pub const fn with_bits(mut self, bits: u32) -> Self {
        self.bits = mask(bits).count_ones();
        self
    }

    /// Makes each reading of the counter take time, so that code which spins on it ends.
    #[must_use]
    pub const fn with_read_cost(mut self, cost: Span) -> Self {
        self.read_cost = cost;
        self
    }

    /// Moves the counter and the date. Parts of a tick carry over.
    pub fn advance(&self, length: impl Into<Ticks>) {
        let (length, mut next_tick) = (length.into().grains(), self.next_tick.get());
        let ticks = next_tick.advance(length, &self.rate.cycle);
        self.set_ticks(self.reading.get().wrapping_add(ticks));
        self.next_tick.set(next_tick);
        if let Some((date, since)) = self.date.get() {
            self.date.set(Some((date, since.plus(length))));
        }
    }

    /// Sets the counter, and leaves the date alone.
    pub fn set_ticks(&self, reading: u64) {
        self.reading.set(reading);
    }

    /// Sets the date and zone, and leaves the counter alone.
    pub fn set_date(&self, date: Epoch) {
        self.date.set(Some((date, Grains::ZERO)));
    }

    /// Sets the display's rate, as a change of video mode does.
    pub fn set_refresh_rate(&self, rate: Option<Rate>) {
        self.refresh_rate.set(rate);
    }

    /// Makes readings of the counter and the date fail, or work again.
    pub fn set_failing(&self, failing: bool) {
        self.failing.set(failing);
    }
}

impl Clock for ManualClock {
    fn start(&self) -> Option<Rate> {
        Some(self.rate)
    }

    fn bits(&self) -> u32 {
        self.bits
    }

    fn ticks(&self) -> Option<u64> {
        if self.read_cost != Span::ZERO {
            self.advance(self.read_cost);
        }
        (!self.failing.get()).then_some(self.reading.get() & mask(self.bits))
    }

    fn refresh_rate(&self) -> Option<Rate> {
        self.refresh_rate.get()
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        if self.failing.get() {
            return Err(ClockError::Failed);
        }
        let (date, since) = self.date.get().ok_or(ClockError::Missing)?;
        date.later_by(Span::from_grains(since))
    }

    fn sleep(&self, span: Span) {
        self.advance(span);
    }
}

impl TickSource for ManualClock {}
