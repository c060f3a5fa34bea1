use crate::exact::Grains;
use crate::timelines::Scale;

/// Fewer overlong frames in a row than this are a load or a breakpoint.
const OVERLONG_FRAMES: u8 = 3;

/// Slows a game whose scale the machine can't reach.
///
/// The longest frame bounds real time, so at a scale of 100 it allows 100 times the work, and that
/// makes the next frame as long. This halves the allowance until frames fit again, but only until
/// the game gets no more than it would at normal speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Overload {
    overlong_frames: u8,
    halvings: u8,
}

impl Overload {
    pub(super) const NONE: Self = Self {
        overlong_frames: 0,
        halvings: 0,
    };

    /// Takes a frame, and returns the most of it that the game may have.
    #[cold]
    pub(super) fn allowance(&mut self, frame: Grains, longest: Grains, scale: Scale) -> Grains {
        let is_too_fast =
            |halvings| scale.numerator().saturating_sub(1) >> halvings >= scale.denominator();
        let (mut expected, longest) = (frame.get(), longest.get());
        self.overlong_frames = match expected > longest {
            true => OVERLONG_FRAMES.min(self.overlong_frames + 1),
            false => 0,
        };
        while self.overlong_frames == OVERLONG_FRAMES
            && expected > longest
            && is_too_fast(self.halvings)
        {
            (self.halvings, expected) = (self.halvings + 1, expected / 2);
        }
        if frame.get() <= longest / 2 {
            self.halvings = self.halvings.saturating_sub(1);
        }
        while self.halvings != 0 && !is_too_fast(self.halvings - 1) {
            self.halvings -= 1;
        }
        Grains::new(longest >> self.halvings)
    }
}
