use super::Grains;
use crate::processor::{quotient_f32, quotient_q16};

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
    #[inline]
    pub(crate) const fn new(part: Grains, whole: Grains) -> Self {
        let (part, whole) = (part.get(), whole.get());
        Self { part, whole }
    }

    #[inline]
    pub(crate) const fn as_f32(self) -> f32 {
        let Self { part, whole } = self;
        // The leading 63 bits or fewer. The first case lasts up to 5 s.
        let (part, whole) = match (whole >> 64) as u64 {
            ..0x8000_0000 => (part >> 32, whole >> 32),
            0x8000_0000..0x8000_0000_0000 => (part >> 48, whole >> 48),
            _ => (part >> 64, whole >> 64),
        };
        quotient_f32(part as u64, whole as u64, Self::NEARLY_ONE)
    }

    /// In 65,536ths. It is rounded down, unless it is within 1/64 of the next.
    #[inline]
    pub(crate) const fn as_q16(self) -> u32 {
        quotient_q16(self.part, self.whole)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(dusk_time_fixtures::seeded_with(4000))]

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
