use crate::exact::fraction;
use crate::{Rate, ValueError};

/// Any platform's rate times a term this large still fits in a [`Rate`].
const LARGEST_TERM: u32 = 1_000_000;
const OUT_OF_RANGE: ValueError =
    ValueError("a scale must be a fraction of terms up to 1,000,000, and not negative");

/// How fast a timeline runs against its parent, as an exact fraction. It may be 0.
///
/// ```
/// use dusk_time::Scale;
///
/// assert_eq!(Scale::try_from(0.1_f32), Scale::new(1, 10));
/// assert!(Scale::try_from(f64::NAN).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale {
    numerator: u32,
    denominator: u32,
}

impl Scale {
    /// Normal speed.
    pub const ONE: Self = Self::nearest(1, 1, 1);

    /// `numerator / denominator` times normal speed.
    ///
    /// # Errors
    /// If the denominator is 0, or either is over 1,000,000.
    pub const fn new(numerator: u32, denominator: u32) -> Result<Self, ValueError> {
        match (numerator, denominator) {
            (..=LARGEST_TERM, 1..=LARGEST_TERM) => Ok(Self::nearest(
                numerator as u128,
                denominator as u128,
                LARGEST_TERM,
            )),
            _ => Err(OUT_OF_RANGE),
        }
    }

    const fn nearest(numerator: u128, denominator: u128, largest_term: u32) -> Self {
        let (numerator, denominator) = fraction::fit(numerator, denominator, largest_term as u64);
        Self {
            numerator: numerator as u32,
            denominator: denominator as u32,
        }
    }

    /// A number that is too small becomes the smallest scale, since 0 would stop the timeline.
    fn approximating(scale: f64, largest_term: u32) -> Result<Self, ValueError> {
        const UNIT: u128 = 1 << 80;
        if !(0.0..=LARGEST_TERM.into()).contains(&scale) {
            return Err(OUT_OF_RANGE);
        }
        match Self::nearest((scale * UNIT as f64) as u128, UNIT, largest_term) {
            Self { numerator: 0, .. } if scale > 0.0 => Self::new(1, LARGEST_TERM),
            nearest => Ok(nearest),
        }
    }

    /// The scale as a number.
    pub const fn as_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The rate at which the parent's ticks count on a timeline at this scale, unless it is 0.
    pub(super) fn apply_to(self, parent: Rate) -> Option<Rate> {
        (self.numerator != 0).then(|| parent.times(self.denominator.into(), self.numerator.into()))
    }
}

impl TryFrom<f64> for Scale {
    type Error = ValueError;

    /// Finds the simple fraction that the number stands for.
    fn try_from(scale: f64) -> Result<Self, ValueError> {
        Self::approximating(scale, LARGEST_TERM)
    }
}

impl TryFrom<f32> for Scale {
    type Error = ValueError;

    /// Finds the simple fraction that the number stands for.
    fn try_from(scale: f32) -> Result<Self, ValueError> {
        // With so few digits, a closer fraction would only follow the rounding error.
        let mut simpler =
            (1..6).filter_map(|it| Self::approximating(scale.into(), 10_u32.pow(it)).ok());
        match simpler.find(|it| it.as_f64() as f32 == scale) {
            Some(simple) => Ok(simple),
            None => f64::from(scale).try_into(),
        }
    }
}
