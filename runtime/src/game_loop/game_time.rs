use super::steady::{MOST_TRUST, Steady};
use crate::exact::Grains;
use crate::form::{Length, Part};
use crate::stepping::{Stepper, StepperForm};
use crate::timelines::{Timeline, TimelineForm};
use crate::units::Rate;

/// The side of a [`GameLoop`](crate::GameLoop) that belongs to the game: its time, scale, pause and
/// steps.
///
/// It holds nothing of the machine's clock or display. [Save](crate::save) it, and give it back with
/// [`restore`](crate::GameLoop::restore). It is no part of a rollback's snapshot, because the loop
/// must go on counting the steps that are due.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTime {
    pub(super) timeline: Timeline,
    pub(super) steady: Steady,
    pub(super) stepper: Stepper,
    /// The steps that have fallen due, and that the game has yet to take.
    pub(super) untaken: u32,
}

impl GameTime {
    /// The stepper has no cap, since the loop has its own.
    #[inline]
    pub(super) const fn new(step_rate: Rate) -> Self {
        Self {
            timeline: Timeline::new(),
            steady: Steady::NEW,
            stepper: Stepper::new(step_rate).with_max_steps(u32::MAX),
            untaken: 0,
        }
    }

    /// The timeline, for the game's time, scale and pause.
    pub const fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The stepper, for the count and the rate of steps.
    pub const fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    /// The period of a step, rounded down.
    #[inline]
    pub(super) const fn period(&self) -> Grains {
        self.stepper.rate().cycle
    }

    pub(super) fn set_step_rate(&mut self, rate: Rate) {
        let untaken = self.period().times(self.untaken.into());
        let (steps, mut offset) = (self.stepper.steps_mut(), self.steady.held);
        // What was a small offset may be several of the new steps. One that is ahead comes out of
        // the time left over.
        if offset < -((rate.cycle.get() / 2) as i128) {
            let repaid = steps.leftover().min(Grains::new(offset.unsigned_abs()));
            steps.set_leftover(steps.leftover().minus(repaid));
            offset += repaid.get() as i128;
        }
        self.stepper.set_rate(rate);
        self.set_offset(offset.saturating_add(untaken.get() as i128));
        // One that is behind gives a step at most, so that no burst follows.
        let most = untaken.split(rate.cycle).0.saturating_add(1);
        let excess = u64::from(self.untaken).saturating_sub(most);
        self.stepper.drop_steps(excess);
        self.untaken -= excess as u32;
    }

    pub(super) fn set_step_count(&mut self, count: u64) {
        let (time, offset) = (self.stepper.rate().length_of(count), self.offset());
        let steps = self.stepper.steps_mut();
        steps.renumber(count, time);
        let (drawn, size) = (
            time.plus(steps.leftover()),
            Grains::new(offset.unsigned_abs()),
        );
        self.timeline.set_elapsed(if offset < 0 {
            drawn.minus(size)
        } else {
            drawn.plus(size)
        });
    }

    /// How far game time is ahead of the steps that were taken and the time left over.
    fn offset(&self) -> i128 {
        let untaken = self.period().times(self.untaken.into());
        self.steady.held.saturating_add(untaken.get() as i128)
    }

    /// Takes the nearest whole number of steps in an offset as untaken, and holds the rest.
    fn set_offset(&mut self, offset: i128) {
        let half = (self.period().as_elapsed().get() / 2) as i128;
        self.untaken = 0;
        if offset > half {
            let (steps, _) = Grains::new((offset - half - 1) as u128).split(self.period());
            self.untaken = steps.min(u64::from(u32::MAX - 1)) as u32 + 1;
        }
        self.steady.held = offset - self.period().times(self.untaken.into()).get() as i128;
    }
}

form!(GameTimeForm {
    timeline: TimelineForm,
    stepper: StepperForm,
    steps_offset: Length,
    steps_ahead: bool,
    trust: u8,
});

impl Part for GameTime {
    type Form = GameTimeForm;

    fn form(&self) -> GameTimeForm {
        let offset = self.offset();
        GameTimeForm {
            timeline: self.timeline.form(),
            stepper: self.stepper.form(),
            steps_offset: Length(Grains::new(offset.unsigned_abs())),
            steps_ahead: offset < 0,
            trust: self.steady.trust,
        }
    }

    fn from_form(form: GameTimeForm) -> Option<Self> {
        let size = form.steps_offset.0.get() as i128;
        if form.stepper.max_steps != u32::MAX
            || size >> 126 != 0
            || form.trust > MOST_TRUST
            || (size == 0 && form.steps_ahead)
        {
            return None;
        }
        let mut game = Self {
            timeline: Part::from_form(form.timeline)?,
            steady: Steady {
                held: 0,
                trust: form.trust,
            },
            stepper: Part::from_form(form.stepper)?,
            untaken: 0,
        };
        game.set_offset(if form.steps_ahead { -size } else { size });
        Some(game)
    }
}
