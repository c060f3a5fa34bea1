use core::fmt;
use core::time::Duration;

use super::{NANOS_PER_SECOND, ValueError};
use crate::exact::Grains;
use crate::exact::fraction::Float;
use crate::processor::{divide, divide_by, divide_near, multiply};

const OUT_OF_RANGE: ValueError = ValueError("a span must be from 0 to 584 years");

/// A length of time in whole nanoseconds, up to 584 years.
///
/// Use it for lengths that you write down or show, such as a cooldown or a play time. A frame or a
/// step is [`Ticks`](crate::Ticks) instead, because 1/60 s is not a whole number of nanoseconds.
/// Clocks round down when they hand out a span, so a sum of spans may fall short of the clock's
/// own total.
///
/// Arithmetic saturates and never panics. Dividing by 0 gives the largest value, and the remainder
/// is then the span itself.
///
/// ```
/// use core::time::Duration;
/// use dusk_time::Span;
///
/// let frame = Span::from_millis(16);
/// assert_eq!(frame.as_secs_f32(), 0.016);
/// assert_eq!(Duration::from(frame * 125), Duration::from_secs(2));
/// assert_eq!((Span::from_secs(1) / frame, Span::from_secs(1) % frame), (62, frame / 2));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span(u64);

impl Span {
    /// No time.
    pub const ZERO: Self = Self(0);
    /// The longest span, at which arithmetic saturates.
    pub const MAX: Self = Self(u64::MAX);

    /// A span of nanoseconds.
    pub const fn from_nanos(nanos: u64) -> Self {
        Self(nanos)
    }

    /// A span of microseconds.
    pub const fn from_micros(micros: u64) -> Self {
        Self(micros.saturating_mul(1_000))
    }

    /// A span of milliseconds.
    ///
    /// ```
    /// use dusk_time::Span;
    ///
    /// assert_eq!(Span::from_millis(16).as_nanos(), 16_000_000);
    /// ```
    pub const fn from_millis(millis: u64) -> Self {
        Self(millis.saturating_mul(1_000_000))
    }

    /// A span of seconds.
    ///
    /// ```
    /// use dusk_time::Span;
    ///
    /// const ROUND: Span = Span::from_secs(90);
    /// assert_eq!(ROUND.countdown().to_string(), "1:30");
    /// ```
    pub const fn from_secs(seconds: u64) -> Self {
        Self(seconds.saturating_mul(NANOS_PER_SECOND))
    }

    /// The span that a number of seconds stands for.
    ///
    /// That is a whole number of nanoseconds, if one gives this float. Otherwise it is a fraction
    /// with a denominator of up to 1,000, rounded down, so that `n / 60.0` lasts n steps at 60 Hz.
    /// Any other number becomes the nearest span.
    ///
    /// # Errors
    /// If the number is negative, not a number, or beyond [`Span::MAX`].
    ///
    /// # Examples
    /// ```
    /// use dusk_time::{Span, hz};
    ///
    /// assert_eq!(Span::try_from_secs_f64(0.25), Ok(Span::from_millis(250)));
    /// assert_eq!(Span::try_from_secs_f64(1.0 / 60.0), Ok(hz!(60).period().span()));
    /// assert!(Span::try_from_secs_f64(-1.0).is_err());
    /// ```
    pub fn try_from_secs_f64(seconds: f64) -> Result<Self, ValueError> {
        match Self::nearest(seconds)? {
            nearest if nearest.as_secs_f64() == seconds => Ok(nearest),
            nearest => Ok(Self::simple_fraction(Float::from_f64(seconds)).unwrap_or(nearest)),
        }
    }

    /// The span that a number of seconds stands for.
    ///
    /// That is a decimal of up to 6 significant digits, if one gives this float. Otherwise it is a
    /// fraction with a denominator of up to 1,000, rounded down, so that `n / 60.0` lasts n steps at
    /// 60 Hz. Any other number is taken as its shortest decimal, to the nearest nanosecond.
    ///
    /// # Errors
    /// If the number is negative, not a number, or beyond [`Span::MAX`].
    ///
    /// # Examples
    /// ```
    /// use dusk_time::Span;
    ///
    /// // The float itself is 1.5 ns longer, which would cost a timer a whole step.
    /// assert_eq!(Span::try_from_secs_f32(0.1), Ok(Span::from_millis(100)));
    /// ```
    pub fn try_from_secs_f32(seconds: f32) -> Result<Self, ValueError> {
        let nearest = Self::nearest(seconds.into())?;
        // The product is exact, and the part that is cut off can't change a rounding to tens.
        let nanos = (f64::from(seconds) * 1e9) as u64;
        let decimal = |digits| {
            let unit = 10_u64.pow(nanos.checked_ilog10()?.checked_sub(digits)? + 1);
            let span = Self(divide_near(nanos.checked_add(unit / 2)?, unit).0 * unit);
            (span.as_secs_f32() == seconds).then_some(span)
        };
        let simple = decimal(6).or_else(|| Self::simple_fraction(Float::from_f32(seconds)));
        let shortest = simple.or_else(|| (7..=9).find_map(decimal));
        Ok(shortest.unwrap_or(nearest))
    }

