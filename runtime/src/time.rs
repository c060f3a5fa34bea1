//! The engine clock: fixed steps, and real time between them.

use crate::clock::{Clock, RealClock, TickSource};
use crate::exact::{Grains, Share};
use crate::hz;
use crate::steps::Steps;
use crate::units::{Rate, Span, Ticks};

const DEFAULT_STEP: Rate = hz!(1000 / 16);

/// The Dusk engine's clock, and the smallest loop. Call [`update`](Self::update) once a frame.
///
/// It has no scale, pause or pacer. For those, use [`GameLoop`](crate::GameLoop).
///
/// In fixed mode each update is one step, and no counter is read. In dynamic mode an update
/// measures real time, and fires a step when one is due.
///
/// `update` fires at most one step, so [`time`](Self::time) runs slow when frames are longer than
/// the step. Frames at 60 Hz are longer than the default 16 ms: use a 60 Hz step, or
/// [`update_multi`](Self::update_multi).
///
/// ```
/// use dusk_time::{ManualClock, Span, Time, hz};
///
/// let clock = ManualClock::new(hz!(1000));
/// let mut time = Time::dynamic_with(&clock).with_step(hz!(50));
///
/// clock.advance(Span::from_millis(15));
/// time.update();
/// assert!(!time.stepped()); // no step yet: skip the physics
///
/// clock.advance(Span::from_millis(15));
/// time.update();
/// assert_eq!(time.time(), Span::from_millis(20));
/// assert_eq!(time.dynamic_time(), Span::from_millis(30));
/// ```
#[derive(Clone, Debug)]
// In the order that suits Thumb code, as `RealClock` is.
#[repr(C)]
pub struct Time<P> {
    dynamic: bool,
    between_steps: bool,
    step_owed: bool,
    real: RealClock<P>,
    /// In ticks of the counter.
    frame: u64,
    last_step_at: u64,
    steps: Steps,
}

compare_state!(Time {
    real,
    steps,
    frame,
    last_step_at,
    dynamic,
    between_steps,
    step_owed
});

impl<P: Clock> Time<P> {
    /// A clock that steps once in each update.
    #[inline]
    pub fn fixed() -> Self
    where
        P: Default,
    {
        Self::fixed_with(P::default())
    }

    /// A clock that measures real time, from now.
    #[inline]
    pub fn dynamic() -> Self
    where
        P: TickSource + Default,
    {
        Self::dynamic_with(P::default())
    }

    /// As [`fixed`](Self::fixed), but takes the clock as a value.
    ///
    /// ```
    /// use dusk_time::{ManualClock, Span, Time, hz};
    ///
    /// let mut time = Time::fixed_with(ManualClock::new(hz!(1000)));
    /// time.update();
    /// time.update();
    /// assert_eq!(time.time(), Span::from_millis(32));
    /// ```
    #[inline]
    pub const fn fixed_with(clock: P) -> Self {
        Self::new(RealClock::stopped(clock), false)
    }

    /// As [`dynamic`](Self::dynamic), for any clock value: manual, recording or replaying.
    #[inline]
    pub fn dynamic_with(clock: P) -> Self
    where
        P: TickSource,
    {
        Self::new(RealClock::new(clock), true)
    }

    #[inline]
    const fn new(real: RealClock<P>, dynamic: bool) -> Self {
        Self {
            real,
            steps: Steps::new(DEFAULT_STEP),
            frame: 0,
            last_step_at: 0,
            dynamic,
            between_steps: false,
            step_owed: false,
        }
    }

    /// Steps at `rate`, in place of every 16 ms.
    #[inline]
    #[must_use]
    pub const fn with_step(mut self, rate: Rate) -> Self {
        self.set_step(rate);
        self
    }

    /// Changes the rate of steps. The time so far stays, and no burst of steps follows.
    #[inline]
    pub const fn set_step(&mut self, rate: Rate) {
        if !rate.is(self.steps.rate()) {
            self.steps.set_rate(rate);
            self.step_owed = false;
        }
    }

    /// Starts a frame, and fires at most one step.
    ///
    /// If more steps are due, one of them is kept for the next update and the rest are dropped. The
    /// game therefore doesn't fast-forward after a stall.
    ///
    /// ```
    /// use dusk_time::{ManualClock, Span, Time, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut time = Time::dynamic_with(&clock).with_step(hz!(100));
    /// clock.advance(Span::from_secs(1)); // a stall of 100 steps
    /// for _ in 0..5 {
    ///     time.update();
    /// }
    /// assert_eq!(time.step_count(), 2);
    /// ```
    #[inline]
    pub fn update(&mut self) {
        let due = self.steps_due();
        if due > 1 {
            self.step_owed = true;
            self.steps.set_leftover(Grains::ZERO);
        }
        self.fire(u32::from(due > 0));
    }

    /// Starts a frame, fires the steps that are due, and returns how many that is.
    ///
    /// Steps beyond `max_steps` are dropped. To know how much time that loses, use a
    /// [`Stepper`](crate::stepping::Stepper).
    ///
    /// ```
    /// use dusk_time::{ManualClock, Span, Time, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut time = Time::dynamic_with(&clock).with_step(hz!(100));
    /// clock.advance(Span::from_millis(35));
    /// assert_eq!(time.update_multi(8), 3);
    /// clock.advance(Span::from_secs(1));
    /// assert_eq!(time.update_multi(8), 8);
    /// ```
    #[inline]
    pub fn update_multi(&mut self, max_steps: u32) -> u32 {
        let steps = self.steps_due().min(max_steps);
        self.fire(steps);
        steps
    }

