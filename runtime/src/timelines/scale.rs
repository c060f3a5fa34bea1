use crate::exact::Grains;
use crate::exact::fraction::{self, Float, reduce};
use crate::form::Part;
use crate::units::ValueError;

type Convergents = fraction::Convergents<{ LARGEST_TERM as u64 }>;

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
    pub const ONE: Self = Self::in_lowest_terms(1, 1);
    pub(crate) const ZERO: Self = Self::in_lowest_terms(0, 1);

    /// `numerator / denominator` times normal speed.
    ///
    /// # Errors
    /// If the denominator is 0, or either is over 1,000,000.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::Scale;
    ///
    /// let slow_motion = Scale::new(25, 100)?;
    /// assert_eq!(slow_motion.as_f64(), 0.25);
    /// assert!(Scale::new(1, 0).is_err());
    /// # Ok::<(), dusk_time::ValueError>(())
    /// ```
    #[inline]
    pub const fn new(numerator: u32, denominator: u32) -> Result<Self, ValueError> {
        if numerator > LARGEST_TERM || !matches!(denominator, 1..=LARGEST_TERM) {
            return Err(OUT_OF_RANGE);
        }
        let (numerator, denominator) = reduce(numerator as u64, denominator as u64);
        Ok(Self::in_lowest_terms(numerator, denominator))
    }

    const fn in_lowest_terms(numerator: u64, denominator: u64) -> Self {
        Self {
            numerator: numerator as u32,
            denominator: denominator as u32,
        }
    }

    /// The closest fraction that fits, or the first on the way there that is `simple_enough`.
    #[inline]
    fn approximating(
        scale: Option<Float>,
        simple_enough: impl Fn(&Convergents, &Convergents) -> bool,
    ) -> Result<Self, ValueError> {
        let scale = scale.ok_or(OUT_OF_RANGE)?;
        let Some(mut next) = Convergents::first(scale) else {
            // A number that is too small becomes the smallest scale, since 0 would stop time.
            return Ok(Self::in_lowest_terms(1, LARGEST_TERM.into()));
        };
        let mut best = next;
        while next.refine() && !simple_enough(&best, &next) {
            best = next;
        }
        Ok(Self::in_lowest_terms(best.numerator, best.denominator))
    }

    /// The numerator, in lowest terms.
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The denominator, in lowest terms.
    pub const fn denominator(self) -> u32 {
        self.denominator
    }

    /// The scale as a number.
    pub const fn as_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    #[inline]
    pub(crate) const fn is_one(self) -> bool {
        self.numerator == self.denominator
    }

    #[inline]
    pub(crate) const fn apply_to(self, length: Grains) -> Grains {
        length.scaled(self.numerator, self.denominator)
    }

    /// The parent's time in which this much passes. At a scale of 0, that is taken as none.
    #[inline]
    pub(crate) const fn undo(self, length: Grains) -> Grains {
        match self.numerator {
            _ if self.is_one() => length,
            0 => Grains::ZERO,
            _ => length.scaled(self.denominator, self.numerator),
        }
    }
}

impl Part for Scale {
    type Form = [u32; 2];

    fn form(&self) -> [u32; 2] {
        [self.numerator, self.denominator]
    }

    fn from_form(terms: [u32; 2]) -> Option<Self> {
        let scale = Self::new(terms[0], terms[1]).ok()?;
        (scale.form() == terms).then_some(scale)
    }
}

// Floats that aren't negative order as their bits do, which saves comparing them in software.

impl TryFrom<f64> for Scale {
    type Error = ValueError;

    /// Finds the simple fraction that the number stands for.
    #[inline]
    fn try_from(scale: f64) -> Result<Self, ValueError> {
        match scale.to_bits() {
            bits if bits << 1 == 0 => Self::new(0, 1),
            bits if bits > const { (LARGEST_TERM as f64).to_bits() } => Err(OUT_OF_RANGE),
            _ => Self::approximating(Float::from_f64(scale), |_, _| false),
        }
    }
}

impl TryFrom<f32> for Scale {
    type Error = ValueError;

    /// Finds the simple fraction that the number stands for.
    #[inline]
    fn try_from(scale: f32) -> Result<Self, ValueError> {
        match scale.to_bits() {
            bits if bits << 1 == 0 => Self::new(0, 1),
            bits if bits > const { (LARGEST_TERM as f32).to_bits() } => Err(OUT_OF_RANGE),
            // With so few digits, a closer fraction would only follow the rounding error.
            _ => Self::approximating(Float::from_f32(scale), |best, next| {
                best.rounds_to_the_float() && digits(best) < digits(next)
            }),
        }
    }
}

/// The least power of ten, from the first, that neither term is above.
fn digits(fraction: &Convergents) -> u32 {
    let largest = fraction.numerator.max(fraction.denominator) as u32;
    (largest.max(2) - 1).ilog10() + 1
}
