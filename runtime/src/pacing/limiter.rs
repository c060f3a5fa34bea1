use crate::clock::mask;
use crate::exact::Grains;
use crate::{Rate, RealClock, Span, TickSource};

const EQUAL_READINGS_BEFORE_GIVING_UP: u32 = 1_000_000;
/// A coarse counter can stand for that many quick readings, so the last are a millisecond apart.
const SLOW_READINGS: u32 = 64;

/// What a [`Limiter`] does after a frame has missed its deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AfterMiss {
    /// Gives up the deadlines that have passed, and keeps to the same beat.
    #[default]
    Skip,
    /// Keeps every deadline, so frames run unlimited until they have caught up.
    Burst,
    /// Starts a new beat from now.
    Delay,
}

/// How a [`Limiter::wait`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waited {
    /// It waited for the deadline.
    OnTime,
    /// The deadline had passed already.
    Missed,
    /// The counter gave 1,000,000 equal or failed readings in a row.
    ClockStalled,
}

/// Holds frames to a rate. Its deadlines are absolute, so a late wake-up doesn't add up.
///
/// It sleeps through the platform's sleep hook, and spins for the last part, or for all of the wait
/// if there is no hook. When recording, give it the platform and not the recorder.
///
/// ```
/// use dusk_time::{Clock, Limiter, ManualClock, Span, hz};
///
/// let clock = ManualClock::new(hz!(1000)).with_read_cost(Span::from_micros(50));
/// let mut limiter = Limiter::new(&clock, hz!(60));
/// for _ in 0..60 {
///     limiter.wait();
/// }
/// assert_eq!(clock.ticks(), Some(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Limiter<C> {
    real: RealClock<C>,
    rate: Rate,
    /// Since the limiter was made.
    deadline: Grains,
    spin: Grains,
    after_miss: AfterMiss,
}

compare_state!(Limiter {
    real,
    rate,
    deadline,
    spin,
    after_miss
});

impl<C: TickSource> Limiter<C> {
    /// The first deadline is one period from now.
    pub fn new(clock: C, rate: Rate) -> Self {
        Self {
            real: RealClock::new(clock),
            rate,
            deadline: rate.cycle,
            spin: Span::from_micros(125).grains(),
            after_miss: AfterMiss::default(),
        }
    }

    /// Sets how long before a deadline the sleep ends: by default, 125 µs. Give more where sleeps
    /// are coarse, and 0 to save power.
    #[must_use]
    pub fn with_spin(mut self, spin: Span) -> Self {
        self.spin = spin.grains();
        self
    }

    /// Sets what follows a missed deadline: by default, [`AfterMiss::Skip`].
    #[must_use]
    pub const fn with_after_miss(mut self, after_miss: AfterMiss) -> Self {
        self.after_miss = after_miss;
        self
    }

    /// Waits for the next deadline.
    pub fn wait(&mut self) -> Waited {
        self.real.count();
        let late = self.now().minus(self.deadline);
        if late.units() == 0 {
            return self.wait_for_deadline();
        }
        let period = self.rate.cycle;
        self.deadline = match self.after_miss {
            AfterMiss::Skip => self.now().minus(late.split(period).1),
            AfterMiss::Burst => self.deadline,
            AfterMiss::Delay => self.now(),
        }
        .plus(period);
        Waited::Missed
    }

    fn wait_for_deadline(&mut self) -> Waited {
        // All the arithmetic comes first, since work after the deadline would make it late.
        let counter = *self.real.rate();
        // A longer sleep could hide a wrap of the counter.
        let longest_sleep = counter.rough_length_of((mask(self.real.clock().bits()) >> 2).max(1));

        let mut equal_readings = 0;
        loop {
            let left = self.deadline.minus(self.now());
            if left.plus(Grains::UNIT) < counter.cycle {
                break;
            }
            // A sleep that the counter didn't show is not repeated, or giving up would take hours.
            if left > self.spin && equal_readings == 0 {
                let sleep = left.minus(self.spin).min(longest_sleep);
                self.real.clock().sleep(Span::from_grains(sleep));
            } else if equal_readings >= EQUAL_READINGS_BEFORE_GIVING_UP - SLOW_READINGS {
                self.real.clock().sleep(Span::from_millis(1));
            }
            equal_readings = match self.real.count() {
                0 => equal_readings + 1,
                _ => 0,
            };
            if equal_readings == EQUAL_READINGS_BEFORE_GIVING_UP {
                return Waited::ClockStalled;
            }
        }
        self.deadline = self.deadline.plus(self.rate.cycle);
        Waited::OnTime
    }

    /// Starts a new beat from now. Call it after loading, or on waking.
    pub fn resync(&mut self) {
        self.real.resync();
        self.deadline = self.now().plus(self.rate.cycle);
    }

    /// Changes the rate, and starts a new beat from now.
    pub fn set_rate(&mut self, rate: Rate) {
        if rate != self.rate {
            self.rate = rate;
            self.resync();
        }
    }

    const fn now(&self) -> Grains {
        self.real.rate().rough_length_of(self.real.total())
    }
}
