//! Deciding what a frame is. Live play works its choices out, and a replay is supplied with them.

use super::{GameLoop, evener};
use crate::clock::Clock;
use crate::clock::recording::{ReadingRules, RecordedFrame};
use crate::exact::Grains;

/// A frame as it comes in.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) length: Grains,
    /// Whether it is like the frames around it, so that it may be smoothed.
    pub(super) is_usual: bool,
}

/// What a frame becomes at each stage.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    /// The refreshes of the display that it was rounded to, or else the nanoseconds that smoothing
    /// added to it, and the result.
    pub(super) refreshes: u32,
    pub(super) correction: i32,
    pub(super) real: Grains,
    /// What is left of that, if it was cut short.
    pub(super) kept: Option<Grains>,
    /// That after the display lock, the scale and the pause.
    pub(super) game: Grains,
    /// What the steps are given in its place, to keep them even.
    pub(super) evened: Grains,
    /// Whether they need no evening, as whole refreshes and single steps don't.
    is_exact: bool,
}

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    #[inline]
    pub(super) fn decide(&mut self, reading: Reading) -> Choices {
        let Reading { length, is_usual } = reading;
        let (mut refreshes, mut correction) = (0, 0);
        if self.display.is_known() && is_usual && !self.is_hosted && self.cap.is_none() {
            refreshes = self.display.follow(length);
        }
        if is_usual && refreshes == 0 {
            correction = self.smooth(length);
        }
        let mut choices = self.choices(length, refreshes, correction, Self::cut);
        if PACED && is_usual && !choices.is_exact {
            choices.evened = evener::even(choices.game, self.game.steps(), self.game.offset);
        }
        choices
    }

    /// The nanoseconds to add to a frame that doesn't keep to the display.
    #[inline]
    fn smooth(&mut self, read: Grains) -> i32 {
        let mut correction = 0;
        if PACED {
            let paced = self.pacer.pace(read);
            let filtered = self.coarse_filter.correct(paced);
            correction = paced.correction + filtered.unwrap_or_else(|| self.filter.correct(paced));
        }
        correction + self.display.repay(read, correction)
    }

    #[inline]
    fn cut(&mut self, real: Grains) -> Option<Grains> {
        if self.limit.is_harmless(real) {
            return None;
        }
        let kept = self.limit.keep(real, self.longest_frame(), self.scale());
        (kept != real).then_some(kept)
    }

    /// The recorded choices, under the game's present scale and pause.
    pub(super) fn follow(&mut self, reading: Reading, frame: RecordedFrame) -> Choices {
        // A replay runs the pacer too, so that it has the same refresh rate.
        if PACED && reading.is_usual && frame.refreshes == 0 {
            self.pacer.pace(reading.length);
        }
        let cut = |_: &mut Self, _| frame.kept;
        let mut choices = self.choices(reading.length, frame.refreshes, frame.correction, cut);
        if let Some(evened) = frame.evened
            && !choices.is_exact
            && evener::could_give(evened, choices.game, self.game.steps(), self.game.offset)
        {
            choices.evened = evened;
        }
        choices
    }

    /// For a recording of readings: only the pacer, a plain clamp and the player's own rules.
    pub(super) fn decide_by(&mut self, rules: &dyn ReadingRules, read: Grains) -> Choices {
        let correction = PACED.then(|| self.pacer.pace(read).correction);
        let longest = self.limit.longest(Grains::ZERO, self.shortest_frame());
        let cut = |_: &mut Self, real: Grains| real.exceeds(longest).then_some(longest);
        let mut choices = self.choices(read, 0, correction.unwrap_or(0), cut);
        if PACED {
            let game = &mut self.game;
            choices.evened = rules.even(choices.game, game.period(), game.offset, &mut game.trust);
        }
        choices
    }

    /// The choices that follow from these, before any evening.
    #[inline]
    fn choices(
        &mut self,
        read: Grains,
        refreshes: u32,
        correction: i32,
        cut: impl FnOnce(&mut Self, Grains) -> Option<Grains>,
    ) -> Choices {
        self.is_on_display = refreshes != 0;
        let real = match refreshes {
            0 => read.plus_nanos(correction),
            _ => self.display.length_of(refreshes),
        };
        let kept = cut(self, real);
        let locked = match kept {
            None if self.wants_lock => self.locked(real),
            _ => None,
        };
        let unscaled = locked.or(kept).unwrap_or(real);
        let game = self.game.timeline.length_of(unscaled);
        let is_exact = refreshes != 0 || locked.is_some() || self.is_paused();
        Choices {
            refreshes,
            correction,
            real,
            kept,
            game,
            evened: game,
            is_exact,
        }
    }

    #[inline(never)]
    pub(super) fn longest_frame(&self) -> Grains {
        self.limit
            .longest(self.game.period(), self.shortest_frame())
    }

    /// A period of the frame cap, a tick of the clock, or the wait for a step.
    pub(super) fn shortest_frame(&self) -> Grains {
        let cap = self.cap.as_ref().map_or(Grains::ZERO, |it| it.rate().cycle);
        cap.max(self.real.rate().cycle)
            .max(self.awaited.unwrap_or_default().grains())
    }
}
