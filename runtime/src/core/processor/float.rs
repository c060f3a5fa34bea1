//! Dividing integers into a float.

use super::{HAS_DOUBLES, keep_branch};

/// `part / whole`, up to `most`, which is positive. Both numbers are under 2⁶³.
#[inline]
pub(crate) const fn quotient_f32(part: u64, whole: u64, most: f32) -> f32 {
    if HAS_DOUBLES {
        return ((part as i64 as f64 / whole as i64 as f64) as f32).min(most);
    }
    // Positive floats order as their bits do.
    match quotient_by_bits(part, whole) {
        share if share.to_bits() < most.to_bits() => share,
        _ => most,
    }
}

/// The bits that dividing as `f64` and narrowing gives, at a third of its cost in software.
#[inline(never)]
const fn quotient_by_bits(part: u64, whole: u64) -> f32 {
    if part >= whole {
        return 1.0;
    } else if part == 0 {
        return 0.0;
    }
    let (mut part, whole, mut exponent) = (as_a_double(part), as_a_double(whole), 127);
    while part < whole >> 8 {
        (part, exponent) = (part << 8, exponent - 8);
    }
    while part < whole {
        (part, exponent) = (part << 1, exponent - 1);
    }
    let mut digits = 0_u32;
    while digits >> 24 == 0 {
        digits <<= 1;
        if part >= whole {
            keep_branch();
            part -= whole;
            digits |= 1;
        }
        part <<= 1;
    }
    // An `f64` has 28 more digits. If those round it to halfway, the even neighbour wins.
    let (rest, unseen) = (part >> 1, whole >> 29);
    let rounded = match digits & 3 {
        1 if rest <= unseen => digits,
        2 if whole - rest <= unseen => digits + 2,
        _ => digits + (digits & 1),
    };
    // The leading digit, and any carry from rounding, fall into the exponent.
    f32::from_bits(((exponent - 1) << 23) + (rounded >> 1))
}

/// A number under 2⁶³, rounded to the 53 bits of an `f64`.
#[inline]
const fn as_a_double(number: u64) -> u64 {
    let mut cut = (number >> 53) as u32;
    if cut == 0 {
        return number;
    }
    cut |= cut >> 1;
    cut |= cut >> 2;
    cut |= cut >> 4;
    cut |= cut >> 8;
    let is_odd = number as u32 & (cut + 1) != 0;
    (number + ((cut >> 1) + is_odd as u32) as u64) & !(cut as u64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_whole_of_nothing_is_as_full_as_the_processor_makes_it() {
        let share = quotient_by_bits(0, 0).min(0.5);
        assert_eq!(share, f32::NAN.min(0.5));
    }

    proptest! {
        #![proptest_config(crate::test_support::seeded_with(4000))]

        #[test]
        fn long_division_agrees_with_the_processor(a: u64, b: u64, shifts in (1..64_u32, 1..64_u32)) {
            let (a, b) = (a >> shifts.0, (b >> shifts.1).max(1));
            let (part, whole) = (a.min(b), a.max(b));
            prop_assert_eq!(quotient_by_bits(part, whole), (part as f64 / whole as f64) as f32);
        }

        #[test]
        fn it_agrees_halfway_between_two_floats(
            whole in 1_u64 << 62..1 << 63, shift in 0..37_u32, round: bool,
            half_places in 1_u128 << 24..1 << 25, exponent in 25..30_u32,
        ) {
            let whole = if round { whole >> shift >> 25 << 25 } else { whole >> shift };
            let halfway = ((u128::from(whole) * (half_places | 1)) >> exponent) as u64;
            for nudge in -8..=8 {
                let part = halfway.saturating_add_signed(nudge << 7 >> shift.min(7)).min(whole);
                prop_assert_eq!(quotient_by_bits(part, whole), (part as f64 / whole as f64) as f32);
            }
        }
    }
}
