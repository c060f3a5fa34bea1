//! Fractions: their lowest terms, and the simple ones that a float stands for.

use crate::processor::{divide, divide_near, greatest_common_divisor, multiply};

/// The fraction in lowest terms. The denominator isn't 0.
#[inline]
pub(crate) const fn reduce(numerator: u64, denominator: u64) -> (u64, u64) {
    if denominator == 1 {
        return (numerator, 1);
    }
    match greatest_common_divisor(numerator, denominator) {
        1 => (numerator, denominator),
        common => (
            divide_near(numerator, common).0,
            divide_near(denominator, common).0,
        ),
    }
}

/// A finite float above 0, as `mantissa × 2^exponent`. Its last place is worth 1.
#[derive(Clone, Copy)]
pub(crate) struct Float {
    mantissa: u64,
    exponent: i32,
}

impl Float {
    /// `None` for 0, a negative number, or one that isn't finite.
    #[inline]
    pub(crate) const fn from_f32(number: f32) -> Option<Self> {
        Self::from_bits(number.to_bits() as u64, 23, 127)
    }

    /// As [`from_f32`](Self::from_f32).
    #[inline]
    pub(crate) const fn from_f64(number: f64) -> Option<Self> {
        Self::from_bits(number.to_bits(), 52, 1023)
    }

    /// The simplest fraction that rounds to this float, if its denominator is at most `largest`.
    pub(crate) fn simplest_fraction(self, largest: u64) -> Option<(u64, u64)> {
        let mut it = Convergents::<{ u64::MAX }>::first(self)?;
        let mut best = (it.numerator, it.denominator);
        while !it.rounds_to_the_float() && best.1 <= largest {
            // The fractions `n × best + older` lead to the next convergent. This is the least `n`
            // that is close enough, so if that one is, the answer may come before it.
            let n = divide_near(2 * it.older_error - it.older.1, 2 * it.error + best.1).0 + 1;
            let between = next_convergent(n, best, it.older);
            it.refine().then_some(())?;
            best = (it.numerator, it.denominator);
            if it.rounds_to_the_float() {
                best = between?;
            }
        }
        (best.1 <= largest).then_some(best)
    }

    #[inline]
    const fn from_bits(bits: u64, width: u32, bias: i32) -> Option<Self> {
        // The sign bit makes this too large.
        let biased = (bits >> width) as i32;
        if bits == 0 || biased > 2 * bias {
            return None;
        }
        let normal = biased != 0;
        Some(Self {
            mantissa: bits & ((1 << width) - 1) | (normal as u64) << width,
            exponent: biased + !normal as i32 - bias - width as i32,
        })
    }
}

/// Ever closer fractions to a float, each the closest for its size: its continued fraction.
/// No term is above `LARGEST`.
#[derive(Clone, Copy)]
pub(crate) struct Convergents<const LARGEST: u64> {
    pub(crate) numerator: u64,
    pub(crate) denominator: u64,
    older: (u64, u64),
    /// The fraction's error times its denominator, in last places of the float.
    error: u64,
    older_error: u64,
}

impl<const LARGEST: u64> Convergents<LARGEST> {
    /// The first that isn't 0, unless a term is too large.
    #[inline]
    pub(crate) const fn first(number: Float) -> Option<Self> {
        let Float { mantissa, exponent } = number;
        let (whole, error, older_error, inverted) = match exponent {
            0..64 => ((mantissa as u128) << exponent, 0, 1, false),
            -63..0 if mantissa >> -exponent != 0 => {
                let one = 1 << -exponent;
                let whole = mantissa >> -exponent;
                (whole as u128, mantissa & (one - 1), one, false)
            }
            -63..0 => {
                let (whole, rest) = divide_near(1 << -exponent, mantissa);
                (whole as u128, rest, mantissa, true)
            }
            -127..-63 => {
                let (whole, rest) = divide(1 << -exponent, mantissa);
                (whole, rest, mantissa, true)
            }
            _ => return None,
        };
        if whole > LARGEST as u128 {
            return None;
        }
        let ((numerator, denominator), older) = match inverted {
            true => ((1, whole as u64), (0, 1)),
            false => ((whole as u64, 1), (1, 0)),
        };
        Some(Self {
            numerator,
            denominator,
            older,
            error,
            older_error,
        })
    }

    /// Moves to the next, unless this one is exact or a term would be too large.
    #[inline]
    pub(crate) const fn refine(&mut self) -> bool {
        if self.error == 0 {
            return false;
        }
        let (whole, error) = match self.older_error - self.error {
            // Two terms in five are 1.
            rest if rest < self.error => (1, rest),
            _ => divide_near(self.older_error, self.error),
        };
        let (latest, older) = ((self.numerator, self.denominator), self.older);
        // Most terms are small, and a wide product takes a small processor ten times as long.
        let largest = latest.0 | latest.1;
        let next = if (whole < 1 << 7 && largest < 1 << 24) || whole | largest < 1 << 15 {
            (
                (whole as u32 * latest.0 as u32 + older.0 as u32) as u64,
                (whole as u32 * latest.1 as u32 + older.1 as u32) as u64,
            )
        } else {
            let Some(next) = next_convergent(whole, latest, older) else {
                return false;
            };
            next
        };
        if next.0 > LARGEST || next.1 > LARGEST {
            return false;
        }
        ((self.numerator, self.denominator), self.older) = (next, latest);
        (self.older_error, self.error) = (self.error, error);
        true
    }

    /// Whether the float is the nearest one to this fraction.
    #[inline]
    pub(crate) const fn rounds_to_the_float(&self) -> bool {
        self.error <= (self.denominator - 1) / 2
    }
}

/// `whole × latest + older` in each term, if both fit.
const fn next_convergent(whole: u64, latest: (u64, u64), older: (u64, u64)) -> Option<(u64, u64)> {
    let numerator = multiply(whole as u128, latest.0) + older.0 as u128;
    let denominator = multiply(whole as u128, latest.1) + older.1 as u128;
    match (numerator | denominator) >> 64 {
        0 => Some((numerator as u64, denominator as u64)),
        _ => None,
    }
}
