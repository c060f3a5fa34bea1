use super::{Clock, TickSource, mask};
use crate::exact::fraction::divide;
use crate::{Rate, Span, Ticks};

/// Real time: what a platform's counter has measured, through wraps, stalls and steps back.
///
/// Call [`tick`](Self::tick) once a frame, and at least once in each wrap period of the counter.
/// A reading that is lower than the last is taken as:
///
/// - jitter, if it is behind by at most 1/4 s (or 16 ticks) and 1/256 of the counter's range: no
///   time passes until the counter catches up;
/// - a counter that was set back, if a wrap would mean a gap of over 1024 s and over half of the
///   range: no time passes, and counting goes on from there;
/// - otherwise, a wrap.
///
/// ```
/// use dusk_time::{ManualClock, RealClock, Span, hz};
///
/// let counter = ManualClock::new(hz!(1000)).with_bits(32);
/// counter.set_ticks(0xFFFF_FFF0);
/// let mut real = RealClock::new(&counter);
///
/// counter.set_ticks(0x10);
/// assert_eq!(real.tick().span(), Span::from_millis(32));
/// ```
#[derive(Clone, Debug)]
pub struct RealClock<C> {
    clock: C,
    rate: Rate,
    last: u64,
    total: u64,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Counting,
    /// `last` is good, but the reading after it failed.
    Interrupted,
    /// There is no good reading to count from.
    Unanchored,
    /// The rate is unknown, so the counter is never read.
    Stopped,
}

impl<C: Clock> RealClock<C> {
    /// Starts the counter and takes the first reading.
    #[inline(always)]
    pub fn new(clock: C) -> Self
    where
        C: TickSource,
    {
        let mut real = Self::stopped(clock);
        if let Some(rate) = real.clock.start() {
            real.rate = rate;
            real.anchor();
        }
        real
    }

    pub(crate) const fn stopped(clock: C) -> Self {
        Self {
            clock,
            rate: Rate::NANOSECONDS,
            last: 0,
            total: 0,
            state: State::Stopped,
        }
    }

    /// Reads the counter, and returns the time since the last reading.
    ///
    /// A failed reading gives 0, and the next good one makes up for it.
    #[inline(always)]
    pub fn tick(&mut self) -> Ticks {
        let count = if matches!(self.state, State::Counting | State::Interrupted) {
            self.measure()
        } else {
            self.resync();
            0
        };
        // Wraps only after 58 years at 10 GHz, or on readings that are nonsense.
        self.total = self.total.wrapping_add(count);
        Ticks::new(count, self.rate)
    }

    #[inline(always)]
    fn measure(&mut self) -> u64 {
        let Some(reading) = self.clock.ticks() else {
            self.state = State::Interrupted;
            return 0;
        };
        self.state = State::Counting;
        let mask = mask(self.clock.bits());
        let ahead = reading.wrapping_sub(self.last) & mask;
        if ahead > mask >> 1 {
            return self.measure_ambiguous(ahead);
        }
        self.last = reading;
        ahead
    }

    /// A reading that is over half of the range ahead is also a shorter way behind.
    #[cold]
    #[inline(never)]
    fn measure_ambiguous(&mut self, ahead: u64) -> u64 {
        let mask = mask(self.clock.bits());
        let behind = ahead.wrapping_neg() & mask;
        let (hertz, _) = divide(self.rate.numerator(), self.rate.denominator());
        if behind <= mask >> 8 && (behind <= hertz >> 2 || behind <= 16) {
            return 0;
        }
        self.last = self.last.wrapping_add(ahead);
        if ahead >> 10 > hertz { 0 } else { ahead }
    }

    /// Forgets the time since the last reading. Call it after loading, or on waking from sleep.
    #[cold]
    pub fn resync(&mut self) {
        if self.state != State::Stopped {
            self.anchor();
        }
    }

    #[inline(always)]
    fn anchor(&mut self) {
        (self.last, self.state) = match self.clock.ticks() {
            Some(reading) => (reading, State::Counting),
            None => (0, State::Unanchored),
        };
    }

    /// All the time that [`tick`](Self::tick) has returned.
    pub const fn elapsed(&self) -> Span {
        self.total().span()
    }

    /// Whether the counter failed to start, or its latest reading failed.
    pub const fn failed(&self) -> bool {
        !matches!(self.state, State::Counting)
    }

    /// The clock that this reads.
    pub const fn clock(&self) -> &C {
        &self.clock
    }

    pub(crate) const fn total(&self) -> Ticks {
        Ticks::new(self.total, self.rate)
    }

    pub(crate) const fn rate(&self) -> Rate {
        self.rate
    }
}
