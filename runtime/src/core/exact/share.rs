use super::Grains;
use super::wide::{NATIVE, branch};

/// A part of a length, as a number from 0 up to, but never, 1.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    part: u128,
    whole: u128,
}

impl Share {
    /// 1 as an integer share.
    pub(crate) const ONE_Q16: u32 = 1 << 16;
    pub(crate) const NEARLY_ONE: f32 = 1.0_f32.next_down();

    /// The part is no longer than the whole. A whole of under a unit gives no useful share.
    #[inline(always)]
    pub(crate) const fn new(part: Grains, whole: Grains) -> Self {
        let (part, whole) = (part.get(), whole.get());
        Self { part, whole }
    }

    #[inline(always)]
    pub(crate) const fn as_f32(self) -> f32 {
        // Up to 5 s.
        if (self.whole >> 64) as u64 >= 1 << 31 {
            return Self::long_as_f32(self.part, self.whole);
        }
        quotient((self.part >> 32) as u64, (self.whole >> 32) as u64)
    }

    #[cold]
    #[inline(never)]
    const fn long_as_f32(part: u128, whole: u128) -> f32 {
        match whole >> 111 {
            0 => quotient((part >> 48) as u64, (whole >> 48) as u64),
            _ => quotient((part >> 64) as u64, (whole >> 64) as u64),
        }
    }

    /// In 65,536ths. It is rounded down, unless it is within 1/64 of the next.
    #[inline(always)]
    pub(crate) const fn as_q16(self) -> u32 {
        const fn word(number: u128, place: u32) -> u32 {
            (number >> (32 * place)) as u32
        }
        let Self { part, whole } = self;
        match (word(whole, 3), word(whole, 2)) {
            (top @ 1.., next) => sixteen_bits(word(part, 3), word(part, 2), top, next),
            (_, top @ 1..) => sixteen_bits(word(part, 2), word(part, 1), top, word(whole, 1)),
            _ => sixteen_bits(word(part, 1), word(part, 0), word(whole, 1), word(whole, 0)),
        }
    }
}

/// Long division of the leading 24 to 31 bits of two numbers, each given as two words.
#[inline(never)]
const fn sixteen_bits(part_high: u32, part_low: u32, high: u32, low: u32) -> u32 {
    let (part, whole) = if high >> 23 != 0 {
        branch();
        (part_high >> 1, high >> 1)
    } else {
        branch();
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
        return Share::ONE_Q16 - 1;
    }
    let mut quotient = 0;
    macro_rules! bits {
        ($($place:literal)*) => {$(
            rest <<= 1;
            if rest >= whole {
                branch();
                (rest, quotient) = (rest - whole, quotient + (1 << $place));
            }
        )*};
    }
    bits!(15 14 13 12 11 10 9 8 7 6 5 4 3 2 1);
    quotient + (rest << 1 >= whole) as u32
}

/// Of two numbers under 2⁶³.
#[inline(always)]
const fn quotient(part: u64, whole: u64) -> f32 {
    if NATIVE {
        return ((part as i64 as f64 / whole as i64 as f64) as f32).min(Share::NEARLY_ONE);
    }
    match quotient_by_bits(part, whole) {
        share if share.to_bits() < Share::NEARLY_ONE.to_bits() => share,
        _ => Share::NEARLY_ONE,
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
            branch();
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
#[inline(always)]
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
        let share = quotient_by_bits(0, 0).min(Share::NEARLY_ONE);
        assert_eq!(share, f32::NAN.min(Share::NEARLY_ONE));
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

        #[test]
        fn an_integer_share_is_the_exact_one_or_the_next(a: u128, b: u128, shift in 23..96_u32) {
            let (a, b) = (a >> shift, (b >> shift).max(1 << 32));
            let (part, whole) = (a.min(b), a.max(b));
            let sixty_fourths = (part << 22) / whole;
            let allowed = [sixty_fourths / 64, (sixty_fourths + 1) / 64].map(|it| it.min(65_535));
            let share = Share { part, whole }.as_q16();
            prop_assert!(allowed.contains(&share.into()), "{share} for {part}/{whole}");
        }
    }
}
