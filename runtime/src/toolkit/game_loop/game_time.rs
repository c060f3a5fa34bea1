use super::steady::Steady;
use crate::stepping::Stepper;
use crate::timelines::Timeline;
use crate::units::{Rate, Ticks};

/// The side of a [`GameLoop`](crate::GameLoop) that belongs to the game: its time, scale, pause and
/// steps.
///
/// It holds nothing of the machine's clock or display. Clone it for a rollback, or
/// [save](crate::save) it, and give it back with [`restore`](crate::GameLoop::restore).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTime {
    pub(super) timeline: Timeline,
    pub(super) steady: Steady,
    pub(super) stepper: Stepper,
}

impl GameTime {
    /// The stepper has no cap, since the loop's longest frame already bounds its steps.
    #[inline]
    pub(super) const fn new(step_rate: Rate) -> Self {
        Self {
            timeline: Timeline::new(),
            steady: Steady::NEW,
            stepper: Stepper::new(step_rate).with_max_steps(u32::MAX),
        }
    }

    /// Returns the game's frame, and its steps.
    #[inline]
    pub(super) fn advance(&mut self, real: Ticks, steadied: bool) -> (Ticks, u32) {
        let game = self.timeline.advance(real);
        let mut length = game.grains();
        if steadied {
            length = self.steady.apply(length, self.stepper.rate().cycle);
        }
        (game, self.stepper.advance(Ticks::from_grains(length)))
    }

    /// The timeline, for the game's time, scale and pause.
    pub const fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The stepper, for the count and the rate of steps.
    pub const fn stepper(&self) -> &Stepper {
        &self.stepper
    }
}

/// For saves.
impl GameTime {
    pub(crate) const fn steady(&self) -> &Steady {
        &self.steady
    }

    pub(crate) fn from_state(timeline: Timeline, steady: Steady, stepper: Stepper) -> Option<Self> {
        let (_, max_steps, _) = stepper.state();
        (max_steps == u32::MAX).then_some(Self {
            timeline,
            steady,
            stepper,
        })
    }
}
