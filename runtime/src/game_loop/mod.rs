//! The usual loop.
//!
//! A frame goes one way through it:
//!
//! ```text
//! reading ─ decide ─ Choices ─ apply ─ Frame
//! ```

mod apply;
mod controls;
mod decide;
mod display;
mod display_lock;
mod driver;
mod evener;
mod frame_limit;
mod frames;
mod game_time;
mod readings;
mod step;

pub use driver::{Driver, Flow, Game, Listener};
pub use game_time::GameTime;
pub use step::Step;

use self::display::Display;
use self::frame_limit::FrameLimit;
use self::step::Handout;
use crate::clock::recording::Recording;
use crate::clock::{RealClock, TickSource};
use crate::exact::Grains;
use crate::pacing::{Cap, CoarseFilter, JitterFilter, Pacer, Waited};
use crate::units::{Rate, Span};

/// Keeps time for a game's main loop. Give it a rate of steps. In each frame, call
/// [`tick`](Self::tick) once, and then take each step from [`next_step`](Self::next_step).
///
/// It reads the clock, smooths the reading, cuts a stall short, applies the scale and the pause, and
/// counts the steps that are due. It never runs your code, so it also works where the host owns the
/// loop: call `tick` from the host's callback.
///
/// While the frames keep to the [platform's display](crate::Clock::refresh_rate), each is whole
/// refreshes of it. Otherwise a [`Pacer`] looks for their beat, and filters even out what is left.
/// That loses no time, and stays within 50 ms of the readings, or a tick of a coarser counter.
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
/// half of one after a change of rate. [`unpaced`](GameLoop::unpaced) leaves out this, the pacer
/// and the filters.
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
    /// The frame that the game was told to wait for its next step.
    awaited: Option<Span>,
    frames: u64,
    display: Display,
    /// Whether the latest frame kept to the display.
    is_on_display: bool,
    wants_lock: bool,
    /// The real time at which to read the video mode again.
    next_mode_check: Grains,
    pacer: Pacer,
    filter: JitterFilter,
    coarse_filter: CoarseFilter,
    limit: FrameLimit,
    dropped: Grains,
    handout: Handout,
    max_steps: u32,
    game: GameTime,
    cap: Option<Cap>,
    /// Is set with the cap, so that a loop without one links no waiting.
    wait: fn(&mut Cap, &mut RealClock<C>) -> Waited,
}

compare_state!(GameLoop<PACED> { real, counted, real_time, latest_stamp, is_hosted, awaited, frames, display,
    is_on_display, wants_lock, next_mode_check, pacer, filter, coarse_filter, limit, dropped, handout, max_steps, game, cap; wait });

impl<C: TickSource> GameLoop<C> {
    /// A loop that steps at `step_rate`. This starts the clock, and takes the first reading.
    #[inline]
    pub fn new(clock: C, step_rate: Rate) -> Self {
        Self::start(clock, step_rate)
    }
}

impl<C: TickSource> GameLoop<C, false> {
    /// As [`new`](GameLoop::new), but a frame that doesn't keep to the platform's display is taken
    /// as it was read. The pacer's code is then not linked.
    #[inline]
    pub fn unpaced(clock: C, step_rate: Rate) -> Self {
        Self::start(clock, step_rate)
    }
}

impl<C: TickSource, const PACED: bool> GameLoop<C, PACED> {
    #[inline]
    fn start(clock: C, step_rate: Rate) -> Self {
        Self {
            real: RealClock::new(clock),
            counted: 0,
            real_time: Grains::ZERO,
            latest_stamp: Grains::ZERO,
            is_hosted: false,
            awaited: None,
            frames: 0,
            display: Display::NONE,
            is_on_display: false,
            wants_lock: false,
            next_mode_check: Grains::ZERO,
            handout: Handout::NEW,
            max_steps: u32::MAX,
            pacer: Pacer::new(),
            filter: JitterFilter::NEW,
            coarse_filter: CoarseFilter::NEW,
            limit: FrameLimit::NEW,
            dropped: Grains::ZERO,
            game: GameTime::new(step_rate),
            cap: None,
            wait: |_, _| Waited::OnTime,
        }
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
        let start = match self.clock().recording() {
            Recording::Readings(_) => self.real.total(),
            _ => self.counted,
        };
        match (&mut self.cap, rate) {
            (Some(cap), Some(rate)) if cap.rate() == rate => return,
            (Some(cap), Some(rate)) => cap.restart(rate, start),
            (cap, rate) => *cap = rate.map(|rate| Cap::new(rate, start)),
        }
        self.wait = |cap, real| cap.wait(real);
    }

    /// As [`set_longest_frame`](Self::set_longest_frame), for a new loop.
    #[inline]
    #[must_use]
    pub fn with_longest_frame(mut self, longest: Span) -> Self {
        self.set_longest_frame(longest);
        self
    }

    /// Sets the most real time that one frame may add to the game. The default is 250 ms, or two
    /// steps if that is longer.
    ///
    /// The rest of a longer frame is [dropped](Self::dropped). The limit is raised, if need be, to
    /// two periods of the frame cap and to two ticks of the clock.
    #[inline]
    pub fn set_longest_frame(&mut self, longest: Span) {
        self.limit.set(longest);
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
    /// game.advance(Span::from_millis(55));
    /// assert_eq!(game.take_steps(), 3);
    /// assert_eq!((game.elapsed().as_millis(), game.dropped().as_millis()), (35, 20));
    /// ```
    pub const fn set_max_steps(&mut self, max_steps: u32) {
        self.max_steps = max_steps;
    }
}
