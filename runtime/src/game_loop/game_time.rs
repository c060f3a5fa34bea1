use crate::exact::Grains;
use crate::form::{Length, Part};
use crate::stepping::{Stepper, StepperForm};
use crate::steps::Steps;
use crate::timelines::{Timeline, TimelineForm};
use crate::units::Rate;

const MOST_TRUST: u8 = 64;
/// The most steps and the most time that a game can start from, which leave as much again to play.
const MOST_STEPS: u64 = 1 << 63;
const LATEST_START: Grains = Grains::from_nanos(1 << 63);

/// The side of a [`GameLoop`](crate::GameLoop) that belongs to the game: its time, scale, pause and
/// steps.
///
/// It holds nothing of the machine's clock or display. [Save](crate::save) it, and give it back with
/// [`restore`](crate::GameLoop::restore). It is no part of a rollback's snapshot, because the loop
/// must go on counting the steps that are due.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTime {
    pub(super) timeline: Timeline,
    pub(super) stepper: Stepper,
    /// The steps that have fallen due, and that the game has yet to take.
    pub(super) pending_steps: u32,
    /// How far game time is ahead of all the steps that have fallen due, and the time left over.
    pub(super) offset: i128,
    /// A field of the save format, which only the rules of a recording of readings use.
    pub(super) trust: u8,
}

impl GameTime {
    /// The stepper has no cap, since the loop has its own.
    #[inline]
    pub(super) const fn new(step_rate: Rate) -> Self {
        Self {
            timeline: Timeline::new(),
            stepper: Stepper::uncapped(step_rate),
            pending_steps: 0,
            offset: 0,
            trust: 0,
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

    #[inline]
    pub(super) const fn steps(&self) -> &Steps {
        self.stepper.steps()
    }

    fn length_of(&self, steps: u32) -> Grains {
        self.period().times(steps.into())
    }

    pub(super) fn set_step_rate(&mut self, rate: Rate) {
        let (period, pending) = (self.period(), self.length_of(self.pending_steps));
        self.timeline
            .resize_single_steps(period, rate.cycle.as_elapsed());
        // What was a small offset may be several of the new steps. Steps that are ahead by that
        // much take it from the time left over.
        let steps = self.stepper.steps_mut();
        if self.offset < -((rate.cycle.get() / 2) as i128) {
            let repaid = steps
                .leftover()
                .min(Grains::new(self.offset.unsigned_abs()));
            steps.set_leftover(steps.leftover().minus(repaid));
            self.offset += repaid.get() as i128;
        }
        self.stepper.set_rate(rate);
        let behind = self.offset.saturating_add(pending.get() as i128);
        let steps = self.nearest_steps(behind);
        self.offset = behind - self.length_of(steps).get() as i128;
        // Steps that are behind by that much gain one at most, so that no burst follows.
        let most = pending.split(rate.cycle).0.saturating_add(1);
        self.pending_steps = most.min(steps.into()) as u32;
        self.stepper.drop_steps((steps - self.pending_steps).into());
    }

    pub(super) fn set_step_count(&mut self, count: u64) {
        let count = count
            .min(LATEST_START.split(self.period()).0)
            .min(MOST_STEPS);
        let time = self.stepper.rate().length_of(count);
        self.stepper.steps_mut().renumber(count, time);
        self.pending_steps = 0;
        let drawn = time.plus(self.steps().leftover()).get();
        self.timeline
            .set_elapsed(Grains::new(drawn.saturating_add_signed(self.offset)));
    }

    /// The whole steps that are nearest to a length, which may be negative.
    fn nearest_steps(&self, length: i128) -> u32 {
        let half = (self.period().as_elapsed().get() / 2) as i128;
        if length <= half {
            return 0;
        }
        let (steps, _) = Grains::new((length - half - 1) as u128).split(self.period());
        steps.min(u64::from(u32::MAX - 1)) as u32 + 1
    }
}

form!(GameTimeForm {
    timeline: TimelineForm,
    stepper: StepperForm,
    steps_offset: Length,
    steps_ahead: bool,
    trust: u8,
});

/// The saved offset includes the pending steps. Where the steps are far ahead, it shows too few of
/// them, and the stepper's cap is short of the largest by the rest.
impl Part for GameTime {
    type Form = GameTimeForm;

    fn form(&self) -> GameTimeForm {
        let pending = self.length_of(self.pending_steps).get() as i128;
        let (offset, mut stepper) = (self.offset.saturating_add(pending), self.stepper.form());
        stepper.max_steps -= self
            .pending_steps
            .saturating_sub(self.nearest_steps(offset));
        GameTimeForm {
            timeline: self.timeline.form(),
            stepper,
            steps_offset: Length(Grains::new(offset.unsigned_abs())),
            steps_ahead: offset < 0,
            trust: self.trust,
        }
    }

    fn from_form(mut form: GameTimeForm) -> Option<Self> {
        let unshown = !core::mem::replace(&mut form.stepper.max_steps, u32::MAX);
        let size = form.steps_offset.0.get() as i128;
        let mut game = Self {
            timeline: Part::from_form(form.timeline)?,
            stepper: Part::from_form(form.stepper)?,
            pending_steps: 0,
            offset: if form.steps_ahead { -size } else { size },
            trust: form.trust,
        };
        game.pending_steps = game.nearest_steps(game.offset).checked_add(unshown)?;
        let is_in_range = size >> 126 == 0 && game.length_of(unshown).get() >> 125 == 0;
        if !is_in_range || form.trust > MOST_TRUST || (size == 0 && form.steps_ahead) {
            return None;
        }
        game.offset -= game.length_of(game.pending_steps).get() as i128;
        Some(game)
    }
}
