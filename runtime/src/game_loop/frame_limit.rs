use crate::exact::Grains;
use crate::timelines::Scale;
use crate::units::Span;

const USUAL_LONGEST: Grains = Grains::from_nanos(250_000_000);
/// Fewer overlong frames in a row than this are a load or a breakpoint.
const OVERLONG_FRAMES: u8 = 3;

/// How much of a long frame the game may have.
///
/// The longest frame bounds real time, so at a scale of 100 it allows 100 times the work, and that
/// makes the next frame as long. Overload protection halves the allowance until frames fit again,
/// but only until the game gets no more than it would at normal speed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct FrameLimit {
    /// A frame up to this long is kept whole and changes nothing here, so it needs no closer look.
    harmless: Grains,
    /// The longest frame that the game has set.
    setting: Option<Span>,
    /// The part of the next frame that passed before the game began.
    waited: Grains,
    overlong_frames: u8,
    halvings: u8,
}

impl FrameLimit {
    pub(super) const NEW: Self = Self {
        harmless: USUAL_LONGEST,
        setting: None,
        waited: Grains::ZERO,
        overlong_frames: 0,
        halvings: 0,
    };

    pub(super) const fn set(&mut self, longest: Span) {
        (self.setting, self.harmless) = (Some(longest), Grains::ZERO);
    }

    pub(super) const fn set_waited(&mut self, waited: Grains) {
        self.waited = waited;
        if !waited.is_zero() {
            self.harmless = Grains::ZERO;
        }
    }

    /// The longest frame, for steps of `step` and frames that can't be shorter than `shortest`.
    pub(super) fn longest(&self, step: Grains, shortest: Grains) -> Grains {
        let twice = |period: Grains| period.as_elapsed().plus(period.as_elapsed());
        let default = USUAL_LONGEST.max(twice(step));
        let longest = self.setting.map_or(default, Span::grains);
        longest.max(twice(shortest))
    }

    #[inline]
    pub(super) fn is_harmless(&self, frame: Grains) -> bool {
        frame <= self.harmless
    }

    /// Takes any other frame, and returns what to keep of it.
    #[cold]
    pub(super) fn keep(&mut self, frame: Grains, longest: Grains, scale: Scale) -> Grains {
        let frame = frame.minus(core::mem::take(&mut self.waited));
        self.note_load(frame.get(), longest.get(), scale);
        self.harmless = match (self.overlong_frames, self.halvings) {
            (0, 0) => self.longest(Grains::ZERO, Grains::ZERO),
            _ => Grains::ZERO,
        };
        match self.halvings {
            0 if !frame.exceeds(longest) => frame,
            halvings => frame.min(Grains::new(longest.get() >> halvings)),
        }
    }

    fn note_load(&mut self, frame: u128, longest: u128, scale: Scale) {
        let is_too_fast =
            |halvings| scale.numerator().saturating_sub(1) >> halvings >= scale.denominator();
        self.overlong_frames = match frame > longest {
            true => OVERLONG_FRAMES.min(self.overlong_frames + 1),
            false => 0,
        };
        let mut expected = frame;
        while self.overlong_frames == OVERLONG_FRAMES
            && expected > longest
            && is_too_fast(self.halvings)
        {
            (self.halvings, expected) = (self.halvings + 1, expected / 2);
        }
        if frame <= longest / 2 {
            self.halvings = self.halvings.saturating_sub(1);
        }
        while self.halvings != 0 && !is_too_fast(self.halvings - 1) {
            self.halvings -= 1;
        }
    }
}
