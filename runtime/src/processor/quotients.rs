//! One integer over another, as a float or in fixed point.

use super::{HAS_DOUBLES, keep_branch};

/// `part / whole` in 65,536ths, up to 65,535.
#[inline]
pub(crate) const fn quotient_q16(part: u128, whole: u128) -> u32 {
    const fn word(number: u128, place: u32) -> u32 {
        (number >> (32 * place)) as u32
    }
    match (word(whole, 3), word(whole, 2)) {
        (top @ 1.., next) => sixteen_bits(word(part, 3), word(part, 2), top, next),
        (_, top @ 1..) => sixteen_bits(word(part, 2), word(part, 1), top, word(whole, 1)),
        _ => sixteen_bits(word(part, 1), word(part, 0), word(whole, 1), word(whole, 0)),
    }
}

/// Long division of the leading 24 to 31 bits of two numbers, each given as two words.
#[inline(never)]
const fn sixteen_bits(part_high: u32, part_low: u32, high: u32, low: u32) -> u32 {
    let (part, whole) = if high >> 23 != 0 {
        keep_branch();
        (part_high >> 1, high >> 1)
    } else {
        keep_branch();
        let shift = match high {
            0..0x80 => 24,
            0x80..0x8000 => 16,
            _ => 8,
        };
        let top = part_high << shift | part_low >> (32 - shift);
        (top, high << shift | low >> (32 - shift))
    };
    // The 1 makes up for the bits that were cut, so that a half is never a little less.
    let mut rest = part + 1;
    if rest >= whole {
        return 0xFFFF;
    }
    let mut quotient = 0;
    // A loop's branches would take as long as its work.
    macro_rules! bits {
        ($($place:literal)*) => {$(
            rest <<= 1;
            if rest >= whole {
                keep_branch();
                (rest, quotient) = (rest - whole, quotient + (1 << $place));
            }
        )*};
    }
    bits!(15 14 13 12 11 10 9 8 7 6 5 4 3 2 1);
    quotient + (rest << 1 >= whole) as u32
}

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
        #![proptest_config(dusk_time_fixtures::seeded_with(4000))]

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
