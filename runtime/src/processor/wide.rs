//! Multiplication and division of numbers of up to 128 bits.

use super::{HAS_64_BITS, HAS_LONG_DIVIDE, by_digits};

/// The product, or `u128::MAX`.
#[inline]
pub(crate) const fn multiply(a: u128, b: u64) -> u128 {
    if HAS_64_BITS {
        a.saturating_mul(b as u128)
    } else {
        by_digits::multiply(&a, b)
    }
}

/// A product of 96 bits.
#[inline]
pub(crate) const fn multiply_short(a: u32, b: u64) -> u128 {
    if HAS_64_BITS {
        a as u128 * b as u128
    } else {
        by_digits::multiply_short(a, b)
    }
}

/// As [`multiply_short`], for a number that has only its middle 64 bits.
#[inline]
pub(crate) const fn multiply_middle(a: u128, b: u32) -> u128 {
    if HAS_64_BITS {
        a.wrapping_mul(b as u128)
    } else {
        by_digits::multiply_short(b, (a >> 32) as u64) << 32
    }
}

/// The quotient and the remainder, for a divisor above 0.
#[inline]
pub(crate) const fn divide(mut dividend: u128, divisor: u64) -> (u128, u64) {
    if !HAS_LONG_DIVIDE {
        let rest = by_digits::divide(&mut dividend, divisor);
        return (dividend, rest);
    }
    let quotient = match dividend >> 64 {
        0 => (dividend as u64 / divisor) as u128,
        _ => dividend / divisor as u128,
    };
    let rest = (dividend as u64).wrapping_sub((quotient as u64).wrapping_mul(divisor));
    (quotient, rest)
}

/// As [`divide`], for a wide divisor. The quotient stops at `u64::MAX`.
#[inline]
pub(crate) const fn divide_wide(mut dividend: u128, divisor: &u128) -> (u64, u128) {
    if !HAS_LONG_DIVIDE {
        let quotient = by_digits::divide_wide(&mut dividend, divisor);
        return (quotient, dividend);
    }
    let quotient = dividend / *divisor;
    let rest = dividend - quotient * *divisor;
    match quotient >> 64 {
        0 => (quotient as u64, rest),
        _ => (u64::MAX, rest),
    }
}

/// As [`divide`], for numbers whose quotient is usually small.
#[inline]
pub(crate) const fn divide_near(dividend: u64, divisor: u64) -> (u64, u64) {
    if HAS_LONG_DIVIDE {
        (dividend / divisor, dividend % divisor)
    } else if (dividend | divisor) >> 32 == 0 {
        let (quotient, rest) = by_digits::divide_near_32(dividend as u32, divisor as u32);
        (quotient as u64, rest as u64)
    } else {
        by_digits::divide_near_64(dividend, divisor)
    }
}

/// As [`divide`], for a constant from 1 to 2³⁰.
#[inline]
pub(crate) const fn divide_by<const DIVISOR: u32>(dividend: u64) -> (u64, u32) {
    if HAS_LONG_DIVIDE {
        let divisor = DIVISOR as u64;
        (dividend / divisor, (dividend % divisor) as u32)
    } else {
        let mut bytes = dividend.to_le_bytes();
        let rest = const { &by_digits::Divisor::new(DIVISOR) }.divide(&mut bytes);
        (u64::from_le_bytes(bytes), rest)
    }
}

/// Divides `high × 2⁶⁴ + low` by a constant of 16 bits, which is above `high`.
#[inline]
pub(crate) const fn divide_by_u16<const DIVISOR: u32>(high: u32, low: u64) -> (u64, u32) {
    if !HAS_LONG_DIVIDE {
        return by_digits::divide_by_u16::<DIVISOR>(high, low);
    }
    if high == 0 {
        return divide_by::<DIVISOR>(low);
    }
    let (upper, rest) = divide_by::<DIVISOR>((high as u64) << 32 | low >> 32);
    let (lower, rest) = divide_by::<DIVISOR>((rest as u64) << 32 | low as u32 as u64);
    (upper << 32 | lower, rest)
}

/// The second number isn't 0.
#[inline]
pub(crate) const fn greatest_common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        if !HAS_LONG_DIVIDE && a != 0 && (a | b) >> 32 == 0 {
            return by_digits::common_divisor(a as u32, b as u32) as u64;
        }
        (a, b) = (b, divide_near(a, b).1);
    }
    a
}
