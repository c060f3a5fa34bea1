use core::fmt;
use core::num::NonZeroU64;
use core::str::FromStr;

use super::{NANOS_PER_SECOND, Span, Ticks, ValueError};
use crate::exact::fraction::{fit_positive, greatest_common_divisor};

/// A frequency, as an exact fraction of hertz. It is never zero.
///
/// Write constants with [`hz!`](crate::hz).
///
/// ```
/// use dusk_time::{Rate, Span, hz};
///
/// assert_eq!("60000/1001".parse(), Ok(hz!(60000 / 1001)));
/// assert_eq!(Rate::from_period(Span::from_millis(16)), Ok(hz!(125 / 2)));
/// assert!(Rate::new(0, 1).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rate {
    numerator: NonZeroU64,
    denominator: NonZeroU64,
}

/// A constant [`Rate`] in hertz: `hz!(60)` or `hz!(60000 / 1001)`.
///
/// A rate of zero fails to compile:
///
/// ```compile_fail
/// let never = dusk_time::hz!(0);
/// ```
#[macro_export]
macro_rules! hz {
    ($numerator:tt / $denominator:tt) => {
        const { $crate::__private::constant_rate($numerator, $denominator) }
    };
    ($hertz:tt) => {
        $crate::hz!($hertz / 1)
    };
}

impl Rate {
    pub(crate) const NANOSECONDS: Self = hz!(NANOS_PER_SECOND);
    /// Equal to no real rate, as it is not in lowest terms. It saves an `Option`'s test each frame.
    pub(crate) const UNMATCHED: Self = Self {
        numerator: NonZeroU64::MAX,
        denominator: NonZeroU64::MAX,
    };

    /// `numerator / denominator` hertz.
    ///
    /// # Errors
    /// If either is 0.
    pub const fn new(numerator: u64, denominator: u64) -> Result<Self, ValueError> {
        if numerator == 0 || denominator == 0 {
            return Err(ValueError::ZERO_PERIOD);
        }
        Ok(Self::nearest(numerator as u128, denominator as u128))
    }

    /// Once in each `period`.
    ///
    /// # Errors
    /// If the period is 0.
    pub const fn from_period(period: Span) -> Result<Self, ValueError> {
        Self::new(NANOS_PER_SECOND, period.as_nanos())
    }

    /// Exact if the fraction's lowest terms fit.
    const fn nearest(numerator: u128, denominator: u128) -> Self {
        const fn at_least_one(term: u64) -> NonZeroU64 {
            match NonZeroU64::new(term) {
                Some(term) => term,
                None => NonZeroU64::MIN,
            }
        }
        let (numerator, denominator) = fit_positive(numerator, denominator, u64::MAX);
        Self {
            numerator: at_least_one(numerator),
            denominator: at_least_one(denominator),
        }
    }

    /// The numerator, in lowest terms.
    pub const fn numerator(self) -> u64 {
        self.numerator.get()
    }

    /// The denominator, in lowest terms.
    pub const fn denominator(self) -> u64 {
        self.denominator.get()
    }

    /// The exact length of one cycle.
    pub const fn period(self) -> Ticks {
        Ticks::new(1, self)
    }

    /// The frequency in hertz.
    pub const fn as_hz_f64(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    /// `==` for the frame path: without a short circuit, it compiles to fewer instructions.
    #[inline(always)]
    pub(crate) const fn is(self, other: Self) -> bool {
        (self.numerator() == other.numerator()) & (self.denominator() == other.denominator())
    }

    /// This rate times a fraction that isn't 0.
    pub(crate) const fn times(self, numerator: u64, denominator: u64) -> Self {
        Self::nearest(
            self.numerator() as u128 * numerator as u128,
            self.denominator() as u128 * denominator as u128,
        )
    }

    /// The slowest rate that is a multiple of both, and how many times each it is.
    pub(crate) fn common_with(self, other: Self) -> Option<(Self, u64, u64)> {
        let (ours, theirs) = (self.numerator(), other.numerator());
        let numerator = ours.checked_mul(theirs / greatest_common_divisor(ours, theirs))?;
        let denominator = greatest_common_divisor(self.denominator(), other.denominator());
        let multiple = |rate: Self| {
            (numerator / rate.numerator()).checked_mul(rate.denominator() / denominator)
        };
        let common = Self::new(numerator, denominator).ok()?;
        Some((common, multiple(self)?, multiple(other)?))
    }

    /// `self / other`, not reduced.
    #[inline]
    pub(crate) const fn over(self, other: Self) -> (u128, u128) {
        (
            self.numerator() as u128 * other.denominator() as u128,
            self.denominator() as u128 * other.numerator() as u128,
        )
    }
}

impl FromStr for Rate {
    type Err = ValueError;

    /// Reads `60` or `60000/1001`.
    fn from_str(text: &str) -> Result<Self, ValueError> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        let term = |digits: &str| {
            let malformed = ValueError("a rate is a whole number, or a fraction like 60000/1001");
            digits.trim().parse().map_err(|_| malformed)
        };
        Self::new(term(numerator)?, term(denominator)?)
    }
}

impl fmt::Display for Rate {
    /// Writes what [`FromStr`] reads.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator() {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

impl fmt::Debug for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} Hz")
    }
}
