use super::Scale;
use crate::exact::Grains;
use crate::form::{Length, Part};
use crate::hz;
use crate::units::{SignedSpan, Span, Ticks, ValueError};

/// Game time: a clock that follows a parent, and can be scaled, paused and single-stepped.
///
/// The parent is whatever you advance it by: real time, or another timeline. Pass what
/// [`advance`](Self::advance) returns on to steppers, timers and other timelines.
/// The scale may change in every frame, at no cost in time or in accuracy.
///
/// ```
/// use dusk_time::{Scale, Span, Timeline};
///
/// let mut game = Timeline::new();
/// game.set_scale(Scale::new(1, 4)?);
/// assert_eq!(game.advance(Span::from_secs(2)).span(), Span::from_millis(500));
///
/// game.set_paused(true);
/// game.advance(Span::from_secs(60));
/// assert_eq!(game.elapsed(), Span::from_millis(500));
/// # Ok::<(), dusk_time::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Timeline {
    elapsed: Grains,
    /// Single steps that are in `elapsed`, but that `advance` has yet to return.
    stepped: Grains,
    scale: Scale,
    paused: bool,
    /// Whether a frame passes through as it is. This follows from the three fields above.
    passes_through: bool,
}

impl Default for Timeline {
    fn default() -> Self {
        Self::new()
    }
}

impl Timeline {
    /// A timeline at 0, running at normal speed.
    pub const fn new() -> Self {
        Self::starting_at(Span::ZERO)
    }

    /// A timeline that has run for `start` already, such as the [`elapsed`](Self::elapsed) time in
    /// a saved game.
    pub const fn starting_at(start: Span) -> Self {
        Self {
            elapsed: start.grains(),
            stepped: Grains::ZERO,
            scale: Scale::ONE,
            paused: false,
            passes_through: true,
        }
    }

    /// Takes the time that the parent has moved, and returns the time that this timeline has moved,
    /// after its scale and pause.
    ///
    /// ```
    /// use dusk_time::{Scale, Span, Timeline};
    ///
    /// let (mut game, mut enemies) = (Timeline::new(), Timeline::new());
    /// enemies.set_scale(Scale::new(1, 2)?);
    ///
    /// let frame = game.advance(Span::from_millis(20));
    /// assert_eq!(enemies.advance(frame).span(), Span::from_millis(10));
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    #[inline]
    pub fn advance(&mut self, parent: impl Into<Ticks>) -> Ticks {
        let moved = self.length_of(parent.into().grains());
        self.move_on(moved);
        Ticks::from_grains(moved)
    }

    /// How far a frame of the parent would move it, with any single steps.
    #[inline]
    pub(crate) fn length_of(&self, parent: Grains) -> Grains {
        match self.passes_through {
            true => parent,
            false => self.scaled_length_of(parent),
        }
    }

    #[inline(never)]
    fn scaled_length_of(&self, parent: Grains) -> Grains {
        match self.paused {
            true => self.stepped,
            false => self.stepped.plus(self.scale.apply_to(parent)),
        }
    }

    /// Takes what [`length_of`](Self::length_of) gave.
    #[inline]
    pub(crate) fn move_on(&mut self, mut moved: Grains) {
        if !self.passes_through {
            moved = moved.minus(core::mem::take(&mut self.stepped));
            self.note_change();
        }
        self.elapsed.add(moved);
    }

    const fn note_change(&mut self) {
        self.passes_through = self.scale.is_one() && !self.paused && self.stepped.is_zero();
    }

    /// While paused, moves on by 1/30 s times the scale. The next `advance` returns that time.
    pub fn single_step(&mut self) {
        self.single_step_by(hz!(30).period());
    }

    /// As [`single_step`](Self::single_step), by `length` times the scale.
    pub fn single_step_by(&mut self, length: impl Into<Ticks>) {
        self.single_step_unscaled(self.scale.apply_to(length.into().grains()));
    }

