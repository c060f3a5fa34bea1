use super::{Frame, Stepper};
use crate::clock::{RealClock, TickSource};
use crate::units::Ticks;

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
pub trait Game {
    /// Handles the system's messages and input.
    fn pump(&mut self) -> Flow;

    /// Turns real time into game time: the place for a spike guard and a timeline.
    fn game_time(&mut self, real: Ticks) -> Ticks {
        real
    }

    /// Simulates one step.
    fn step(&mut self, step: Ticks);

    /// Draws the frame.
    fn render(&mut self, frame: &Frame);

    /// Shows the frame: the place to swap buffers, and for a frame limiter.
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

/// Runs a [`Game`]: pump, tell listeners, step, render, tell listeners, present.
///
/// Where the host owns the loop, as a browser does, call [`frame`](Self::frame) from its callback.
///
/// ```
/// use dusk_time::{Driver, Flow, Frame, Game, ManualClock, Stepper, Ticks, hz};
///
/// struct Countdown<'a>(u32, &'a ManualClock);
///
/// impl Game for Countdown<'_> {
///     fn pump(&mut self) -> Flow {
///         if self.0 == 0 { Flow::Quit } else { Flow::Continue }
///     }
///     fn step(&mut self, _step: Ticks) {
///         self.0 -= 1;
///     }
///     fn render(&mut self, _frame: &Frame) {}
///     fn present(&mut self) {
///         self.1.advance(hz!(30).period());
///     }
/// }
///
/// let clock = ManualClock::new(hz!(3000));
/// let mut driver = Driver::new(&clock, Stepper::new(hz!(60)));
/// driver.run(&mut Countdown(120, &clock), &mut []);
/// assert_eq!(driver.stepper().time().as_secs(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Driver<C> {
    real: RealClock<C>,
    stepper: Stepper,
    frames: u64,
}

compare_state!(Driver {
    real,
    stepper,
    frames
});

impl<C: TickSource> Driver<C> {
    /// Takes the clock's first reading.
    pub fn new(clock: C, stepper: Stepper) -> Self {
        Self {
            real: RealClock::new(clock),
            stepper,
            frames: 0,
        }
    }

    /// Runs frames until the game quits.
    pub fn run(&mut self, game: &mut impl Game, listeners: &mut [&mut dyn Listener]) {
        while self.frame(game, listeners).is_some() {}
    }

    /// Runs one frame, unless the game quits.
    pub fn frame(
        &mut self,
        game: &mut impl Game,
        listeners: &mut [&mut dyn Listener],
    ) -> Option<Frame> {
        match game.pump() {
            Flow::Continue => {}
            Flow::Resync => self.real.resync(),
            Flow::Quit => return None,
        }
        let real = self.real.tick();
        let game_time = game.game_time(real);
        let steps = self.stepper.advance(game_time);
        let frame = Frame {
            number: self.frames,
            real,
            game: game_time,
            steps,
            alpha: self.stepper.alpha(),
        };
        self.frames += 1;

        for listener in listeners.iter_mut() {
            listener.frame_started(&frame);
        }
        for _ in 0..steps {
            game.step(self.stepper.step());
        }
        game.render(&frame);
        for listener in listeners.iter_mut() {
            listener.frame_ended(&frame);
        }
        game.present();
        Some(frame)
    }

    /// The real clock.
    pub const fn real(&self) -> &RealClock<C> {
        &self.real
    }

    /// The stepper.
    pub const fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    /// The stepper, to change its rate.
    pub const fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}
