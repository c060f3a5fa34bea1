//! The usual loop, assembled from the parts.

mod game_time;
mod steady;

pub use game_time::GameTime;
pub(crate) use steady::Steady;

use crate::clock::{Clock, RealClock, TickSource};
use crate::exact::Grains;
use crate::pacing::{Cap, Pacer, SpikeGuard, Waited};
use crate::stepping::Frame;
use crate::timelines::Scale;
use crate::units::{Rate, Span, Ticks};

const LONGEST_FRAME: Span = Span::from_millis(250);

/// Keeps time for a game's main loop. Give it a rate of steps, and call [`tick`](Self::tick) once
/// a frame.
///
/// It reads the clock, smooths the reading with a [`Pacer`], cuts a stall short, applies the scale
/// and the pause, and counts the steps that are due. It never runs your code, so it also works
/// where the host owns the loop: call `tick` from the host's callback.
///
/// ```
/// use dusk_time::{GameLoop, dusk_platform, hz};
///
/// dusk_platform!(auto, dynamic);
///
/// // With vsync, leave out the frame cap.
/// let mut game = GameLoop::new(Platform, hz!(60)).with_frame_cap(hz!(144));
/// let (mut previous, mut current) = (0.0, 0.0);
/// while game.step_count() < 3 {
///     let frame = game.tick();
///     for _ in 0..frame.steps {
///         previous = current;
///         current += 5.0 * game.step().as_secs_f32();
///     }
///     println!("draw at {}", previous + (current - previous) * frame.alpha);
/// }
/// ```
///
/// Jitter can give a game no step in one frame and two in the next. The loop prevents that when a
/// frame lasts about one step, a whole number of steps, or a whole fraction of one such as a half.
/// To do so, it lets the steps run up to half a step ahead of game time or behind it.
/// [`unpaced`](GameLoop::unpaced) leaves out both this and the pacer.
#[derive(Clone, Debug)]
pub struct GameLoop<C, const PACED: bool = true> {
    real: RealClock<C>,
    /// The clock's total at the last tick.
    counted: u64,
    frames: u64,
    pacer: Pacer,
    longest_frame: Span,
    guard: SpikeGuard,
    game: GameTime,
    cap: Option<Cap>,
    /// Is set with the cap, so that a loop without one links no waiting.
    wait: fn(&mut Cap, &mut RealClock<C>) -> Waited,
}

compare_state!(GameLoop<PACED> { real, counted, frames, pacer, longest_frame, guard, game, cap; wait });

impl<C: TickSource> GameLoop<C> {
    /// A loop that steps at `step_rate`. This starts the clock, and takes the first reading.
    #[inline]
    pub fn new(clock: C, step_rate: Rate) -> Self {
        Self::start(clock, step_rate)
    }

    /// The display's rate, once the pacer has found it. See [`Pacer::refresh_rate`].
    pub const fn refresh_rate(&self) -> Option<Rate> {
        self.pacer.refresh_rate()
    }
}

impl<C: TickSource> GameLoop<C, false> {
    /// As [`new`](GameLoop::new), with no pacer, whose code is then not linked.
    ///
    /// This suits a small machine that reads its clock straight after each vertical blank, and a
    /// test that wants each frame exactly as it was read.
    #[inline]
    pub fn unpaced(clock: C, step_rate: Rate) -> Self {
        Self::start(clock, step_rate)
    }
}

impl<C: TickSource, const PACED: bool> GameLoop<C, PACED> {
    #[inline]
    fn start(clock: C, step_rate: Rate) -> Self {
        let mut game = Self {
            real: RealClock::new(clock),
            counted: 0,
            frames: 0,
            pacer: Pacer::new(),
            longest_frame: LONGEST_FRAME,
            guard: SpikeGuard::clamp(LONGEST_FRAME),
            game: GameTime::new(step_rate),
            cap: None,
            wait: |_, _| Waited::OnTime,
        };
        game.fit_guard();
        game
    }

    /// Holds frames to `rate`, as a [`Limiter`](crate::pacing::Limiter) does. `tick` does the waiting.
    #[inline]
    #[must_use]
    pub fn with_frame_cap(mut self, rate: Rate) -> Self {
        self.set_frame_cap(Some(rate));
        self
    }

    /// Sets the highest frame rate, or removes the cap with `None`. After a change of rate, the
    /// next frame is due one new period after the latest tick.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(60));
    /// game.set_frame_cap(Some(hz!(50)));
    /// assert_eq!(game.until_next_frame().as_millis(), 20);
    ///
    /// game.set_frame_cap(None); // the player has turned vsync on
    /// assert_eq!(game.until_next_frame(), Span::ZERO);
    /// ```
    pub fn set_frame_cap(&mut self, rate: Option<Rate>) {
        match (&mut self.cap, rate) {
            (Some(cap), Some(rate)) if cap.rate() == rate => return,
            (Some(cap), Some(rate)) => cap.restart(rate, &self.real),
            (cap, rate) => *cap = rate.map(|rate| Cap::new(rate, &self.real)),
        }
        self.wait = |cap, real| cap.wait(real);
        self.fit_guard();
    }

