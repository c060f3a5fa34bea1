use core::fmt;
use core::num::NonZeroU64;
use core::str::FromStr;

use super::{NANOS_PER_SECOND, Span, Ticks, ValueError};
use crate::exact::Grains;
use crate::exact::fraction::{Convergents, Float, reduce};
use crate::processor::multiply;

/// A frequency, as an exact fraction of hertz. It is never zero.
///
/// Write constants with [`hz!`](crate::hz). A rate that a display reports can be taken as a float,
/// or as [decimal text](Self::from_decimal).
///
/// ```
/// use dusk_time::{Rate, Span, hz};
///
/// assert_eq!("60000/1001".parse(), Ok(hz!(60000 / 1001)));
/// assert_eq!(Rate::try_from(59.94), Ok(hz!(5994 / 100)));
/// assert_eq!(Rate::from_period(Span::from_millis(16)), Ok(hz!(125 / 2)));
/// assert!(Rate::new(0, 1).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rate {
    numerator: NonZeroU64,
    denominator: NonZeroU64,
    /// Worked out once, so that no frame divides by the rate.
    pub(crate) cycle: Grains,
}

impl Rate {
    pub(crate) const NANOSECONDS: Self = Self::with_terms(NANOS_PER_SECOND, 1);

    /// `numerator / denominator` hertz.
    ///
    /// # Errors
    /// If either is 0.
    pub const fn new(numerator: u64, denominator: u64) -> Result<Self, ValueError> {
        if numerator == 0 || denominator == 0 {
            return Err(ValueError::ZERO_PERIOD);
        }
        let (numerator, denominator) = reduce(numerator, denominator);
        Ok(Self::with_terms(numerator, denominator))
    }

    /// Once in each `period`.
    ///
    /// # Errors
    /// If the period is 0.
    pub const fn from_period(period: Span) -> Result<Self, ValueError> {
        Self::new(NANOS_PER_SECOND, period.as_nanos())
    }

    /// Once in a period of sixteenths of a nanosecond, which isn't 0. It needs no division.
    pub(crate) const fn from_sixteenths(period: u32) -> Self {
        /// Multiplying by this divides a multiple of 5 by 5, and takes any other past a fifth of 2³².
        const FIFTH: u32 = 0xCCCC_CCCD;
        // A second is 2¹³ × 5⁹ of them, so no other factor can cancel.
        let (mut twos, mut fives, mut rest) = (1 << 13, 5_u32.pow(9), period);
        while twos > 1 && rest & 1 == 0 {
            (twos, rest) = (twos >> 1, rest >> 1);
        }
        while fives > 1 && rest.wrapping_mul(FIFTH) <= u32::MAX / 5 {
            (fives, rest) = (fives.wrapping_mul(FIFTH), rest.wrapping_mul(FIFTH));
        }
        Self {
            numerator: NonZeroU64::MIN.saturating_add(twos * fives as u64 - 1),
            denominator: NonZeroU64::MIN.saturating_add(rest as u64 - 1),
            cycle: Grains::new(Grains::from_nanos(period as u64).get() >> 4),
        }
    }

    /// Reads a number of hertz such as `60` or `59.94`, exactly.
    ///
    /// ```
    /// use dusk_time::{Rate, hz};
    ///
    /// assert_eq!(Rate::from_decimal("143.999"), Ok(hz!(143_999 / 1000)));
    /// ```
    ///
    /// # Errors
    /// If it is 0, is not digits with at most one point, or has more than 19 digits that count.
    pub const fn from_decimal(text: &str) -> Result<Self, ValueError> {
        const MALFORMED: ValueError =
            ValueError("a decimal rate is digits and a point, like 59.94");
        const TOO_LONG: ValueError = ValueError("a decimal rate has at most 19 digits");
        const fn append(mut number: u64, mut places: u32, digit: u8) -> Option<u64> {
            while places != 0 {
                if number > (u64::MAX - 9) / 10 {
                    return None;
                }
                (number, places) = (number * 10, places - 1);
            }
            Some(number + digit as u64)
        }

        let mut rest = text.as_bytes().trim_ascii();
        if matches!(rest, [] | [b'.']) {
            return Err(MALFORMED);
        }
        // Zeros after the point wait for another digit, so that those at the end cost nothing.
        let (mut numerator, mut denominator, mut after_point, mut places) = (0, 1, false, 1);
        while let [byte, later @ ..] = rest {
            match (*byte, after_point) {
                (b'.', false) => after_point = true,
                (b'0', true) => places += (places < 20) as u32,
                (b'0'..=b'9', _) => {
                    let (Some(above), Some(below)) = (
                        append(numerator, places, *byte - b'0'),
                        append(denominator, places * after_point as u32, 0),
                    ) else {
                        return Err(TOO_LONG);
                    };
                    (numerator, denominator, places) = (above, below, 1);
                }
                _ => return Err(MALFORMED),
            }
            rest = later;
        }
        Self::new(numerator, denominator)
    }

