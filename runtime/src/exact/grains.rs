use crate::processor::{
    divide, divide_by_u16, divide_wide, multiply, multiply_middle, multiply_short,
};

/// The odd part of the grains in a nanosecond: 3⁶ × 7 × 11.
const ODD_PART: u32 = 56_133;
/// The rest of them, as a power of two.
const EVEN_BITS: u32 = 47;
/// A unit is this many bits of grains. The usual periods are exact multiples of it, and as units
/// they fit 64 bits.
const UNIT_BITS: u32 = 32;

/// A length of time from 0 to 682 years, in the one fixed unit that every part counts in.
///
/// A second is 2⁵⁶ × 3⁶ × 5⁹ × 7 × 11 grains, so the usual rates and scales give whole numbers.
/// Where one doesn't, a length of time that has passed is rounded up, and a period is rounded down.
/// No step is then late, and the error is too small to need carrying: a grain is about 10⁻²⁸ s.
///
/// It is signed so that a subtraction's borrow is one bit to test. Arithmetic saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grains(pub(super) i128);

impl Grains {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const MAX: Self = Self(i128::MAX);
    /// More than rounding adds up to in four billion periods.
    pub(crate) const UNIT: Self = Self(1 << UNIT_BITS);
    pub(crate) const UNITS_PER_SECOND: u64 = Self::UNITS_PER_NANO as u64 * 1_000_000_000;
    const UNITS_PER_NANO: u32 = ODD_PART << (EVEN_BITS - UNIT_BITS);

    #[inline]
    pub(crate) const fn new(grains: u128) -> Self {
        match grains as i128 {
            ..0 => Self::MAX,
            grains => Self(grains),
        }
    }

    #[inline]
    pub(crate) const fn get(self) -> u128 {
        self.0 as u128
    }

    #[inline]
    pub(crate) const fn from_nanos(nanos: u64) -> Self {
        Self((multiply_short(Self::UNITS_PER_NANO, nanos) << UNIT_BITS) as i128)
    }

    /// The period of `numerator / denominator` hertz, rounded down.
    #[inline]
    pub(crate) const fn period_of(numerator: u64, denominator: u64) -> Self {
        let units = multiply(Self::UNITS_PER_SECOND as u128, denominator);
        if units >> (127 - UNIT_BITS) == 0 {
            return Self(divide(units << UNIT_BITS, numerator).0 as i128);
        }
        let (units, rest) = divide(units, numerator);
        if units >> (127 - UNIT_BITS) != 0 {
            return Self::MAX;
        }
        let (grains, _) = divide((rest as u128) << UNIT_BITS, numerator);
        Self((units << UNIT_BITS | grains) as i128)
    }

    /// What [`period_of`](Self::period_of) rounded off, in grains over the numerator.
    #[inline]
    pub(crate) const fn rounded_off(self, numerator: u64, denominator: u64) -> u64 {
        // The products wrap, but their difference is under the numerator.
        let exact = denominator.wrapping_mul(Self::UNITS_PER_SECOND << UNIT_BITS);
        exact.wrapping_sub((self.0 as u64).wrapping_mul(numerator))
    }

    /// The whole nanoseconds.
    #[inline]
    pub(crate) const fn nanos(self) -> u64 {
        self.nanos_and_rest().0
    }

    #[inline]
    pub(crate) const fn nanos_and_rest(self) -> (u64, u64) {
        let coarse = self.get() >> EVEN_BITS;
        let (nanos, rest) = match (coarse >> 64) as u32 {
            ODD_PART.. => (u64::MAX, 0),
            high => divide_by_u16::<ODD_PART>(high, coarse as u64),
        };
        let fine = self.0 as u64 & ((1 << EVEN_BITS) - 1);
        (nanos, (rest as u64) << EVEN_BITS | fine)
    }

    /// The nearest number of units, of 5 × 10⁻¹⁹ s. This hides the rounding of grains.
    #[inline]
    pub(crate) const fn units(self) -> u128 {
        (self.get() + (1 << (UNIT_BITS - 1))) >> UNIT_BITS
    }

    /// In units of about 2.3 ns, up to about 2.5 s. This needs no division.
    #[inline]
    pub(crate) const fn coarse(self) -> i32 {
        match (self.0 >> 64) as u64 {
            coarse @ ..0x4000_0000 => coarse as i32,
            _ => 1 << 30,
        }
    }

    /// A period that was rounded down, as a length that has passed, which must not be.
    #[inline]
    pub(crate) const fn as_elapsed(self) -> Self {
        match self.may_be_rounded() {
            true => self.plus(Self(1)),
            false => self,
        }
    }

    /// An exact multiple of a unit is taken as exact.
    #[inline]
    pub(crate) const fn may_be_rounded(self) -> bool {
        self.0 as u32 != 0
    }

