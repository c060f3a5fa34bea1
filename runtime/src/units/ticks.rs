use core::cmp::Ordering;
use core::ops::Add;
use core::time::Duration;

use super::{Rate, Span};

/// An exact length of time: a count of cycles at some rate.
///
/// The parts of a loop hand each other `Ticks`, so that nothing is rounded between them. Whatever
/// takes `impl Into<Ticks>` also takes a [`Span`] or a [`Duration`]. Ticks compare by length.
///
/// ```
/// use dusk_time::{Span, Ticks, hz};
///
/// let three_frames = Ticks::new(3, hz!(60));
/// assert_eq!(three_frames, Span::from_millis(50).into());
/// assert_eq!(hz!(60).period().span().as_nanos(), 16_666_666);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ticks {
    count: u64,
    rate: Rate,
}

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self::new(0, Rate::NANOSECONDS);

    /// `count` cycles at `rate`.
    pub const fn new(count: u64, rate: Rate) -> Self {
        Self { count, rate }
    }

    /// The number of cycles.
    pub const fn count(self) -> u64 {
        self.count
    }

    /// The rate that they are counted at.
    pub const fn rate(self) -> Rate {
        self.rate
    }

    /// The length, rounded down to a nanosecond.
    pub const fn span(self) -> Span {
        Span::from_nanos(self.count_at(Rate::NANOSECONDS))
    }

    /// The seconds.
    pub const fn as_secs_f32(self) -> f32 {
        self.as_secs_f64() as f32
    }

    /// The seconds.
    pub const fn as_secs_f64(self) -> f64 {
        self.count as f64 * self.rate.denominator() as f64 / self.rate.numerator() as f64
    }

    /// The whole cycles of another rate that fit in this length. Saturates.
    #[inline]
    pub(crate) const fn count_at(self, rate: Rate) -> u64 {
        if self.rate.is(rate) {
            self.count
        } else {
            self.count_at_other(rate)
        }
    }

    const fn count_at_other(self, rate: Rate) -> u64 {
        let (seconds, part) = self.seconds();
        let numerator = rate.numerator() as u128;
        let cycles = seconds
            .saturating_mul(numerator)
            .saturating_add(part * numerator / self.rate.numerator() as u128)
            / rate.denominator() as u128;
        if cycles > u64::MAX as u128 {
            u64::MAX
        } else {
            cycles as u64
        }
    }

    /// The rate at which this length repeats.
    pub(crate) const fn as_period(self) -> Option<Rate> {
        if self.count == 0 {
            return None;
        }
        Some(self.rate.times(1, self.count))
    }

    /// Whole seconds, and the rest over the rate's numerator.
    const fn seconds(self) -> (u128, u128) {
        let scaled = self.count as u128 * self.rate.denominator() as u128;
        let numerator = self.rate.numerator() as u128;
        (scaled / numerator, scaled % numerator)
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
        Self::new(span.as_nanos(), Rate::NANOSECONDS)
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

impl Add for Ticks {
    type Output = Self;

    /// Exact, unless no rate can count both in 64 bits; then it rounds down to nanoseconds.
    fn add(self, other: Self) -> Self {
        let exact = || {
            let (rate, ours, theirs) = self.rate.common_with(other.rate)?;
            let (ours, theirs) = (
                self.count.checked_mul(ours)?,
                other.count.checked_mul(theirs)?,
            );
            Some(Self::new(ours.checked_add(theirs)?, rate))
        };
        match (self.count, other.count) {
            (_, 0) => self,
            (0, _) => other,
            _ => exact().unwrap_or_else(|| (self.span() + other.span()).into()),
        }
    }
}

impl Ord for Ticks {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |ticks: &Self, other: &Self| {
            let (seconds, part) = ticks.seconds();
            (seconds, part * u128::from(other.rate.numerator()))
        };
        key(self, other).cmp(&key(other, self))
    }
}

impl PartialOrd for Ticks {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ticks {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ticks {}
