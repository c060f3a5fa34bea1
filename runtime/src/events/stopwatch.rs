use crate::exact::Grains;
use crate::form::{Length, Part};
use crate::units::{Span, Ticks};

/// Adds up the frames that it is given while it runs.
///
/// ```
/// use dusk_time::{Span, Stopwatch, hz};
///
/// let mut lap = Stopwatch::new();
/// for _ in 0..90 {
///     lap.advance(hz!(60).period());
/// }
/// assert_eq!(lap.reset(), Span::from_millis(1500));
/// assert_eq!(lap.elapsed(), Span::ZERO);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stopwatch {
    elapsed: Grains,
    paused: bool,
}

impl Default for Stopwatch {
    fn default() -> Self {
        Self::new()
    }
}

impl Stopwatch {
    /// A running stopwatch at 0.
    pub const fn new() -> Self {
        Self {
            elapsed: Grains::ZERO,
            paused: false,
        }
    }

    /// Takes a frame.
    #[inline]
    pub fn advance(&mut self, frame: impl Into<Ticks>) {
        if !self.paused {
            self.elapsed.add(frame.into().grains());
        }
    }

    /// Goes back to 0, and returns the time that it showed.
    pub fn reset(&mut self) -> Span {
        Span::from_grains(core::mem::take(&mut self.elapsed))
    }

    /// Pauses or resumes.
    pub const fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether it is paused.
    pub const fn is_paused(&self) -> bool {
        self.paused
    }

    /// The time that it shows.
    pub const fn elapsed(&self) -> Span {
        Span::from_grains(self.elapsed)
    }
}

form!(StopwatchForm {
    elapsed: Length,
    paused: bool,
});

impl Part for Stopwatch {
    type Form = StopwatchForm;

    fn form(&self) -> StopwatchForm {
        let (elapsed, paused) = (Length(self.elapsed), self.paused);
        StopwatchForm { elapsed, paused }
    }

    fn from_form(form: StopwatchForm) -> Option<Self> {
        let (elapsed, paused) = (form.elapsed.0, form.paused);
        Some(Self { elapsed, paused })
    }
}