    /// Sets the most real time that one frame may add to the game. The default is 250 ms.
    ///
    /// The rest of a longer frame is [dropped](Self::dropped), and nothing else limits the number
    /// of steps in a frame. The limit is raised, if need be, to two periods of the frame cap and to
    /// two ticks of the clock.
    #[inline]
    #[must_use]
    pub fn with_longest_frame(mut self, longest: Span) -> Self {
        self.longest_frame = longest;
        self.fit_guard();
        self
    }

    #[inline]
    fn fit_guard(&mut self) {
        let cap = self.cap.as_ref().map_or(Grains::ZERO, |it| it.rate().cycle);
        let shortest = cap.max(self.real.rate().cycle).as_elapsed();
        let limit = self.longest_frame.grains().max(shortest.plus(shortest));
        self.guard.set_limit(Ticks::from_grains(limit));
    }

    /// Starts a frame, and returns how many steps to simulate and the fraction to blend by. With a
    /// frame cap, it first waits until the frame is due.
    ///
    /// The [`Frame`] also has two lengths of time. Use `real` for menus, since it goes on during a
    /// pause. Use `game` for whatever follows the game's speed but is not simulated in steps.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_millis(25));
    ///
    /// let frame = game.tick();
    /// assert_eq!(frame.steps, 2); // simulate two steps of 10 ms,
    /// assert_eq!(frame.alpha, 0.5); // and draw halfway between the last two states
    /// ```
    #[inline]
    pub fn tick(&mut self) -> Frame {
        match &mut self.cap {
            Some(cap) => _ = (self.wait)(cap, &mut self.real),
            None => _ = self.real.count(),
        }
        let count = self.real.total().wrapping_sub(self.counted);
        self.counted = self.real.total();
        let mut real = self.real.ticks_of(count);
        if PACED {
            real = self.pacer.apply(real);
        }
        let (game, steps) = self.game.advance(self.guard.apply(real), PACED);
        let number = self.frames;
        self.frames = number.wrapping_add(1);
        Frame {
            number,
            real,
            game,
            steps,
            alpha: self.game.stepper.alpha(),
        }
    }

    /// How long `tick` would wait for the frame cap if it were called now. Use this to let a host
    /// such as winit do the waiting.
    pub fn until_next_frame(&mut self) -> Span {
        let cap = self.cap.as_mut();
        cap.map_or(Span::ZERO, |cap| cap.until_deadline(&mut self.real))
    }

    /// Forgets the real time since the last tick, so that the game doesn't try to catch up. Call it
    /// after loading, or when the machine wakes.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_secs(5)); // a level loads
    /// game.resync();
    /// assert_eq!(game.tick().steps, 0);
    /// ```
    pub fn resync(&mut self) {
        self.real.resync();
        self.counted = self.real.total();
        if let Some(cap) = &mut self.cap {
            cap.restart(cap.rate(), &self.real);
        }
    }
}

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// The exact length of a step. Advance timers by this in each step.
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
        self.game.stepper.set_rate(rate);
    }

    /// How many steps all the ticks so far have returned.
    pub const fn step_count(&self) -> u64 {
        self.game.stepper.step_count()
    }

    /// The latest frame's `alpha` in 65,536ths, for a machine with no floating point.
    pub const fn alpha_q16(&self) -> u32 {
        self.game.stepper.alpha_q16()
    }

    /// The game time, which follows the scale and the pause.
    pub const fn elapsed(&self) -> Span {
        self.game.timeline.elapsed()
    }

    /// Sets the game's speed. It may change in every frame.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Scale, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// game.set_scale(Scale::try_from(0.25)?);
    /// clock.advance(Span::from_millis(80));
    /// assert_eq!(game.tick().steps, 2);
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
    /// assert_eq!(frame.steps, 0);
    /// assert_eq!(frame.real.span(), Span::from_millis(30));
    /// ```
    pub const fn set_paused(&mut self, paused: bool) {
        self.game.timeline.set_paused(paused);
    }

    /// Whether the game is paused.
    pub const fn is_paused(&self) -> bool {
        self.game.timeline.is_paused()
    }

    /// While paused, gives the next tick exactly one step, whatever the scale.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(60));
    /// game.set_paused(true);
    /// game.single_step();
    /// assert_eq!([game.tick().steps, game.tick().steps], [1, 0]);
    /// ```
    pub fn single_step(&mut self) {
        let step = self.game.stepper.rate().cycle.as_elapsed();
        self.game.timeline.single_step_unscaled(step);
    }

    /// All the real time that was cut from frames that were too long.
    pub const fn dropped(&self) -> Span {
        self.guard.dropped()
    }

    /// The state that belongs to the game and not to the machine: its time, scale, pause and steps.
    /// [Save](crate::save) it, clone it or compare it.
    pub const fn game_time(&self) -> &GameTime {
        &self.game
    }

    /// Puts back a [`game_time`](Self::game_time) that was saved or cloned. That restores the
    /// game's time, scale and pause, and the count and rate of its steps.
    ///
    /// If loading took a while, also call [`resync`](Self::resync).
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// let checkpoint = game.game_time().clone();
    /// clock.advance(Span::from_millis(30));
    /// assert_eq!(game.tick().steps, 3);
    ///
    /// game.restore(checkpoint);
    /// assert_eq!((game.step_count(), game.elapsed()), (0, Span::ZERO));
    /// ```
    pub const fn restore(&mut self, game_time: GameTime) {
        self.game = game_time;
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
