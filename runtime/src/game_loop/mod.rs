//! The usual loop.
//!
//! Its clock, pacer, clamp, timeline and stepper are public parts. Its jitter filter, its even steps,
//! its slowing of an overloaded game and its handing out of steps exist only here.

mod controls;
mod frames;
mod game_time;
mod overload;
mod steady;
mod step;

pub use game_time::GameTime;
pub use step::Step;

use self::overload::Overload;
use self::step::Offer;
use crate::clock::{RealClock, TickSource};
use crate::exact::Grains;
use crate::pacing::{Cap, JitterFilter, Pacer, SpikeGuard, Waited};
use crate::units::{Rate, Span, Ticks};

const LONGEST_FRAME: Span = Span::from_millis(250);

/// Keeps time for a game's main loop. Give it a rate of steps. In each frame, call
/// [`tick`](Self::tick) once, and then take each step from [`next_step`](Self::next_step).
///
/// It reads the clock, smooths the reading with a [`Pacer`], cuts a stall short, applies the scale
/// and the pause, and counts the steps that are due. It never runs your code, so it also works
/// where the host owns the loop: call `tick` from the host's callback.
///
/// Where the pacer finds no beat but a long frame tends to be followed by a short one, the loop
/// evens the frames out. It loses no time in doing so, and stays within 50 ms of the readings.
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
///     while let Some(step) = game.next_step() {
///         previous = current;
///         current += 5.0 * step.length.as_secs_f32();
///     }
///     println!("draw at {}", previous + (current - previous) * frame.alpha);
/// }
/// ```
///
/// Jitter can give a game no step in one frame and two in the next. The loop prevents that when a
/// frame lasts about one step, a whole number of steps, or a whole fraction of one such as a half.
/// To do so, it lets the steps run up to a quarter of a step ahead of game time or behind it, or
/// half of one after a change of rate. [`unpaced`](GameLoop::unpaced) leaves out this and all
/// smoothing.
#[derive(Clone, Debug)]
pub struct GameLoop<C, const PACED: bool = true> {
    real: RealClock<C>,
    /// The clock's total at the last tick.
    counted: u64,
    /// All the frames as they were read or given, and the latest answer of `real_now`.
    real_time: Grains,
    latest_stamp: Grains,
    /// Whether the latest frame was given, and not read.
    is_hosted: bool,
    /// What the clock's tape says, for the calls that don't ask for a `TickSource`.
    replays_readings: bool,
    frames: u64,
    pacer: Pacer,
    filter: JitterFilter,
    overload: Overload,
    offer: Offer,
    max_steps: u32,
    longest_frame: Span,
    guard: SpikeGuard,
    game: GameTime,
    cap: Option<Cap>,
    /// Is set with the cap, so that a loop without one links no waiting.
    wait: fn(&mut Cap, &mut RealClock<C>) -> Waited,
}

compare_state!(GameLoop<PACED> { real, counted, real_time, latest_stamp, is_hosted, replays_readings, frames, pacer, filter, overload, offer, max_steps,
    longest_frame, guard, game, cap; wait });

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
            replays_readings: clock.tape().has_only_readings(),
            real: RealClock::new(clock),
            counted: 0,
            real_time: Grains::ZERO,
            latest_stamp: Grains::ZERO,
            is_hosted: false,
            frames: 0,
            overload: Overload::NONE,
            offer: Offer::NONE,
            max_steps: u32::MAX,
            pacer: Pacer::new(),
            filter: JitterFilter::NEW,
            longest_frame: LONGEST_FRAME,
            guard: SpikeGuard::clamp(LONGEST_FRAME),
            game: GameTime::new(step_rate),
            cap: None,
            wait: |_, _| Waited::OnTime,
        };
        game.fit_guard();
        game.clock().tape().mark();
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
        let start = match self.clock().tape().has_only_readings() {
            true => self.real.total(),
            false => self.counted,
        };
        match (&mut self.cap, rate) {
            (Some(cap), Some(rate)) if cap.rate() == rate => return,
            (Some(cap), Some(rate)) => cap.restart(rate, start),
            (cap, rate) => *cap = rate.map(|rate| Cap::new(rate, start)),
        }
        self.wait = |cap, real| cap.wait(real);
        self.fit_guard();
    }

    /// As [`set_longest_frame`](Self::set_longest_frame), for a new loop.
    #[inline]
    #[must_use]
    pub fn with_longest_frame(mut self, longest: Span) -> Self {
        self.set_longest_frame(longest);
        self
    }

    /// Sets the most real time that one frame may add to the game. The default is 250 ms.
    ///
    /// The rest of a longer frame is [dropped](Self::dropped). The limit is raised, if need be, to
    /// two periods of the frame cap and to two ticks of the clock.
    #[inline]
    pub fn set_longest_frame(&mut self, longest: Span) {
        self.longest_frame = longest;
        self.fit_guard();
    }

    /// Sets the most steps that one frame may have, whatever the scale. By default there is no cap.
    ///
    /// The time of further steps is [dropped](Self::dropped), so the game slows down.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(100));
    /// game.set_max_steps(3);
    /// assert_eq!(game.advance(Span::from_millis(55)).steps, 3);
    /// assert_eq!((game.elapsed().as_millis(), game.dropped().as_millis()), (35, 20));
    /// ```
    pub const fn set_max_steps(&mut self, max_steps: u32) {
        self.max_steps = max_steps;
    }

    #[inline]
    fn fit_guard(&mut self) {
        let cap = self.cap.as_ref().map_or(Grains::ZERO, |it| it.rate().cycle);
        let shortest = cap.max(self.real.rate().cycle).as_elapsed();
        let limit = self.longest_frame.grains().max(shortest.plus(shortest));
        self.guard.set_limit(Ticks::from_grains(limit));
    }
}
