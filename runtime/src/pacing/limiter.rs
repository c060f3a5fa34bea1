use super::Cap;
use crate::clock::{RealClock, TickSource};
use crate::units::{Rate, Span};

/// What a [`Limiter`] does after a frame has missed its deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AfterMiss {
    /// Gives up the deadlines that have passed, and keeps to the same beat. Those that were missed
    /// only because a sleep ended late are still kept.
    #[default]
    Skip,
    /// Keeps every deadline, so frames run unlimited until they have caught up, however long the
    /// machine was asleep. A server wants a [`GameLoop`](crate::GameLoop) with a frame cap, which
    /// makes up a hitch and drops a long sleep.
    Burst,
    /// Starts a new beat from now, so that no frame is short.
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
    /// The counter gave at least 1,000,000 equal or failed readings in a row.
    ClockStalled,
}

/// Holds frames to a rate. Its deadlines are absolute, so a late wake-up doesn't add up.
///
/// It sleeps through the platform's sleep hook, and spins for the last part, or for all of the wait
/// if there is no hook. Where sleeps keep ending late, it learns by how much and spins for that much
/// longer, so it holds any rate. When recording, give it the platform and not the recorder.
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
    cap: Cap,
}

compare_state!(Limiter { real, cap });

impl<C: TickSource> Limiter<C> {
    /// The first deadline is one period from now.
    pub fn new(clock: C, rate: Rate) -> Self {
        let real = RealClock::new(clock);
        let cap = Cap::new(rate, real.total());
        Self { real, cap }
    }

    /// Sets how long before a deadline the limiter stops sleeping and starts to spin.
    ///
    /// The default is 125 µs, and the limiter adds to that where sleeps end late. With 0 it sleeps
    /// for the whole wait, which saves power, but frames are then only as even as the system's
    /// sleeps.
    #[must_use]
    pub fn with_spin(mut self, spin: Span) -> Self {
        self.cap.spin = spin.grains();
        self
    }

    /// Sets what follows a missed deadline: by default, [`AfterMiss::Skip`].
    #[must_use]
    pub const fn with_after_miss(mut self, after_miss: AfterMiss) -> Self {
        self.cap.after_miss = after_miss;
        self
    }

    /// Waits for the next deadline.
    pub fn wait(&mut self) -> Waited {
        self.cap.wait(&mut self.real)
    }

    /// How far off the next deadline is, or 0 if it has come, for a host that does the waiting.
    ///
    /// ```
    /// use dusk_time::{Limiter, ManualClock, hz};
    ///
    /// let clock = ManualClock::new(hz!(1_000_000));
    /// let mut limiter = Limiter::new(&clock, hz!(50));
    /// assert!(!limiter.poll());
    ///
    /// // With winit, this is `ControlFlow::wait_duration`.
    /// clock.advance(limiter.until_deadline());
    /// assert!(limiter.poll());
    /// ```
    pub fn until_deadline(&mut self) -> Span {
        self.cap.until_deadline(&mut self.real)
    }

    /// Whether the deadline has come. If so, it moves on to the next, as `wait` does. It never waits.
    ///
    /// If it is called on a steady beat, as from a display's callback, the call that is nearest to
    /// each deadline takes it, and the rate gives way to that beat by up to 0.2%. A cap of 30 then
    /// takes every second callback at 59.94 Hz. A host that asks
    /// [`until_deadline`](Self::until_deadline) gets the exact rate.
    pub fn poll(&mut self) -> bool {
        self.cap.poll(&mut self.real)
    }

    /// Starts a new beat from now. Call it after loading, or on waking.
    pub fn resync(&mut self) {
        self.restart(self.cap.rate());
    }

    /// Changes the rate, and starts a new beat from now.
    pub fn set_rate(&mut self, rate: Rate) {
        if rate != self.cap.rate() {
            self.restart(rate);
        }
    }

    fn restart(&mut self, rate: Rate) {
        self.real.resync();
        self.cap.restart(rate, self.real.total());
    }
}
