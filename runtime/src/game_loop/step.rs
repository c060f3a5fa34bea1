//! Handing out a frame's steps.

use super::GameLoop;
use crate::clock::Clock;
use crate::clock::recording::Recording;
use crate::exact::Grains;
use crate::timelines::Scale;
use crate::units::{Span, Ticks};

/// One fixed step, from [`GameLoop::next_step`]. In tests, start from its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The first step of a game is 1.
    pub number: u64,
    /// Its exact length. Advance timers by this.
    pub length: Ticks,
    /// The simulated time at its end, whatever the frames were. Give this to an event queue.
    pub time: Span,
    /// When it fell due, on the scale of [`GameLoop::real_now`]. This never falls, and is never
    /// after the frame's reading. An input belongs to the first step that is not before its stamp.
    pub real_time: Span,
}

/// How the latest frame's steps are handed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Handout {
    /// How many more of the pending steps the frame may have.
    allowed: u32,
    /// The game's speed in that frame, which is 0 in a pause. That allows only its single steps.
    scale: Scale,
    was_paused: bool,
    latest_real_time: Span,
}

impl Handout {
    pub(super) const NEW: Self = Self {
        allowed: 0,
        scale: Scale::ONE,
        was_paused: false,
        latest_real_time: Span::ZERO,
    };
}

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// Takes the next of the frame's steps. Call it after [`tick`](Self::tick), until it gives `None`.
    ///
    /// It gives no more once the game is paused, even between two steps. A game that waits for the
    /// network can stop calling it. Later frames then give the steps that were left, with no gap in
    /// their numbers. Those that pile up beyond the longest frame are [dropped](Self::dropped).
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_millis(25));
    /// game.tick();
    ///
    /// let mut steps = Vec::new();
    /// while let Some(step) = game.next_step() {
    ///     steps.push((step.number, step.time.as_millis()));
    /// }
    /// assert_eq!(steps, [(1, 10), (2, 20)]);
    /// ```
    #[inline]
    pub fn next_step(&mut self) -> Option<Step> {
        if self.take_up_to(1) == 0 {
            return None;
        }
        let (game, handout) = (&self.game, &mut self.handout);
        // Subtract one unit, so that rounding never stamps a step too early.
        let age = handout
            .scale
            .undo(game.stepper.age(game.pending_steps))
            .minus(Grains::UNIT);
        let real_time = Span::from_grains(self.real_time.minus(age));
        handout.latest_real_time = handout.latest_real_time.max(real_time);
        Some(Step {
            number: game.stepper.step_count(),
            length: game.stepper.step(),
            time: game.stepper.time(),
            real_time: handout.latest_real_time,
        })
    }

    /// Takes all the steps that [`next_step`](Self::next_step) would give, and returns how many
    /// that is. It is quicker, for a game that needs none of their times.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(100));
    /// game.advance(Span::from_millis(25));
    /// assert_eq!([game.take_steps(), game.take_steps()], [2, 0]);
    /// ```
    #[inline]
    pub fn take_steps(&mut self) -> u32 {
        self.take_up_to(u32::MAX)
    }

    #[inline]
    fn take_up_to(&mut self, most: u32) -> u32 {
        if self.game.pending_steps == 0 || (self.is_paused() && !self.handout.was_paused) {
            return 0;
        }
        let steps = self.game.pending_steps.min(most).min(self.handout.allowed);
        self.game.pending_steps -= steps;
        self.handout.allowed -= steps;
        self.game.stepper.steps_mut().take(steps.into());
        steps
    }

    /// Starts to hand out the steps of a frame in which this many fell due.
    #[inline]
    pub(super) const fn allow_steps(&mut self, due: u64) {
        let (handout, timeline) = (&mut self.handout, &self.game.timeline);
        (handout.allowed, handout.scale) = (self.max_steps, timeline.scale());
        handout.was_paused = timeline.is_paused();
        if handout.was_paused {
            handout.scale = Scale::ZERO;
            if due < self.max_steps as u64 {
                handout.allowed = due as u32;
            }
        }
    }

    /// Numbers the steps as if `count` had been taken at the present rate, and moves game time to
    /// match. Use this to begin play after a wait, or to join a server's game.
    ///
    /// Steps that were not taken are forgotten, and so is a wait of over two steps before the call. The count is held
    /// at the steps of 292 years, and at 2⁶³.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(100));
    /// game.set_step_count(1000);
    /// game.advance(Span::from_millis(10));
    /// let step = game.next_step().unwrap();
    /// assert_eq!((step.number, step.time.as_millis()), (1001, 10_010));
    /// ```
    pub fn set_step_count(&mut self, count: u64) {
        self.game.set_step_count(count);
        if let Recording::None | Recording::Writing(_) = self.clock().recording() {
            let count = self.count_since_frame();
            let waited = self.real.length_of(count);
            let frame = self.game.period().max(self.shortest_frame()).as_elapsed();
            if waited > frame.plus(frame) {
                self.limit.set_waited(waited);
            }
        }
    }
}
