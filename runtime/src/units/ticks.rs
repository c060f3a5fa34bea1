use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::time::Duration;

use super::cycles::Cycles;
use super::{Rate, Span};
use crate::exact::Grains;
use crate::processor::multiply;

/// An exact length of time: a count of cycles at some rate.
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
#[derive(Clone, Copy)]
pub struct Ticks {
    /// All that the parts of a loop read.
    grains: Grains,
    /// How a counter would tell it. A length that was scaled or smoothed has no such form.
    cycles: Option<Cycles>,
}

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self::from_span(Span::ZERO);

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
        Self::at(count, &rate)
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
        Self::counted(span.as_nanos(), &Rate::NANOSECONDS, span.grains())
    }

    /// As `new`, without a copy of the rate on the path that every frame takes.
    #[inline]
    pub(crate) const fn at(count: u64, rate: &Rate) -> Self {
        Self::counted(count, rate, rate.length_of(count))
    }

    #[inline]
    pub(crate) const fn counted(count: u64, rate: &Rate, grains: Grains) -> Self {
        let (numerator, denominator) = rate.terms();
        let cycles = Some(Cycles {
            count,
            numerator,
            denominator,
        });
        Self { grains, cycles }
    }

    #[inline]
    pub(crate) const fn from_grains(grains: Grains) -> Self {
        let cycles = None;
        Self { grains, cycles }
    }

    #[inline]
    pub(crate) const fn grains(&self) -> Grains {
        self.grains
    }

    #[inline]
    const fn cycles(self) -> Cycles {
        match self.cycles {
            Some(cycles) => cycles,
            None => Cycles::simplest(self.grains),
        }
    }

    /// The number of cycles. It means nothing without the [`rate`](Self::rate).
    #[inline]
    pub const fn count(self) -> u64 {
        self.cycles().count
    }

    /// The rate at which the [`count`](Self::count) is counted.
    ///
    /// A length that was scaled or smoothed is no longer a whole number of the clock's cycles. It
    /// reports the slowest rate that counts it, so half of 33 ms is 33 cycles at 2,000 Hz.
    pub const fn rate(self) -> Rate {
        self.cycles().rate()
    }

    /// The count, unless the length was scaled or smoothed and so says nothing of the clock.
    pub(crate) fn clock_count(self) -> Option<u64> {
        self.cycles.map(|it| it.count)
    }

    /// The length, rounded down to a nanosecond.
    #[inline]
    pub const fn span(self) -> Span {
        Span::from_grains(self.grains)
    }

    /// The length in seconds.
    #[inline]
    pub const fn as_secs_f32(self) -> f32 {
        self.grains.as_secs_f32()
    }

    /// The length in seconds.
    pub const fn as_secs_f64(self) -> f64 {
        match self.cycles {
            Some(it) => it.count as f64 * it.denominator.get() as f64 / it.numerator.get() as f64,
            None => self.grains.as_secs_f64(),
        }
    }

    /// The whole cycles of another rate that fit in this length. Saturates.
    #[inline]
    pub(crate) const fn count_at(self, rate: Rate) -> u64 {
        self.grains.split(rate.cycle).0
    }

    /// The same length as whole cycles at the rate of `other`, or else as one long cycle.
    #[inline]
    pub(crate) fn counted_like(&self, other: Self) -> Self {
        let cycles = match (&self.cycles, other.cycles) {
            (Some(ours), Some(theirs)) => ours.at(theirs.numerator, theirs.denominator),
            _ => self.cycles,
        };
        Self { cycles, ..*self }
    }

    /// The result of arithmetic, with its count at this length's rate if it has one.
    fn recounted(self, count: Option<u64>, grains: Grains) -> Self {
        match self.cycles.zip(count) {
            // Counting again keeps the roundings of two lengths from adding up.
            Some((cycles, count)) if self.grains.may_be_rounded() || grains.may_be_rounded() => {
                let (numerator, denominator) = (cycles.numerator.get(), cycles.denominator.get());
                Self::new(count, Rate::with_terms(numerator, denominator))
            }
            Some((cycles, count)) => Self {
                grains,
                cycles: Some(Cycles { count, ..cycles }),
            },
            None => Self::from_grains(grains),
        }
    }

    /// The counts of two lengths, if they have one rate.
    fn counts(self, other: Self) -> Option<(u64, u64)> {
        let (ours, theirs) = self.cycles.zip(other.cycles)?;
        ours.same_rate(theirs).then_some((ours.count, theirs.count))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        match (self.grains, other.grains) {
            (_, Grains::ZERO) => self,
            (Grains::ZERO, _) => other,
            (ours, theirs) => match self.counts(other) {
                Some((a, b)) => self.recounted(a.checked_add(b), ours.plus(theirs)),
                None => Self {
                    grains: ours.plus(theirs),
                    cycles: self.cycles.zip(other.cycles).and_then(|(a, b)| a.plus(&b)),
                },
            },
        }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        if self <= other {
            return self.recounted(Some(0), Grains::ZERO);
        }
        let count = self.counts(other).map(|(a, b)| a.saturating_sub(b));
        self.recounted(count, self.grains.minus(other.grains.as_period()))
    }

    pub(super) fn times(self, times: u64) -> Self {
        let count = self.cycles.and_then(|it| it.count.checked_mul(times));
        self.recounted(count, self.grains.times(times))
    }

    pub(super) fn part(self, parts: u64) -> Self {
        if parts == 0 {
            return Self::from_grains(Grains::MAX);
        }
        let finer = |it: Cycles| {
            let numerator = it.numerator.get().checked_mul(parts)?;
            Cycles::new(it.count, numerator, it.denominator.get())
        };
        let cycles = self.cycles.and_then(finer);
        match cycles {
            // Only the count still knows how long it was.
            Some(it) if self.grains == Grains::MAX => Self::new(it.count, it.rate()),
            _ => Self {
                grains: self.grains.part(parts),
                cycles,
            },
        }
    }

    /// How many whole periods fit, and what is left.
    pub(super) fn split(self, period: Self) -> (u64, Self) {
        if period.grains.is_zero() {
            return (u64::MAX, self);
        }
        let (periods, rest) = self.grains.split(period.grains.as_period());
        (periods, Self::from_grains(rest))
    }
}

impl Default for Ticks {
    fn default() -> Self {
        Self::ZERO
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
        if (self.grains, other.grains) == (Grains::MAX, Grains::MAX) {
            return order_of_centuries(self.cycles, other.cycles);
        }
        self.grains.units().cmp(&other.grains.units())
    }
}

/// Orders two lengths that grains can't hold. One that was never counted has saturated.
#[cold]
fn order_of_centuries(ours: Option<Cycles>, theirs: Option<Cycles>) -> Ordering {
    let key = |it: Cycles, other: Cycles| {
        let (seconds, part) = it.seconds();
        (seconds, multiply(part.into(), other.numerator.get()))
    };
    match ours.zip(theirs) {
        Some((ours, theirs)) => key(ours, theirs).cmp(&key(theirs, ours)),
        None => ours.is_none().cmp(&theirs.is_none()),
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
        self.grains.units().hash(state);
    }
}

impl fmt::Debug for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Ticks");
        match self.cycles {
            Some(it) => fields.field("count", &it.count).field("rate", &it.rate()),
            None => fields.field("length", &self.grains),
        };
        fields.finish()
    }
}