    /// A length that was rounded up, as a period, which must not be.
    #[inline]
    pub(crate) const fn as_period(self) -> Self {
        Self(self.0 - (self.may_be_rounded() && self.0 > 1) as i128)
    }

    #[inline]
    pub(crate) const fn as_secs_f64(self) -> f64 {
        const SECOND: f64 = Grains::UNITS_PER_SECOND as f64;
        self.0 as f64 / (SECOND * (1_u64 << UNIT_BITS) as f64)
    }

    #[inline]
    pub(crate) const fn as_secs_f32(self) -> f32 {
        const UNIT: f64 = 1.0 / Grains::UNITS_PER_SECOND as f64;
        // The leading 63 bits or fewer. The first case lasts up to 5 s.
        let (kept, scale) = match (self.0 >> 64) as u64 {
            ..0x8000_0000 => (self.0 >> 32, UNIT),
            0x8000_0000..0x8000_0000_0000 => (self.0 >> 48, UNIT * (1_u64 << 16) as f64),
            _ => (self.0 >> 64, UNIT * (1_u64 << 32) as f64),
        };
        (kept as i64 as f64 * scale) as f32
    }

    #[inline]
    pub(crate) const fn plus(self, other: Self) -> Self {
        Self::new(self.get() + other.get())
    }

    /// Adds nanoseconds that may be negative.
    #[inline]
    pub(crate) const fn plus_nanos(self, nanos: i32) -> Self {
        let units = nanos as i64 * Self::UNITS_PER_NANO as i64;
        match self.0.wrapping_add((units as i128) << UNIT_BITS) {
            sum @ 0.. => Self(sum),
            _ if nanos < 0 => Self::ZERO,
            _ => Self::MAX,
        }
    }

    #[inline]
    pub(crate) const fn add(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
        if self.0 < 0 {
            self.saturate();
        }
    }

    #[cold]
    #[inline(never)]
    const fn saturate(&mut self) {
        *self = Self::MAX;
    }

    #[inline]
    pub(crate) const fn minus(self, other: Self) -> Self {
        match self.0 - other.0 {
            ..0 => Self::ZERO,
            difference => Self(difference),
        }
    }

    #[inline]
    pub(crate) const fn times(self, factor: u64) -> Self {
        // The usual tick or frame is whole units, and under 5 s, so its product has only 96 bits.
        let (part_of_unit, seconds) = (self.0 as u32, (self.0 >> (63 + UNIT_BITS)) as u32);
        if part_of_unit | seconds | (factor >> 32) as u32 == 0 {
            return Self(multiply_middle(self.get(), factor as u32) as i128);
        }
        Self::new(multiply(self.get(), factor))
    }

    /// One of `parts` equal parts, rounded up.
    #[inline]
    pub(crate) const fn part(self, parts: u64) -> Self {
        Self(divide(self.get() + (parts - 1) as u128, parts).0 as i128)
    }

    /// This length times a fraction whose denominator isn't 0, rounded up.
    #[inline]
    pub(crate) const fn scaled(self, numerator: u32, denominator: u32) -> Self {
        let product = self.times(numerator as u64);
        if product.0 == Self::MAX.0 {
            return self.scaled_dividing_first(numerator, denominator);
        }
        match denominator {
            1 => product,
            _ => product.part(denominator as u64),
        }
    }

    #[cold]
    #[inline(never)]
    const fn scaled_dividing_first(self, numerator: u32, denominator: u32) -> Self {
        let (whole, rest) = divide(self.get(), denominator as u64);
        let rest = Self(rest as i128).times(numerator as u64);
        let whole = Self(whole as i128).times(numerator as u64);
        whole.plus(rest.part(denominator as u64))
    }

    /// How many whole periods fit, up to `u64::MAX`, and what is left. The period isn't 0.
    #[inline]
    pub(crate) const fn split(self, period: Self) -> (u64, Self) {
        let (periods, rest) = divide_wide(self.get(), &period.get());
        (periods, Self(rest as i128))
    }

    /// The fewest periods that are as long, but for rounding.
    #[inline]
    pub(crate) const fn periods_to_cover(self, period: Self) -> u64 {
        let (whole, rest) = self.split(period);
        whole.saturating_add((rest.units() != 0) as u64)
    }

    /// Whether it is longer than `limit` by more than rounding.
    #[inline]
    pub(crate) const fn exceeds(self, limit: Self) -> bool {
        self.0 - limit.0 > 1 << 16
    }

    #[inline]
    pub(crate) const fn is_zero(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn is_under(self, other: Self) -> bool {
        self.0 < other.0
    }
}

impl core::fmt::Debug for Grains {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        core::time::Duration::from_nanos(self.nanos()).fmt(f)?;
        // Two states that differ must not look the same.
        match self.minus(Self::from_nanos(self.nanos())).0 {
            0 => Ok(()),
            grains => write!(f, "+{grains:#x}"),
        }
    }
}
