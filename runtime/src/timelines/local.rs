use super::{Scale, Timeline};
use crate::exact::Converter;
use crate::{Rate, Span, Ticks, ValueError};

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
#[derive(Clone, Debug)]
pub struct LocalTimeline {
    scaled: Timeline,
    to_nanos: Converter,
    length: Span,
    /// From the end at which the present direction starts.
    travelled: Span,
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
            scaled: Timeline::new(),
            to_nanos: Converter::to(Rate::NANOSECONDS),
            length,
            travelled: Span::ZERO,
            looping,
            reversed: false,
        })
    }

    /// Takes a frame of the parent, and returns how often the clip came to its end.
    pub fn advance(&mut self, parent: impl Into<Ticks>) -> u64 {
        let moved = Span::from_nanos(self.to_nanos.add(self.scaled.advance(parent)));
        let ahead = self.length - self.travelled;
        if moved < ahead {
            self.travelled += moved;
            return 0;
        }
        if !self.looping {
            self.travelled = self.length;
            return (ahead != Span::ZERO).into();
        }
        let (beyond, length) = ((moved - ahead).as_nanos(), self.length.as_nanos());
        self.travelled = Span::from_nanos(beyond % length);
        beyond / length + u64::from(ahead != Span::ZERO)
    }

    /// Jumps to a position, or to the end if it is beyond that.
    pub fn seek(&mut self, position: Span) {
        self.travelled = self.mirrored(position.min(self.length));
        self.to_nanos.clear();
    }

    /// Sets the direction, and keeps the position.
    pub fn set_reversed(&mut self, reversed: bool) {
        if reversed != self.reversed {
            let position = self.position();
            self.reversed = reversed;
            self.seek(position);
        }
    }

    /// Sets the speed.
    pub fn set_scale(&mut self, scale: Scale) {
        self.scaled.set_scale(scale);
    }

    /// Pauses or resumes.
    pub const fn set_paused(&mut self, paused: bool) {
        self.scaled.set_paused(paused);
    }

    /// The position, from 0 to the length.
    pub fn position(&self) -> Span {
        self.mirrored(self.travelled)
    }

    /// The position as a share of the length, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.position().as_secs_f64() / self.length.as_secs_f64()) as f32
    }

    /// Whether a clip that doesn't loop is at the end towards which it runs.
    pub fn is_finished(&self) -> bool {
        !self.looping && self.travelled == self.length
    }

    fn mirrored(&self, span: Span) -> Span {
        if self.reversed {
            self.length - span
        } else {
            span
        }
    }
}
