//! Handing out a frame's steps, one at a time.

use super::GameLoop;
use crate::clock::Clock;
use crate::exact::Grains;
use crate::timelines::Scale;
use crate::units::{Span, Ticks};

/// One fixed step, from [`GameLoop::next_step`]. In tests, start from its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The first step of a game is 1.
    pub number: u64,
    /// Its exact length. Advance timers by this.
    pub length: Ticks,
    /// The simulated time at its end, whatever the frames were. Give this to an event queue.
    pub time: Span,
    /// When it fell due, on the scale of [`GameLoop::real_now`]. This never falls, and is never
    /// after the frame's reading. An input belongs to the first step that is not before its stamp.
    pub real_time: Span,
}

/// What the latest frame has yet to hand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Offer {
    steps: u32,
    /// The game's speed and pause in that frame. A paused one offers only single steps.
    scale: Scale,
    was_paused: bool,
    latest_real_time: Span,
    taking: Taking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
enum Taking {
    /// The game has never called `next_step`, so a frame's steps count as taken at once.
    ByFrame,
    /// The same, but it has since changed the rate or the count. If it now calls `next_step`, the
    /// steps go on from this count and time.
    ByFrameFrom(u64, Grains),
    OneByOne,
}

impl Offer {
    pub(super) const NONE: Self = Self {
        steps: 0,
        scale: Scale::ONE,
        was_paused: false,
        latest_real_time: Span::ZERO,
        taking: Taking::ByFrame,
    };
}

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// Takes the next of the frame's steps. Call it after [`tick`](Self::tick), until it gives `None`.
    ///
    /// It gives no more once the game is paused, even between two steps. A game that waits for the
    /// network can stop calling it. Later frames then give the steps that were left, with no gap in
    /// their numbers. Those that pile up beyond the longest frame are [dropped](Self::dropped).
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let clock = ManualClock::new(hz!(1000));
    /// let mut game = GameLoop::new(&clock, hz!(100));
    /// clock.advance(Span::from_millis(25));
    /// game.tick();
    ///
    /// let mut steps = Vec::new();
    /// while let Some(step) = game.next_step() {
    ///     steps.push((step.number, step.time.as_millis()));
    /// }
    /// assert_eq!(steps, [(1, 10), (2, 20)]);
    /// ```
    #[inline]
    pub fn next_step(&mut self) -> Option<Step> {
        if self.offer.taking != Taking::OneByOne {
            self.start_taking_by_step();
        }
        let (game, offer) = (&mut self.game, &mut self.offer);
        let is_held_up = game.timeline.is_paused() && !offer.was_paused;
        if offer.steps == 0 || game.untaken == 0 || is_held_up {
            return None;
        }
        (offer.steps, game.untaken) = (offer.steps - 1, game.untaken - 1);
        game.stepper.steps_mut().take(1);

        // Less a unit, so that rounding can't make it a nanosecond early.
        let age = match offer.was_paused {
            true => Grains::ZERO,
            false => offer
                .scale
                .undo(game.stepper.age(game.untaken))
                .minus(Grains::UNIT),
        };
        let real_time = Span::from_grains(self.real_time.minus(age));
        offer.latest_real_time = offer.latest_real_time.max(real_time);
        Some(Step {
            number: game.stepper.step_count(),
            length: game.stepper.step(),
            time: game.stepper.time(),
            real_time: offer.latest_real_time,
        })
    }

    /// Puts back the steps that the latest frame counted as taken.
    #[cold]
    fn start_taking_by_step(&mut self) {
        self.put_back_offer();
        if let Taking::ByFrameFrom(count, time) = self.offer.taking {
            self.game.stepper.steps_mut().renumber(count, time);
        }
        self.offer.taking = Taking::OneByOne;
    }

    /// Numbers the steps as if `count` had been taken at the present rate, and moves game time to
    /// match. Use this to join a server's game.
    ///
    /// ```
    /// use dusk_time::{GameLoop, ManualClock, Span, hz};
    ///
    /// let mut game = GameLoop::new(ManualClock::new(hz!(1000)), hz!(100));
    /// game.set_step_count(1000);
    /// game.advance(Span::from_millis(10));
    /// let step = game.next_step().unwrap();
    /// assert_eq!((step.number, step.time.as_millis()), (1001, 10_010));
    /// ```
    pub fn set_step_count(&mut self, count: u64) {
        self.game.set_step_count(count);
        if self.offer.taking != Taking::OneByOne {
            self.offer.taking = Taking::ByFrameFrom(count, self.game.stepper.steps_mut().length());
        }
    }

    /// Notes where the frame's steps began, before a change of rate hides that.
    pub(super) fn note_start_of_offer(&mut self) {
        if self.offer.taking == Taking::ByFrame && self.offer.steps != 0 {
            let mut steps = *self.game.stepper.steps_mut();
            steps.put_back(self.offer.steps.into());
            self.offer.taking = Taking::ByFrameFrom(steps.count(), steps.length());
        }
    }

    pub(super) const fn withdraw_offer(&mut self) {
        if !matches!(self.offer.taking, Taking::OneByOne) {
            (self.offer.steps, self.offer.taking) = (0, Taking::ByFrame);
        }
    }

    /// Takes the steps that the stepper has just counted, and returns how many the game is offered.
    #[inline]
    pub(super) fn offer_steps(&mut self, due: u32, frame: &mut Ticks) -> u32 {
        let mut steps = due;
        if due > self.max_steps || self.game.untaken != 0 {
            let cut;
            (steps, cut) = self.limit_steps(due, frame.grains());
            if !cut.is_zero() {
                *frame = Ticks::from_grains(frame.grains().minus(cut));
            }
        }
        self.offer.steps = steps;
        (self.offer.scale, self.offer.was_paused) = (self.scale(), self.is_paused());
        match self.offer.taking {
            Taking::OneByOne => self.put_back_offer(),
            _ => self.offer.taking = Taking::ByFrame,
        }
        steps
    }

    #[inline]
    fn put_back_offer(&mut self) {
        self.game
            .stepper
            .steps_mut()
            .put_back(self.offer.steps.into());
        self.game.untaken = self.game.untaken.saturating_add(self.offer.steps);
    }

    /// Counts the steps to offer in place of those that are due. Returns how many that is, and the
    /// game time that the cap cut.
    #[cold]
    fn limit_steps(&mut self, due: u32, frame: Grains) -> (u32, Grains) {
        let (rate, scale, earlier) = (self.game.stepper.rate(), self.scale(), self.game.untaken);
        let kept = due.min(self.max_steps);
        let cut = rate.length_of((due - kept).into()).min(frame);
        self.game.timeline.rewind(cut);
        self.guard.cut(scale.undo(cut), Grains::ZERO);

        let waiting = u64::from(earlier) + u64::from(kept);
        let (mut untaken, mut steps) = (earlier.saturating_add(kept), kept);
        if !self.is_paused() {
            let longest = self.guard.limit().max(scale.apply_to(self.guard.limit()));
            let most = longest.split(rate.cycle).0.max(kept.max(1).into());
            untaken = most.min(untaken.into()) as u32;
            steps = untaken.min(self.max_steps);
            let excess = waiting - u64::from(untaken);
            self.game.stepper.drop_steps(excess);
            self.guard
                .cut(scale.undo(rate.length_of(excess)), Grains::ZERO);
        }
        self.game.stepper.steps_mut().put_back(due.into());
        self.game.stepper.steps_mut().take(steps.into());
        self.game.untaken = untaken - steps;
        (steps, cut)
    }
}
