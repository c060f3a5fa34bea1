use crate::exact::Accumulator;
use crate::{Rate, RealClock, Span, TickSource, Ticks};

const EQUAL_READINGS_BEFORE_GIVING_UP: u32 = 1_000_000;
/// A coarse counter can stand for that many quick readings, so the last are a millisecond apart.
const SLOW_READINGS: u32 = 64;

/// What a [`Limiter`] does after a frame has missed its deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    to_ticks: Accumulator,
    /// In ticks since the limiter was made.
    deadline: u64,
    spin: u64,
    after_miss: AfterMiss,
}

impl<C: TickSource> Limiter<C> {
    /// The first deadline is one period from now.
    pub fn new(clock: C, rate: Rate) -> Self {
        let real = RealClock::new(clock);
        let mut to_ticks = Accumulator::new(rate, real.rate());
        let limiter = Self {
            deadline: to_ticks.add(1),
            real,
            rate,
            to_ticks,
            spin: 0,
            after_miss: AfterMiss::default(),
        };
        limiter.with_spin(Span::from_micros(125))
    }

    /// Sets how long before a deadline the sleep ends: by default, 125 µs. Give more where sleeps
    /// are coarse, and 0 to save power.
    #[must_use]
    pub fn with_spin(mut self, spin: Span) -> Self {
        self.spin = Ticks::from(spin).count_at(self.real.rate());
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
        self.real.tick();
        let Some(late @ 1..) = self.now().checked_sub(self.deadline) else {
            return self.wait_for_deadline();
        };
        match self.after_miss {
            AfterMiss::Skip => {
                let passed = Ticks::new(late, self.real.rate()).count_at(self.rate);
                self.move_deadline(passed.saturating_add(1));
            }
            AfterMiss::Burst => self.move_deadline(1),
            AfterMiss::Delay => self.start_beat(),
        }
        Waited::Missed
    }

    fn wait_for_deadline(&mut self) -> Waited {
        // The next deadline is worked out first, since work after this one would make it late.
        let (deadline, to_ticks) = (self.deadline, self.to_ticks);
        self.move_deadline(1);

        let mut equal_readings = 0;
        while let Some(left @ 1..) = deadline.checked_sub(self.now()) {
            // A sleep that the counter didn't show is not repeated, or giving up would take hours.
            if left > self.spin && equal_readings == 0 {
                let sleep = Ticks::new(left - self.spin, self.real.rate());
                self.real.clock().sleep(sleep.span());
            } else if equal_readings >= EQUAL_READINGS_BEFORE_GIVING_UP - SLOW_READINGS {
                self.real.clock().sleep(Span::from_millis(1));
            }
            equal_readings = match self.real.tick().count() {
                0 => equal_readings + 1,
                _ => 0,
            };
            if equal_readings == EQUAL_READINGS_BEFORE_GIVING_UP {
                (self.deadline, self.to_ticks) = (deadline, to_ticks);
                return Waited::ClockStalled;
            }
        }
        Waited::OnTime
    }

    /// Starts a new beat from now. Call it after loading, or on waking.
    pub fn resync(&mut self) {
        self.real.resync();
        self.start_beat();
    }

    /// Changes the rate, and starts a new beat from now.
    pub fn set_rate(&mut self, rate: Rate) {
        if rate != self.rate {
            self.rate = rate;
            self.to_ticks = Accumulator::new(rate, self.real.rate());
            self.resync();
        }
    }

    fn start_beat(&mut self) {
        self.deadline = self.now();
        self.to_ticks.clear();
        self.move_deadline(1);
    }

    fn move_deadline(&mut self, periods: u64) {
        self.deadline = self.deadline.saturating_add(self.to_ticks.add(periods));
    }

    const fn now(&self) -> u64 {
        self.real.total().count()
    }
}