    fn nearest(seconds: f64) -> Result<Self, ValueError> {
        let duration = Duration::try_from_secs_f64(seconds).or(Err(OUT_OF_RANGE))?;
        let nanos = duration.as_nanos().try_into();
        nanos.map(Self).or(Err(OUT_OF_RANGE))
    }

    /// Rounds down, so that a timer of a whole number of steps doesn't outlast them.
    fn simple_fraction(seconds: Option<Float>) -> Option<Self> {
        let (numerator, denominator) = seconds?.simplest_fraction(1000)?;
        let (nanos, _) = divide(multiply(numerator.into(), NANOS_PER_SECOND), denominator);
        nanos.try_into().ok().map(Self)
    }

    /// The length in nanoseconds.
    pub const fn as_nanos(self) -> u64 {
        self.0
    }

    /// The whole microseconds.
    pub const fn as_micros(self) -> u64 {
        divide_by::<1_000>(self.0).0
    }

    /// The whole milliseconds.
    pub const fn as_millis(self) -> u64 {
        divide_by::<1_000_000>(self.0).0
    }

    /// The whole seconds.
    pub const fn as_secs(self) -> u64 {
        divide_by::<1_000_000_000>(self.0).0
    }

    /// The length in seconds. After 4.5 hours an `f32` no longer tells milliseconds apart.
    pub const fn as_secs_f32(self) -> f32 {
        self.as_secs_f64() as f32
    }

    /// The length in seconds.
    pub const fn as_secs_f64(self) -> f64 {
        self.0 as f64 / NANOS_PER_SECOND as f64
    }

    /// How much longer this is than `other`; negative if it is shorter.
    pub const fn signed_sub(self, other: Self) -> SignedSpan {
        SignedSpan::saturating(self.0 as i128 - other.0 as i128)
    }

    /// `+`, for `const` functions.
    pub(crate) const fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// `-`, for `const` functions.
    pub(crate) const fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    #[inline]
    pub(crate) const fn grains(self) -> Grains {
        Grains::from_nanos(self.0)
    }

    /// Rounds down.
    #[inline]
    pub(crate) const fn from_grains(grains: Grains) -> Self {
        Self(grains.nanos())
    }

    /// Rounds up, so that a wait of this length is long enough.
    pub(crate) const fn covering(grains: Grains) -> Self {
        Self::from_grains(grains.plus(const { Grains::from_nanos(1).minus(Grains::UNIT) }))
    }
}

impl From<Span> for Duration {
    fn from(span: Span) -> Self {
        Self::from_nanos(span.0)
    }
}

impl From<Duration> for Span {
    /// Saturates at [`Span::MAX`].
    fn from(duration: Duration) -> Self {
        Self(duration.as_nanos().try_into().unwrap_or(u64::MAX))
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Duration::from(*self).fmt(f)
    }
}

/// The difference of two spans, up to 292 years either way.
///
/// ```
/// use dusk_time::Span;
///
/// let lead = Span::from_secs(1).signed_sub(Span::from_secs(3));
/// assert_eq!(lead.as_secs_f64(), -2.0);
/// assert_eq!(lead.abs(), Span::from_secs(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SignedSpan(i64);

impl SignedSpan {
    const fn saturating(nanos: i128) -> Self {
        Self(match nanos {
            _ if nanos > i64::MAX as i128 => i64::MAX,
            _ if nanos < i64::MIN as i128 => i64::MIN,
            _ => nanos as i64,
        })
    }

    /// A difference of nanoseconds.
    pub const fn from_nanos(nanos: i64) -> Self {
        Self(nanos)
    }

    /// The nanoseconds.
    pub const fn as_nanos(self) -> i64 {
        self.0
    }

    /// The seconds.
    pub const fn as_secs_f32(self) -> f32 {
        self.as_secs_f64() as f32
    }

    /// The seconds.
    pub const fn as_secs_f64(self) -> f64 {
        self.0 as f64 / NANOS_PER_SECOND as f64
    }

    /// The length, without the sign.
    pub const fn abs(self) -> Span {
        Span(self.0.unsigned_abs())
    }
}