    #[inline]
    fn steps_due(&mut self) -> u32 {
        if !self.dynamic {
            return 1;
        }
        self.frame = self.real.count();
        let frame = self.real.known_rate().rough_length_of(self.frame);
        let due = u32::try_from(self.steps.due_after(frame)).unwrap_or(u32::MAX);
        if !self.step_owed {
            return due;
        }
        self.step_owed = false;
        due.saturating_add(1)
    }

    #[inline]
    fn fire(&mut self, steps: u32) {
        self.between_steps = steps == 0;
        if steps != 0 {
            self.steps.take(steps.into());
            self.last_step_at = self.real.total();
        }
    }

    /// Forgets the real time since the last update. Call it after loading, on waking, on
    /// restoring a snapshot, or after changing the speed of a counter whose rate is read at run time.
    ///
    /// ```
    /// use dusk_time::{ManualClock, Span, Time, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut time = Time::dynamic_with(&clock).with_step(hz!(100));
    /// clock.advance(Span::from_secs(5)); // a level loads
    /// time.resync();
    /// assert_eq!(time.update_multi(8), 0);
    /// ```
    pub fn resync(&mut self) {
        let earlier = *self.real.rate();
        self.real.resync();
        if earlier != *self.real.rate() {
            [self.frame, self.last_step_at] =
                [self.frame, self.last_step_at].map(|it| self.real.recounted(it, &earlier));
        }
    }

    /// The rate of steps.
    pub const fn step_rate(&self) -> Rate {
        *self.steps.rate()
    }

    /// The exact length of a step. Advance timers by this, and not by the rounded
    /// [`delta`](Self::delta).
    ///
    /// ```
    /// use dusk_time::{ManualClock, Span, Time, Timer, hz};
    ///
    /// let mut time = Time::fixed_with(ManualClock::new(hz!(1))).with_step(hz!(60));
    /// let mut second = Timer::once(Span::from_secs(1));
    /// while !second.is_finished() {
    ///     time.update();
    ///     second.advance(time.step());
    /// }
    /// assert_eq!(time.step_count(), 60);
    /// ```
    pub const fn step(&self) -> Ticks {
        self.steps.rate().period()
    }

    /// How many steps have fired.
    pub const fn step_count(&self) -> u64 {
        self.steps.count()
    }

    /// The length of a step, whether or not one fired, rounded down to a nanosecond.
    pub const fn delta(&self) -> Span {
        self.step().span()
    }

    /// The game time: all the steps so far.
    pub const fn time(&self) -> Span {
        self.steps.time()
    }

    /// Whether the latest update fired a step.
    pub const fn stepped(&self) -> bool {
        !self.between_steps && self.steps.count() != 0
    }

    /// Whether the latest update fired no step. This is the Dusk engine's name.
    pub const fn dynamic_update(&self) -> bool {
        self.between_steps
    }

    /// The real time that the latest update measured; in fixed mode, the step.
    #[inline]
    pub const fn dynamic_delta(&self) -> Span {
        if self.dynamic {
            self.real.rate().span_of(self.frame)
        } else {
            self.delta()
        }
    }

    /// [`dynamic_delta`](Self::dynamic_delta) without rounding, to advance timelines and timers.
    #[inline]
    pub const fn frame(&self) -> Ticks {
        if self.dynamic {
            Ticks::new(self.frame, *self.real.rate())
        } else {
            self.step()
        }
    }

    /// All the real time measured; in fixed mode, the game time.
    pub const fn dynamic_time(&self) -> Span {
        self.real_or_game_time(self.real.total())
    }

    /// The [`dynamic_time`](Self::dynamic_time) at which the latest step fired.
    pub const fn last_non_dynamic(&self) -> Span {
        self.real_or_game_time(self.last_step_at)
    }

    const fn real_or_game_time(&self, ticks: u64) -> Span {
        if self.dynamic {
            self.real.rate().span_of(ticks)
        } else {
            self.time()
        }
    }

    /// The fraction of the next step that has elapsed, in `[0, 1)`. To draw, blend the previous
    /// state with the current one by this fraction.
    ///
    /// ```
    /// use dusk_time::{ManualClock, Span, Time, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut time = Time::dynamic_with(&clock).with_step(hz!(100));
    /// clock.advance(Span::from_millis(15));
    /// time.update();
    /// assert_eq!(time.alpha(), 0.5);
    /// ```
    pub const fn alpha(&self) -> f32 {
        if self.step_owed {
            Share::NEARLY_ONE
        } else {
            self.steps.alpha().as_f32()
        }
    }

    /// [`alpha`](Self::alpha) in 65,536ths, from 0 to 65,535. It links no floating point.
    pub const fn alpha_q16(&self) -> u32 {
        if self.step_owed {
            Share::ONE_Q16 - 1
        } else {
            self.steps.alpha().as_q16()
        }
    }

    /// Whether the counter failed to start, its latest reading failed, or it has
    /// [stopped](Clock::has_stopped).
    pub const fn clock_failed(&self) -> bool {
        self.dynamic && self.real.failed()
    }

    /// The clock that this was made with.
    pub const fn clock(&self) -> &P {
        self.real.clock()
    }
}
