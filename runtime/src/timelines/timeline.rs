use super::Scale;
use crate::exact::Tally;
use crate::{Rate, SignedSpan, Span, Ticks, ValueError, hz};

/// Game time: a clock that follows a parent, and can be scaled, paused and single-stepped.
///
/// Feed it the parent's frames, and feed what it returns to steppers, timers and other timelines.
/// It is exact while the scale is constant, and a change loses under a nanosecond.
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
#[derive(Clone, Debug)]
pub struct Timeline {
    elapsed: Tally,
    /// The parent's rate, for as long as its ticks need only be counted into `elapsed`.
    following: Rate,
    scale: Scale,
    paused: bool,
    /// Single steps that are in `elapsed`, but that `advance` has yet to return.
    stepped: Ticks,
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
            elapsed: Tally::starting_at(start),
            following: Rate::UNMATCHED,
            scale: Scale::ONE,
            paused: false,
            stepped: Ticks::ZERO,
        }
    }

    /// Takes a frame of the parent, and returns how far this timeline has moved since the last.
    #[inline]
    pub fn advance(&mut self, parent: impl Into<Ticks>) -> Ticks {
        let parent = parent.into();
        let (mut count, mut rate) = (parent.count(), self.elapsed.rate());
        if !(self.following.is(parent.rate()) && self.elapsed.try_add_more(count)) {
            (count, rate) = self.advance_after_change(count, parent.rate());
        }
        Ticks::new(count, rate)
    }

    /// Takes and gives the parts of a `Ticks`, so that `advance` can keep them in registers.
    #[cold]
    #[inline(never)]
    fn advance_after_change(&mut self, count: u64, parent: Rate) -> (u64, Rate) {
        let mut moved = Ticks::new(0, self.elapsed.rate());
        if !self.paused
            && let Some(rate) = self.scale.apply_to(parent)
        {
            moved = Ticks::new(count, rate);
            self.elapsed.add(moved);
            self.following = parent;
        }
        moved = moved + core::mem::replace(&mut self.stepped, Ticks::ZERO);
        (moved.count(), moved.rate())
    }

    /// While paused, moves on by 1/30 s times the scale. The next `advance` returns that time.
    pub fn single_step(&mut self) {
        self.single_step_by(hz!(30).period());
    }

    /// As [`single_step`](Self::single_step), by `length` times the scale.
    pub fn single_step_by(&mut self, length: impl Into<Ticks>) {
        let length = length.into();
        if self.paused
            && let Some(rate) = self.scale.apply_to(length.rate())
        {
            let step = Ticks::new(length.count(), rate);
            self.elapsed.add(step);
            self.stepped = self.stepped + step;
        }
    }

    /// Sets the speed.
    pub fn set_scale(&mut self, scale: Scale) {
        if scale != self.scale {
            self.scale = scale;
            self.following = Rate::UNMATCHED;
        }
    }

    /// The speed.
    pub const fn scale(&self) -> Scale {
        self.scale
    }

    /// Pauses or resumes.
    pub const fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            self.following = Rate::UNMATCHED;
        }
    }

    /// Whether it is paused.
    pub const fn is_paused(&self) -> bool {
        self.paused
    }

    /// The start time, and all the time since.
    pub fn elapsed(&self) -> Span {
        self.elapsed.total()
    }

    /// The elapsed time, starting over after each `period`, so that an `f32` of it stays precise.
    ///
    /// # Errors
    /// If the period is 0.
    pub fn elapsed_wrapped(&self, period: Span) -> Result<Span, ValueError> {
        let wrapped = self.elapsed().as_nanos().checked_rem(period.as_nanos());
        wrapped.map(Span::from_nanos).ok_or(ValueError::ZERO_PERIOD)
    }

    /// How far this timeline is ahead of another.
    pub fn difference(&self, other: &Self) -> SignedSpan {
        self.elapsed().signed_sub(other.elapsed())
    }
}
