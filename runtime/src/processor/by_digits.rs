//! Long multiplication and division, for a processor of 32 bits or fewer.

use super::{HAS_LONG_MULTIPLY, keep_branch};

/// By halves, which takes a third of the time of the compiler's routine for 64 bits.
#[inline]
const fn product(a: u32, b: u32) -> u64 {
    if HAS_LONG_MULTIPLY {
        return a as u64 * b as u64;
    }
    let (a_high, a_low, b_high, b_low) = (a >> 16, a & 0xFFFF, b >> 16, b & 0xFFFF);
    let outer = ((a_high * b_high) as u64) << 32 | (a_low * b_low) as u64;
    outer + (((a_high * b_low) as u64) << 16) + (((a_low * b_high) as u64) << 16)
}

#[inline]
pub(super) const fn multiply_short(a: u32, b: u64) -> u128 {
    let low = product(a, b as u32);
    let high = product(a, (b >> 32) as u32) + (low >> 32);
    (high as u128) << 32 | low as u32 as u128
}

#[inline(never)]
pub(super) const fn multiply(a: &u128, b: u64) -> u128 {
    let a = [
        *a as u32,
        (*a >> 32) as u32,
        (*a >> 64) as u32,
        (*a >> 96) as u32,
    ];
    let mut sum = [0_u32; 6];
    let [low @ .., _] = &mut sum;
    add_multiple(low, &a, b as u32);
    if let ([_, high @ ..], 1..) = (&mut sum, b >> 32) {
        add_multiple(high, &a, (b >> 32) as u32);
    }
    match sum {
        [a, b, c, d, 0, 0] => a as u128 | (b as u128) << 32 | (c as u128) << 64 | (d as u128) << 96,
        _ => u128::MAX,
    }
}

/// The top word of the sum is 0 beforehand.
#[inline(never)]
const fn add_multiple(sum: &mut [u32; 5], words: &[u32; 4], factor: u32) {
    let (mut carry, mut place) = (0, 0);
    while place < 4 {
        let mut total = sum[place] as u64 + carry as u64;
        if words[place] != 0 {
            keep_branch();
            total += product(words[place], factor);
        }
        (sum[place], carry) = (total as u32, (total >> 32) as u32);
        place += 1;
    }
    sum[4] = carry;
}

/// Leaves the quotient in place of the dividend, and returns the remainder.
#[inline(never)]
pub(super) const fn divide(number: &mut u128, divisor: u64) -> u64 {
    if divisor < 1 << 30 {
        let mut bytes = number.to_le_bytes();
        let rest = Divisor::new(divisor as u32).divide(&mut bytes);
        *number = u128::from_le_bytes(bytes);
        return rest as u64;
    }
    let (high, rest) = divide_near_64((*number >> 64) as u64, divisor);
    let mut rest = (rest as u128) << 64 | *number as u64 as u128;
    let low = divide_wide(&mut rest, &(divisor as u128));
    *number = (high as u128) << 64 | low as u128;
    rest as u64
}

/// Leaves the remainder in place of the dividend, and returns the quotient, up to `u64::MAX`.
#[inline(never)]
pub(super) const fn divide_wide(rest: &mut u128, divisor: &u128) -> u64 {
    let (mut shifted, mut places) = (*divisor, 1_u32);
    while shifted <= *rest >> 1 {
        shifted <<= 1;
        places += 1;
    }
    let (mut quotient, too_large) = (0_u64, places > 64);
    while places != 0 {
        quotient <<= 1;
        if *rest >= shifted {
            *rest -= shifted;
            quotient |= 1;
        }
        shifted >>= 1;
        places -= 1;
    }
    if too_large { u64::MAX } else { quotient }
}

macro_rules! divide_near {
    ($name:ident, $Number:ty) => {
        #[inline(never)]
        pub(super) const fn $name(mut rest: $Number, divisor: $Number) -> ($Number, $Number) {
            let (mut shifted, mut quotient) = (divisor, 0);
            let half = rest >> 1;
            while shifted <= half {
                shifted <<= 1;
            }
            loop {
                if rest >= shifted {
                    keep_branch();
                    rest -= shifted;
                    quotient += 1;
                }
                if shifted == divisor {
                    return (quotient, rest);
                }
                (shifted, quotient) = (shifted >> 1, quotient << 1);
            }
        }
    };
}

divide_near!(divide_near_32, u32);
divide_near!(divide_near_64, u64);

#[inline(never)]
pub(super) const fn divide_by_u16<const DIVISOR: u32>(high: u32, low: u64) -> (u64, u32) {
    /// A digit of 16 bits, estimated from below.
    #[inline]
    const fn digit<const DIVISOR: u32>(rest: &mut u32, next: u32) -> u32 {
        const { assert!(DIVISOR >> 15 == 1) };
        let mut digit = (*rest * (u32::MAX / DIVISOR) + next) >> 16;
        *rest = (*rest << 16 | next) - digit * DIVISOR;
        while *rest >= DIVISOR {
            keep_branch();
            (*rest, digit) = (*rest - DIVISOR, digit + 1);
        }
        digit
    }
    #[inline]
    const fn word<const DIVISOR: u32>(rest: &mut u32, next: u32) -> u64 {
        (digit::<DIVISOR>(rest, next >> 16) << 16 | digit::<DIVISOR>(rest, next & 0xFFFF)) as u64
    }
    let mut rest = high;
    let upper = word::<DIVISOR>(&mut rest, (low >> 32) as u32);
    (upper << 32 | word::<DIVISOR>(&mut rest, low as u32), rest)
}