    /// The first convergent that rounds to the float.
    pub(super) const fn from_float(hertz: Option<Float>) -> Result<Self, ValueError> {
        if let Some(hertz) = hertz
            && let Some(mut fraction) = Convergents::<{ u64::MAX }>::first(hertz)
        {
            while !fraction.rounds_to_the_float() && fraction.refine() {}
            return Ok(Self::with_terms(fraction.numerator, fraction.denominator));
        }
        Err(ValueError("a rate must be a number from 1e-19 to 1e19"))
    }

    pub(super) const fn with_terms(numerator: u64, denominator: u64) -> Self {
        const fn at_least_one(term: u64) -> NonZeroU64 {
            NonZeroU64::MIN.saturating_add(term.saturating_sub(1))
        }
        let (numerator, denominator) = (at_least_one(numerator), at_least_one(denominator));
        Self {
            numerator,
            denominator,
            cycle: Grains::period_of(numerator.get(), denominator.get()),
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
    #[inline]
    pub const fn period(self) -> Ticks {
        Ticks::from_grains(
            match self.cycle.may_be_rounded() && self.rounded_off() != 0 {
                true => self.cycle.as_elapsed(),
                false => self.cycle,
            },
        )
    }

    /// The frequency in hertz.
    pub const fn as_hz_f64(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    /// The same rate. A constant one is then stored a word at a time, which spares a small program
    /// the 400 bytes of `memcpy`.
    #[inline]
    pub(crate) const fn by_fields(self) -> Self {
        let cycle = Grains::new(self.cycle.get());
        Self { cycle, ..self }
    }

    /// `==`, for `const` functions.
    #[inline]
    pub(crate) const fn is(&self, other: &Self) -> bool {
        self.numerator() == other.numerator() && self.denominator() == other.denominator()
    }

    /// The length of `count` cycles, rounded up.
    #[inline]
    pub(crate) const fn length_of(&self, count: u64) -> Grains {
        let whole = self.cycle.times(count);
        match self.cycle.may_be_rounded() {
            true => whole.plus(self.rounded_off_in(count)),
            false => whole,
        }
    }

    /// As [`length_of`](Self::length_of), but up to a grain too long for each cycle. That is under
    /// a picosecond a day, and saves a division.
    #[inline]
    pub(crate) const fn rough_length_of(&self, count: u64) -> Grains {
        self.cycle.as_elapsed().times(count)
    }

    /// The length of `count` cycles, rounded down to a nanosecond.
    #[inline]
    pub(crate) const fn span_of(&self, count: u64) -> Span {
        self.span_after(Grains::ZERO, count)
    }

    /// As [`span_of`](Self::span_of), counted on from `start`.
    #[inline]
    pub(crate) const fn span_after(&self, start: Grains, count: u64) -> Span {
        match self.cycle.may_be_rounded() {
            true => self.span_of_rounded_cycles(start, count),
            false => Span::from_grains(start.plus(self.cycle.times(count))),
        }
    }

    const fn span_of_rounded_cycles(&self, start: Grains, count: u64) -> Span {
        let (nanos, rest) = start.plus(self.rough_length_of(count)).nanos_and_rest();
        // The rough length will do, unless its error could have carried it past a nanosecond.
        match rest < count {
            true => Span::from_grains(start.plus(self.length_of(count))),
            false => Span::from_nanos(nanos),
        }
    }

    #[cold]
    #[inline(never)]
    const fn rounded_off_in(&self, count: u64) -> Grains {
        let rest = multiply(self.rounded_off() as u128, count);
        Grains::new(rest).part(self.numerator())
    }

    #[inline]
    const fn rounded_off(&self) -> u64 {
        self.cycle.rounded_off(self.numerator(), self.denominator())
    }
}

impl TryFrom<f64> for Rate {
    type Error = ValueError;

    /// Finds the simple fraction that the number stands for: 59.94 gives 2997/50.
    fn try_from(hertz: f64) -> Result<Self, ValueError> {
        Self::from_float(Float::from_f64(hertz))
    }
}

impl TryFrom<f32> for Rate {
    type Error = ValueError;

    /// Finds the simple fraction that the number stands for: 59.94 gives 2997/50.
    fn try_from(hertz: f32) -> Result<Self, ValueError> {
        Self::from_float(Float::from_f32(hertz))
    }
}

impl FromStr for Rate {
    type Err = ValueError;

    /// Reads `60` or `60000/1001`. For `59.94`, see [`Rate::from_decimal`].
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
