use crate::exact::{Converter, Tally};
use crate::{Rate, Span, Ticks};

/// Turns frames of any length into fixed steps, and never runs ahead of them.
///
/// All the time that goes in is [stepped](Self::time), [left over](Self::leftover) or
/// [dropped](Self::dropped).
///
/// ```
/// use dusk_time::{Span, Stepper, hz};
///
/// let mut physics = Stepper::new(hz!(100));
/// assert_eq!(physics.advance(Span::from_millis(25)), 2);
/// assert_eq!(physics.alpha(), 0.5);
///
/// // A stall runs only as many steps as the cap, so the next frame isn't longer still.
/// assert_eq!(physics.advance(Span::from_secs(1)), 8);
/// assert_eq!(physics.dropped(), Span::from_millis(920));
/// ```
#[derive(Clone, Debug)]
pub struct Stepper {
    to_steps: Converter,
    max_steps: u32,
    /// Steps at the present rate, which are not yet in `stepped`.
    recent_steps: u64,
    stepped: Tally,
    dropped: Tally,
}

impl Stepper {
    /// Steps at `rate`, at most 8 times a frame.
    pub const fn new(rate: Rate) -> Self {
        Self {
            to_steps: Converter::to(rate),
            max_steps: 8,
            recent_steps: 0,
            stepped: Tally::ZERO,
            dropped: Tally::ZERO,
        }
    }

    /// Sets the cap on steps in a frame. `u32::MAX` is as good as none.
    #[must_use]
    pub const fn with_max_steps(mut self, max_steps: u32) -> Self {
        self.max_steps = max_steps;
        self
    }

    /// Starts `phase` into a step, so that steppers with the same rate fire on different frames.
    #[must_use]
    pub fn with_phase(mut self, phase: impl Into<Ticks>) -> Self {
        self.to_steps.add(phase.into());
        self
    }

    /// Takes a frame, and returns how many steps to run.
    #[inline]
    pub fn advance(&mut self, frame: impl Into<Ticks>) -> u32 {
        let mut steps = self.to_steps.add(frame.into());
        if steps > self.max_steps.into() {
            steps = self.drop_excess(steps);
        }
        self.recent_steps = self.recent_steps.wrapping_add(steps);
        steps as u32
    }

    /// Drops whole steps only, so that interpolation stays continuous.
    #[cold]
    #[inline(never)]
    fn drop_excess(&mut self, due: u64) -> u64 {
        let kept = self.max_steps.into();
        self.dropped.add(Ticks::new(due - kept, self.rate()));
        kept
    }

    /// Changes the rate. Whole new steps in the time left over are dropped, not run in a burst.
    pub fn set_rate(&mut self, rate: Rate) {
        if rate != self.rate() {
            self.stepped.add(self.recent());
            self.recent_steps = 0;
            let excess = self.to_steps.set_output(rate);
            self.dropped.add(Ticks::new(excess, rate));
        }
    }

    /// The rate of steps.
    pub const fn rate(&self) -> Rate {
        self.to_steps.output()
    }

    /// The length of a step.
    pub const fn step(&self) -> Ticks {
        self.rate().period()
    }

    /// How far the next step has come, in `[0, 1)`. Draw this far from the last state but one to
    /// the last.
    pub const fn alpha(&self) -> f32 {
        self.to_steps.progress()
    }

    /// The length of all the steps so far.
    pub fn time(&self) -> Span {
        let mut stepped = self.stepped;
        stepped.add(self.recent());
        stepped.total()
    }

    /// The time that waits for the next step.
    pub const fn leftover(&self) -> Span {
        self.to_steps.leftover()
    }

    /// All the time that was never stepped.
    pub fn dropped(&self) -> Span {
        self.dropped.total()
    }

    const fn recent(&self) -> Ticks {
        Ticks::new(self.recent_steps, self.rate())
    }

    /// How long before the end of the frame a step fell due, given how many follow it.
    pub(super) const fn age(&self, later_steps: u32) -> (u128, u128) {
        self.to_steps.age(later_steps)
    }
}