/// A number from 1 to 2³⁰, with a reciprocal that estimates a byte of a quotient from below.
pub(super) struct Divisor {
    value: u32,
    leading_zeros: u32,
    /// 2²⁴ over a little more than the number's first 12 bits.
    reciprocal: u32,
}

impl Divisor {
    #[inline]
    pub(super) const fn new(value: u32) -> Self {
        let leading_zeros = (value | 1).leading_zeros();
        let (top, mut rest) = ((value << leading_zeros >> 20) + 1, 1 << 12);
        // The quotient's first bit is 1. The others fill the bits that the remainder frees.
        rest = (rest - top) << 13 | 1;
        let mut places = 12;
        while places != 0 {
            rest <<= 1;
            if rest >= top << 13 {
                keep_branch();
                rest -= (top << 13) - 1;
            }
            places -= 1;
        }
        Self {
            value,
            leading_zeros,
            reciprocal: rest & 0x1FFF,
        }
    }

    /// Divides a little-endian number in place, and returns the remainder.
    #[inline(never)]
    pub(super) const fn divide(&self, mut bytes: &mut [u8]) -> u32 {
        let byte_shift = match self.leading_zeros {
            ..12 => 31,
            zeros => 43 - zeros,
        };
        while let [lower @ .., 0] = bytes {
            bytes = lower;
        }
        let mut rest = 0_u32;
        while let [lower @ .., byte] = bytes {
            let next = *byte as u32;
            let top = (rest << self.leading_zeros >> 12) + (next << 23 >> byte_shift);
            let mut digit = (top * self.reciprocal) >> 24;
            // The terms may wrap, but their difference is under three times the divisor.
            rest = (rest << 8 | next).wrapping_sub(digit.wrapping_mul(self.value));
            while rest >= self.value {
                rest -= self.value;
                digit += 1;
            }
            *byte = digit as u8;
            bytes = lower;
        }
        rest
    }
}

/// Stein's method, which needs no divider. Neither number is 0.
#[inline(never)]
pub(super) const fn common_divisor(mut a: u32, mut b: u32) -> u32 {
    let mut twos = 0;
    while (a | b) & 1 == 0 {
        (a, b, twos) = (a >> 1, b >> 1, twos + 1);
    }
    if a & 1 == 0 {
        (a, b) = (b, a);
    }
    while b != 0 && a != 1 {
        while b & 1 == 0 {
            b >>= 1;
        }
        if a > b {
            keep_branch();
            (a, b) = (b, a);
        }
        b -= a;
    }
    a << twos
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(dusk_time_fixtures::seeded_with(4000))]

        #[test]
        fn halving_agrees_with_euclid(a in 1..1_u32 << 20, b in 1..1_u32 << 20, common in 1..4096_u32) {
            let (mut euclid, mut rest) = (a * common, b * common);
            while rest != 0 {
                (euclid, rest) = (rest, euclid % rest);
            }
            prop_assert_eq!(common_divisor(a * common, b * common), euclid);
        }

        #[test]
        fn digits_agree_with_the_compiler(a: u128, b: u128, shifts in (0..128_u32, 0..128_u32)) {
            let (a, b) = (a >> shifts.0, (b >> shifts.1).max(1));
            let (low_a, low_b) = (a as u64, (b as u64).max(1));
            for dividend in [a, a - a % b, (a - a % b).saturating_sub(1)] {
                let (mut rest, mut quotient) = (dividend, dividend);
                let whole = u64::try_from(dividend / b).unwrap_or(u64::MAX);
                prop_assert_eq!((divide_wide(&mut rest, &b), rest), (whole, dividend % b));
                let (rest, by) = (divide(&mut quotient, low_b), u128::from(low_b));
                prop_assert_eq!((quotient, rest.into()), (dividend / by, dividend % by));
            }
            prop_assert_eq!(divide_near_64(low_a, low_b), (low_a / low_b, low_a % low_b));
            let (word_a, word_b) = (a as u32, (b as u32).max(1));
            prop_assert_eq!(divide_near_32(word_a, word_b), (word_a / word_b, word_a % word_b));
            prop_assert_eq!(multiply(&a, low_b), a.saturating_mul(low_b.into()));
            prop_assert_eq!(multiply_short(word_a, low_b), u128::from(word_a) * u128::from(low_b));

            let below = a % (56_133 << 64);
            for dividend in [below, (56_133 << 64) - 1 - below] {
                let (quotient, rest) = divide_by_u16::<56_133>((dividend >> 64) as u32, dividend as u64);
                prop_assert_eq!((quotient.into(), rest.into()), (dividend / 56_133, dividend % 56_133));
            }
        }
    }
}
