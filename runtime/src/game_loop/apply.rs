//! Applying a frame's choices to the game. This is exact arithmetic, the same live and in a replay.

use super::GameLoop;
use super::decide::Choices;
use crate::clock::Clock;
use crate::exact::Grains;
use crate::stepping::Frame;
use crate::units::Ticks;

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    #[inline]
    pub(super) fn apply(&mut self, choices: Choices) -> Frame {
        let (mut game, evened) = (choices.game, choices.evened);
        if let Some(kept) = choices.kept {
            self.dropped.add(choices.real.minus(kept.as_period()));
        }
        self.game.timeline.move_on(game);
        if evened != game {
            self.game.offset += game.get() as i128 - evened.get() as i128;
        }
        let due = self.game.stepper.steps_mut().due_after(evened);
        if due <= u64::from(self.max_steps) && self.game.pending_steps == 0 {
            self.game.pending_steps = due as u32;
        } else {
            game = game.minus(self.limit_steps(due, game));
        }
        self.allow_steps(due);
        self.awaited = None;
        let number = self.frames;
        self.frames = number.wrapping_add(1);
        Frame {
            number,
            real: Ticks::from_grains(choices.real),
            game: Ticks::from_grains(game),
            alpha: self.game.stepper.alpha(),
        }
    }

    /// Adds the steps that are due to those that were left, within the cap on steps and the longest
    /// frame. Returns the game time that the cap cut.
    #[cold]
    #[inline(never)]
    fn limit_steps(&mut self, due: u64, frame: Grains) -> Grains {
        let (rate, scale) = (self.game.stepper.rate(), self.scale());
        let kept = due.min(self.max_steps.into());
        let cut = rate.length_of(due - kept).min(frame);
        self.game.timeline.rewind(cut);
        self.dropped.add(scale.undo(cut));

        let (pending, mut most) = (u64::from(self.game.pending_steps) + kept, u32::MAX.into());
        if !self.is_paused() {
            let longest = self.longest_frame();
            let (fitting, _) = longest.max(scale.apply_to(longest)).split(rate.cycle);
            most = fitting.max(kept).clamp(1, most);
        }
        let excess = pending.saturating_sub(most);
        self.game.pending_steps = (pending - excess) as u32;
        self.game.stepper.drop_steps(excess);
        self.dropped.add(scale.undo(rate.length_of(excess)));
        cut
    }
}
