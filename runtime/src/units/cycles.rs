//! The counted form of [`Ticks`](super::Ticks).

use core::num::NonZeroU64;

use super::Rate;
use crate::exact::Grains;
use crate::exact::fraction::reduce;
use crate::processor::{divide, divide_near, multiply};

/// A count, and the terms of its rate, which need not be the lowest.
#[derive(Clone, Copy)]
pub(super) struct Cycles {
    pub(super) count: u64,
    pub(super) numerator: NonZeroU64,
    pub(super) denominator: NonZeroU64,
}

impl Cycles {
    pub(super) const fn new(count: u64, numerator: u64, denominator: u64) -> Option<Self> {
        match (NonZeroU64::new(numerator), NonZeroU64::new(denominator)) {
            (Some(numerator), Some(denominator)) => Some(Self {
                count,
                numerator,
                denominator,
            }),
            _ => None,
        }
    }

    /// The simplest way to count a length that has no count of its own.
    pub(super) const fn simplest(length: Grains) -> Self {
        let (count, hertz) = length.as_fraction();
        Self {
            count,
            numerator: NonZeroU64::MIN.saturating_add(hertz - 1),
            denominator: NonZeroU64::MIN,
        }
    }

    pub(super) const fn rate(self) -> Rate {
        Rate::reducing(self.numerator, self.denominator)
    }

    /// The same length as whole cycles at another rate, or else as one long cycle.
    pub(super) fn at(&self, numerator: NonZeroU64, denominator: NonZeroU64) -> Option<Self> {
        let Some(period) = self.count.checked_mul(self.denominator.get()) else {
            return Some(*self);
        };
        let scaled = multiply(period.into(), numerator.get());
        let (scaled, first_rest) = divide(scaled, self.numerator.get());
        let (count, rest) = match denominator.get() {
            1 => (scaled, 0),
            denominator => divide(scaled, denominator),
        };
        match (u64::try_from(count), first_rest | rest) {
            (Ok(count), 0) => Self::new(count, numerator.get(), denominator.get()),
            _ => Self::new(1, self.numerator.get(), period),
        }
    }

    /// The sum, at the slowest rate that counts both, if that fits.
    pub(super) fn plus(&self, other: &Self) -> Option<Self> {
        let above = reduce(self.numerator.get(), other.numerator.get());
        let below = reduce(self.denominator.get(), other.denominator.get());
        let times = |a: u64, b: u64| match (a, b) {
            (1, it) | (it, 1) => Some(it),
            _ => u64::try_from(multiply(a.into(), b)).ok(),
        };
        let ours = times(times(above.1, below.0)?, self.count)?;
        let theirs = times(times(above.0, below.1)?, other.count)?;
        Self::new(
            ours.checked_add(theirs)?,
            times(self.numerator.get(), above.1)?,
            divide_near(self.denominator.get(), below.0).0,
        )
    }

    pub(super) fn same_rate(self, other: Self) -> bool {
        (self.numerator, self.denominator) == (other.numerator, other.denominator)
    }

    /// Whole seconds, and the rest over the numerator.
    pub(super) fn seconds(self) -> (u128, u64) {
        let scaled = multiply(self.count.into(), self.denominator.get());
        divide(scaled, self.numerator.get())
    }
}
