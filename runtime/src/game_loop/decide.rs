//! Deciding what a frame is. Live play works its choices out, and a replay is supplied with them.

use super::{GameLoop, evener};
use crate::clock::Clock;
use crate::clock::recording::{ReadingRules, RecordedFrame};
use crate::exact::Grains;
use crate::pacing::corrected;

/// What a frame becomes at each stage.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    /// The nanoseconds that smoothing added to the reading, and the result.
    pub(super) correction: i32,
    pub(super) real: Grains,
    /// What is left of that, if it was cut short.
    pub(super) kept: Option<Grains>,
    /// That after the scale and the pause.
    pub(super) game: Grains,
    /// What the steps are given in its place, to keep them even.
    pub(super) evened: Grains,
}

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    #[inline]
    pub(super) fn decide(&mut self, read: Grains, is_smoothed: bool) -> Choices {
        let mut correction = 0;
        if PACED && is_smoothed {
            let paced = self.pacer.pace(read);
            correction = paced.correction + self.filter.correct(paced);
        }
        let real = corrected(read, correction);
        let kept = match self.limit.is_harmless(real) {
            true => None,
            false => self.cut(real),
        };
        let mut choices = self.scaled(correction, real, kept);
        // Single steps are exact already.
        if PACED && is_smoothed && !self.is_paused() {
            choices.evened = evener::even(choices.game, self.game.steps(), self.game.offset);
        }
        choices
    }

    #[cold]
    #[inline(never)]
    fn cut(&mut self, real: Grains) -> Option<Grains> {
        let kept = self.limit.keep(real, self.longest_frame(), self.scale());
        (kept != real).then_some(kept)
    }

    /// The recorded choices, under the game's present scale and pause.
    pub(super) fn follow(
        &mut self,
        read: Grains,
        is_smoothed: bool,
        frame: RecordedFrame,
    ) -> Choices {
        // A replay runs the pacer too, so that it has the same refresh rate.
        if PACED && is_smoothed {
            self.pacer.pace(read);
        }
        let real = corrected(read, frame.correction);
        let mut choices = self.scaled(frame.correction, real, frame.kept);
        if let Some(evened) = frame.evened
            && !self.is_paused()
            && evener::could_give(evened, choices.game, self.game.steps(), self.game.offset)
        {
            choices.evened = evened;
        }
        choices
    }

    /// For a recording of readings: only the pacer, a plain clamp and the player's own rules.
    pub(super) fn decide_by(&mut self, rules: &dyn ReadingRules, read: Grains) -> Choices {
        let correction = if PACED {
            self.pacer.pace(read).correction
        } else {
            0
        };
        let real = corrected(read, correction);
        let longest = self.limit.longest(Grains::ZERO, self.shortest_frame());
        let mut choices = self.scaled(correction, real, real.exceeds(longest).then_some(longest));
        if PACED {
            let game = &mut self.game;
            choices.evened = rules.even(choices.game, game.period(), game.offset, &mut game.trust);
        }
        choices
    }

    #[inline]
    fn scaled(&self, correction: i32, real: Grains, kept: Option<Grains>) -> Choices {
        let game = self.game.timeline.length_of(kept.unwrap_or(real));
        Choices {
            correction,
            real,
            kept,
            game,
            evened: game,
        }
    }

    pub(super) fn longest_frame(&self) -> Grains {
        self.limit
            .longest(self.game.period(), self.shortest_frame())
    }

    /// A period of the frame cap, or a tick of the clock.
    fn shortest_frame(&self) -> Grains {
        let cap = self.cap.as_ref().map_or(Grains::ZERO, |it| it.rate().cycle);
        cap.max(self.real.rate().cycle)
    }
}
