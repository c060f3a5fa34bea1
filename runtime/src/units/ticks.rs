use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::time::Duration;

use super::{Rate, Span};
use crate::exact::Grains;

/// A multiple of a length that was rounded up is a few grains too long. Subtracting and dividing
/// allow for this many, which no comparison can see.
const ROUNDING: Grains = Grains::new(1 << 12);

/// An exact length of time, such as a frame or a step.
///
/// The parts of a loop hand each other `Ticks`, so that nothing is rounded between them. Whatever
/// takes `impl Into<Ticks>` also takes a [`Span`] or a [`Duration`].
///
/// Ticks compare by length, to within 10⁻¹⁸ s. Their arithmetic never panics, and saturates at 682
/// years, which reads as [`Span::MAX`].
///
/// ```
/// use dusk_time::{Span, Ticks, hz};
///
/// let three_frames = Ticks::new(3, hz!(60));
/// assert_eq!(three_frames, Span::from_millis(50).into());
/// assert_eq!(three_frames / 3, hz!(60).period());
/// assert_eq!(hz!(60).period().span().as_nanos(), 16_666_666);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Ticks(Grains);

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self(Grains::ZERO);

    /// The length of `count` cycles at `rate`.
    ///
    /// ```
    /// use dusk_time::{Span, Ticks, hz};
    ///
    /// let samples = Ticks::new(22_050, hz!(44_100));
    /// assert_eq!(samples.span(), Span::from_millis(500));
    /// ```
    #[inline]
    pub const fn new(count: u64, rate: Rate) -> Self {
        Self(rate.length_of(count))
    }

    /// Converts a span, as `From<Span>` does, but also works in a constant.
    ///
    /// ```
    /// use dusk_time::{Span, Ticks, hz};
    ///
    /// const GRACE: Ticks = Ticks::from_span(Span::from_millis(100));
    /// assert_eq!(GRACE, Ticks::new(6, hz!(60)));
    /// ```
    #[inline]
    pub const fn from_span(span: Span) -> Self {
        Self(span.grains())
    }

    #[inline]
    pub(crate) const fn from_grains(grains: Grains) -> Self {
        Self(grains)
    }

    #[inline]
    pub(crate) const fn grains(self) -> Grains {
        self.0
    }

    /// The length, rounded down to a nanosecond.
    #[inline]
    pub const fn span(self) -> Span {
        Span::from_grains(self.0)
    }

    /// The length in seconds.
    #[inline]
    pub const fn as_secs_f32(self) -> f32 {
        self.0.as_secs_f32()
    }

    /// The length in seconds.
    pub const fn as_secs_f64(self) -> f64 {
        self.0.as_secs_f64()
    }

    pub(super) fn minus(self, other: Self) -> Self {
        match self <= other {
            true => Self::ZERO,
            false => Self(self.allowing_for(other).minus(other.0)),
        }
    }

    pub(super) fn part(self, parts: u64) -> Self {
        match (self.0, parts) {
            (Grains::MAX, _) | (_, 0) => Self(Grains::MAX),
            _ => Self(self.0.part(parts)),
        }
    }

    /// How many whole periods fit, and what is left.
    pub(super) fn split(self, period: Self) -> (u64, Self) {
        if period.0.is_zero() {
            return (u64::MAX, self);
        }
        let (periods, rest) = self.allowing_for(period).split(period.0.as_period());
        (periods, Self(rest))
    }

    fn allowing_for(self, other: Self) -> Grains {
        match other.0.may_be_rounded() {
            true => self.0.plus(ROUNDING),
            false => self.0,
        }
    }
}

impl From<Span> for Ticks {
    #[inline]
    fn from(span: Span) -> Self {
        Self::from_span(span)
    }
}

impl From<Duration> for Ticks {
    fn from(duration: Duration) -> Self {
        Span::from(duration).into()
    }
}

impl From<Ticks> for Duration {
    fn from(ticks: Ticks) -> Self {
        ticks.span().into()
    }
}

impl Ord for Ticks {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.units().cmp(&other.0.units())
    }
}

impl PartialOrd for Ticks {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ticks {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ticks {}

impl Hash for Ticks {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.units().hash(state);
    }
}
