use super::{GameLoop, Step};
use crate::clock::TickSource;
use crate::stepping::Frame;

/// What a [`Game`] wants after it has pumped its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// Run the frame.
    Continue,
    /// Run the frame, but forget the time since the last: the game has loaded, or slept.
    Resync,
    /// Stop, and run no frame.
    Quit,
}

/// The parts of a frame, in the order in which a [`Driver`] calls them.
///
/// Each is lent the loop, to pause it, scale it, save it or stamp an input.
pub trait Game<C, const PACED: bool = true> {
    /// Handles the system's messages and input.
    fn pump(&mut self, time: &mut GameLoop<C, PACED>) -> Flow;

    /// Simulates one step.
    fn step(&mut self, time: &mut GameLoop<C, PACED>, step: Step);

    /// Draws the frame.
    fn render(&mut self, time: &mut GameLoop<C, PACED>, frame: &Frame);

    /// Shows the frame: the place to swap buffers.
    fn present(&mut self) {}
}

/// Is told when each frame starts and ends.
pub trait Listener {
    /// Called before the frame's steps.
    fn frame_started(&mut self, frame: &Frame) {
        let _ = frame;
    }

    /// Called after the frame is drawn, and before it is presented.
    fn frame_ended(&mut self, frame: &Frame) {
        let _ = frame;
    }
}

/// Runs a [`Game`] on a [`GameLoop`]: pump, tell listeners, step, render, tell listeners, present.
///
/// Where the host owns the loop, as a browser does, call [`frame`](Self::frame) from its callback.
///
/// ```
/// use dusk_time::{Driver, Flow, Frame, Game, GameLoop, ManualClock, Step, hz};
///
/// struct Countdown(u32);
///
/// impl Game<ManualClock> for Countdown {
///     fn pump(&mut self, time: &mut GameLoop<ManualClock>) -> Flow {
///         time.clock().advance(hz!(30).period());
///         if self.0 == 0 { Flow::Quit } else { Flow::Continue }
///     }
///     fn step(&mut self, _time: &mut GameLoop<ManualClock>, _step: Step) {
///         self.0 -= 1;
///     }
///     fn render(&mut self, _time: &mut GameLoop<ManualClock>, _frame: &Frame) {}
/// }
///
/// let mut driver = Driver::new(GameLoop::new(ManualClock::new(hz!(3000)), hz!(60)));
/// driver.run(&mut Countdown(120), &mut []);
/// assert_eq!(driver.game_loop().elapsed().as_secs(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Driver<C, const PACED: bool = true> {
    time: GameLoop<C, PACED>,
}

compare_state!(Driver<PACED> { time });

impl<C: TickSource, const PACED: bool> Driver<C, PACED> {
    /// Takes the loop to run.
    pub const fn new(time: GameLoop<C, PACED>) -> Self {
        Self { time }
    }

    /// Runs frames until the game quits.
    pub fn run(&mut self, game: &mut impl Game<C, PACED>, listeners: &mut [&mut dyn Listener]) {
        while self.frame(game, listeners).is_some() {}
    }

    /// Runs one frame, unless the game quits.
    pub fn frame(
        &mut self,
        game: &mut impl Game<C, PACED>,
        listeners: &mut [&mut dyn Listener],
    ) -> Option<Frame> {
        let time = &mut self.time;
        match game.pump(time) {
            Flow::Continue => {}
            Flow::Resync => time.resync(),
            Flow::Quit => return None,
        }
        let frame = time.tick();
        for listener in listeners.iter_mut() {
            listener.frame_started(&frame);
        }
        while let Some(step) = time.next_step() {
            game.step(time, step);
        }
        game.render(time, &frame);
        for listener in listeners.iter_mut() {
            listener.frame_ended(&frame);
        }
        game.present();
        Some(frame)
    }

    /// The loop, between frames.
    pub const fn game_loop(&mut self) -> &mut GameLoop<C, PACED> {
        &mut self.time
    }
}
