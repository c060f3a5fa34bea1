use super::Scale;
use crate::exact::{Grains, Share};
use crate::form::{Length, Part};
use crate::units::{Span, Ticks, ValueError};

/// The timeline of a clip: it has a length, and can loop, run backwards and seek.
///
/// ```
/// use dusk_time::{LocalTimeline, Span};
///
/// let mut walk = LocalTimeline::looping(Span::from_secs(2))?;
/// assert_eq!(walk.advance(Span::from_secs(5)), 2);
/// assert_eq!(walk.position(), Span::from_secs(1));
///
/// walk.set_reversed(true);
/// walk.advance(Span::from_millis(1500));
/// assert_eq!(walk.progress(), 0.75);
/// # Ok::<(), dusk_time::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LocalTimeline {
    length: Grains,
    /// From the end at which the present direction starts.
    travelled: Grains,
    scale: Scale,
    paused: bool,
    looping: bool,
    reversed: bool,
}

impl LocalTimeline {
    /// A clip that stops at its end.
    ///
    /// # Errors
    /// If the length is 0.
    pub const fn once(length: Span) -> Result<Self, ValueError> {
        Self::new(length, false)
    }

    /// A clip that starts over at its end.
    ///
    /// # Errors
    /// If the length is 0.
    pub const fn looping(length: Span) -> Result<Self, ValueError> {
        Self::new(length, true)
    }

    const fn new(length: Span, looping: bool) -> Result<Self, ValueError> {
        if length.as_nanos() == 0 {
            return Err(ValueError::ZERO_PERIOD);
        }
        Ok(Self {
            length: length.grains(),
            travelled: Grains::ZERO,
            scale: Scale::ONE,
            paused: false,
            looping,
            reversed: false,
        })
    }

    /// Takes a frame of the parent, and returns how often the clip came to its end.
    pub fn advance(&mut self, parent: impl Into<Ticks>) -> u64 {
        let moved = match (self.paused, self.scale.is_one()) {
            (true, _) => Grains::ZERO,
            (_, true) => parent.into().grains(),
            _ => self.scale.apply_to(parent.into().grains()),
        };
        let length = self.length;
        let ahead = length.minus(self.travelled);
        if moved < ahead {
            self.travelled = self.travelled.plus(moved);
            return 0;
        }
        let mut laps = 0;
        self.travelled = length;
        if self.looping {
            (laps, self.travelled) = moved.minus(ahead).split(length);
        }
        laps.saturating_add((!ahead.is_zero()).into())
    }

    /// Jumps to a position, or to the end if it is beyond that.
    pub fn seek(&mut self, position: Span) {
        self.travelled = self.mirrored(position.grains().min(self.length));
    }

    /// Sets the direction, and keeps the position.
    pub fn set_reversed(&mut self, reversed: bool) {
        if reversed != self.reversed {
            self.reversed = reversed;
            self.travelled = self.length.minus(self.travelled);
        }
    }

    /// Sets the speed.
    pub fn set_scale(&mut self, scale: Scale) {
        self.scale = scale;
    }

    /// Pauses or resumes.
    pub const fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// The position, from 0 to the length.
    pub fn position(&self) -> Span {
        let travelled = Span::from_grains(self.travelled);
        match self.reversed {
            true => Span::from_grains(self.length) - travelled,
            false => travelled,
        }
    }

    /// The position as a share of the length, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.share().map_or(1.0, Share::as_f32)
    }

    /// [`progress`](Self::progress) in 65,536ths, from 0 to 65,536. It links no floating point.
    pub fn progress_q16(&self) -> u32 {
        self.share().map_or(Share::ONE_Q16, Share::as_q16)
    }

    /// `None` at the far end.
    #[inline]
    fn share(&self) -> Option<Share> {
        let position = self.mirrored(self.travelled);
        (position < self.length).then_some(Share::new(position, self.length))
    }

    /// Whether a clip that doesn't loop is at the end towards which it runs.
    pub fn is_finished(&self) -> bool {
        !self.looping && self.travelled == self.length
    }

    #[inline]
    fn mirrored(&self, position: Grains) -> Grains {
        match self.reversed {
            true => self.length.minus(position),
            false => position,
        }
    }
}

form!(LocalTimelineForm {
    length_nanos: u64,
    travelled: Length,
    scale: [u32; 2],
    paused: bool,
    looping: bool,
    reversed: bool,
});

impl Part for LocalTimeline {
    type Form = LocalTimelineForm;

    fn form(&self) -> LocalTimelineForm {
        LocalTimelineForm {
            length_nanos: self.length.nanos(),
            travelled: Length(self.travelled),
            scale: self.scale.form(),
            paused: self.paused,
            looping: self.looping,
            reversed: self.reversed,
        }
    }

    fn from_form(form: LocalTimelineForm) -> Option<Self> {
        let clip = Self::new(Span::from_nanos(form.length_nanos), form.looping).ok()?;
        (form.travelled.0 <= clip.length).then_some(Self {
            travelled: form.travelled.0,
            scale: Scale::from_form(form.scale)?,
            paused: form.paused,
            reversed: form.reversed,
            ..clip
        })
    }
}
