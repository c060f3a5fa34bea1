//! What a game sets and asks of its loop, between frames.

use super::{GameLoop, GameTime};
use crate::clock::Clock;
use crate::clock::recording::Recording;
use crate::timelines::Scale;
use crate::units::{Rate, Span, Ticks};

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// The exact length of a step.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, Timer, hz};
    ///
    /// let game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(60));
    /// let mut cooldown = Timer::once(Span::from_secs(1));
    /// for _ in 0..60 {
    ///     cooldown.advance(game.step());
    /// }
    /// assert!(cooldown.is_finished());
    /// ```
    #[inline]
    pub const fn step(&self) -> Ticks {
        self.game.stepper.step()
    }

    /// Changes the rate of steps. The time so far stays, and no burst of steps follows.
    pub fn set_step_rate(&mut self, rate: Rate) {
        if rate == self.game.stepper.rate() {
            return;
        }
        match self.clock().recording() {
            // Its rules give the offset back in their own way.
            Recording::Readings(_) => self.game.stepper.set_rate(rate),
            _ => self.game.set_step_rate(rate),
        }
    }

    /// How many steps the game has taken.
    pub const fn step_count(&self) -> u64 {
        self.game.stepper.step_count()
    }

    /// The latest frame's `alpha` in 65,536ths, for a machine with no floating point.
    pub const fn alpha_q16(&self) -> u32 {
        self.game.stepper.alpha_q16()
    }

    /// The game time, which follows the scale and the pause. It moves by frames, so use it to draw
    /// and to show, and [`Step::time`](super::Step::time) to simulate.
    pub const fn elapsed(&self) -> Span {
        self.game.timeline.elapsed()
    }

    /// Sets the game's speed. It may change in every frame.
    ///
    /// If the machine can't reach that speed, the loop slows the game after three overlong frames.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Scale, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// game.set_scale(Scale::try_from(0.25)?);
    /// clock.advance(Span::from_millis(80));
    /// game.tick();
    /// assert_eq!(game.take_steps(), 2);
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    pub const fn set_scale(&mut self, scale: Scale) {
        self.game.timeline.set_scale(scale);
    }

    /// The game's speed.
    pub const fn scale(&self) -> Scale {
        self.game.timeline.scale()
    }

    /// Pauses or resumes the game. A paused game gets no steps, but each frame still has its `real`
    /// time, so menus can go on moving.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// game.set_paused(true);
    /// clock.advance(Span::from_millis(30));
    ///
    /// let frame = game.tick();
    /// assert_eq!(game.take_steps(), 0);
    /// assert_eq!(frame.real.span(), Span::from_millis(30));
    /// ```
    pub const fn set_paused(&mut self, paused: bool) {
        self.game.timeline.set_paused(paused);
    }

    /// Whether the game is paused.
    pub const fn is_paused(&self) -> bool {
        self.game.timeline.is_paused()
    }

    /// While paused, gives the next tick exactly one step, whatever the scale and the rate.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(60));
    /// game.set_paused(true);
    /// game.single_step();
    /// for steps in [1, 0] {
    ///     game.tick();
    ///     assert_eq!(game.take_steps(), steps);
    /// }
    /// ```
    pub fn single_step(&mut self) {
        let step = self.game.stepper.rate().cycle.as_elapsed();
        self.game.timeline.single_step_unscaled(step);
    }

    /// All the real time that the game has missed: from frames that were too long, and from steps
    /// beyond the cap or never taken.
    pub const fn dropped(&self) -> Span {
        Span::from_grains(self.dropped)
    }

    /// The state that belongs to the game and not to the machine: its time, scale, pause and steps.
    /// [Save](crate::save) it, clone it or compare it.
    pub const fn game_time(&self) -> &GameTime {
        &self.game
    }

    /// Puts back a [`game_time`](Self::game_time) that was saved or cloned. That restores the
    /// game's time, scale and pause, and the count and rate of its steps.
    ///
    /// If loading took a while, also call [`resync`](Self::resync). Don't call this to roll back.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// let checkpoint = game.game_time().clone();
    /// clock.advance(Span::from_millis(30));
    /// game.tick();
    /// assert_eq!(game.take_steps(), 3);
    ///
    /// game.restore(checkpoint);
    /// assert_eq!((game.step_count(), game.elapsed()), (0, Span::ZERO));
    /// ```
    pub const fn restore(&mut self, game_time: GameTime) {
        self.game = game_time;
        self.allow_steps(0);
    }

    /// Whether the counter failed to start, its latest reading failed, or it has
    /// [stopped](Clock::has_stopped).
    pub const fn clock_failed(&self) -> bool {
        self.real.failed()
    }

    /// The clock that this was made with.
    pub const fn clock(&self) -> &C {
        self.real.clock()
    }
}