    pub(crate) const fn single_step_unscaled(&mut self, step: Grains) {
        if self.paused {
            self.elapsed.add(step);
            self.stepped.add(step);
        }
    }

    /// Makes each single step that `advance` has yet to return one of another length.
    pub(crate) fn resize_single_steps(&mut self, from: Grains, to: Grains) {
        let (steps, elapsed) = (self.stepped.split(from).0, self.elapsed.minus(self.stepped));
        self.stepped = to.times(steps);
        self.set_elapsed(elapsed);
        self.note_change();
    }

    /// Takes back the end of the latest frame.
    pub(crate) const fn rewind(&mut self, by: Grains) {
        self.elapsed = self.elapsed.minus(by);
    }

    /// Moves to another time. Single steps that `advance` has yet to return come on top of it.
    pub(crate) const fn set_elapsed(&mut self, elapsed: Grains) {
        self.elapsed = elapsed.plus(self.stepped);
    }

    /// Sets the speed of later frames. The time so far stays as it is.
    ///
    /// ```
    /// use dusk_time::{Scale, Span, Timeline};
    ///
    /// let mut game = Timeline::new();
    /// game.advance(Span::from_secs(1));
    /// game.set_scale(Scale::new(3, 1)?);
    /// game.advance(Span::from_secs(1));
    /// assert_eq!(game.elapsed(), Span::from_secs(4));
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    #[inline]
    pub const fn set_scale(&mut self, scale: Scale) {
        self.scale = scale;
        self.note_change();
    }

    /// The speed.
    pub const fn scale(&self) -> Scale {
        self.scale
    }

    /// Pauses or resumes.
    ///
    /// ```
    /// use dusk_time::{Span, Ticks, Timeline};
    ///
    /// let mut game = Timeline::new();
    /// game.set_paused(true);
    /// assert_eq!(game.advance(Span::from_secs(1)), Ticks::ZERO);
    /// ```
    pub const fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.note_change();
    }

    /// Whether it is paused.
    pub const fn is_paused(&self) -> bool {
        self.paused
    }

    /// The start time, and all the time since.
    #[inline]
    pub const fn elapsed(&self) -> Span {
        Span::from_grains(self.elapsed)
    }

    /// The elapsed time, starting over after each `period`, so that an `f32` of it stays precise.
    ///
    /// # Errors
    /// If the period is 0.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{Span, Timeline};
    ///
    /// let game = Timeline::starting_at(Span::from_secs(100 * 3600 + 5));
    /// let for_shaders = game.elapsed_wrapped(Span::from_secs(3600))?;
    /// assert_eq!(for_shaders.as_secs_f32(), 5.0);
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    pub fn elapsed_wrapped(&self, period: Span) -> Result<Span, ValueError> {
        match period {
            Span::ZERO => Err(ValueError::ZERO_PERIOD),
            _ => Ok(self.elapsed() % period),
        }
    }

    /// How far this timeline is ahead of another.
    pub fn difference(&self, other: &Self) -> SignedSpan {
        self.elapsed().signed_sub(other.elapsed())
    }
}

form!(TimelineForm {
    elapsed: Length,
    single_steps: Length,
    scale: [u32; 2],
    paused: bool,
});

impl Part for Timeline {
    type Form = TimelineForm;

    fn form(&self) -> TimelineForm {
        TimelineForm {
            elapsed: Length(self.elapsed),
            single_steps: Length(self.stepped),
            scale: self.scale.form(),
            paused: self.paused,
        }
    }

    fn from_form(form: TimelineForm) -> Option<Self> {
        let mut timeline = Self {
            elapsed: form.elapsed.0,
            stepped: form.single_steps.0,
            paused: form.paused,
            ..Self::new()
        };
        timeline.set_scale(Scale::from_form(form.scale)?);
        (timeline.stepped <= timeline.elapsed).then_some(timeline)
    }
}
