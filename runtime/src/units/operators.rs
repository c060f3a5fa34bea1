//! Arithmetic on lengths of time. None of it panics.

use core::iter::Sum;
use core::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use super::{SignedSpan, Span, Ticks};
use crate::processor::divide;

/// Defines an operator and its assigning form.
macro_rules! operator {
    ($(#[$doc:meta])* $Operator:ident::$method:ident, $Assign:ident::$assign:ident,
     |$a:ident: $Left:ty, $b:ident: $Right:ty| $result:expr) => {
        impl $Operator<$Right> for $Left {
            type Output = Self;

            $(#[$doc])*
            #[inline]
            fn $method(self, $b: $Right) -> Self {
                let $a = self;
                $result
            }
        }

        impl $Assign<$Right> for $Left {
            #[inline]
            fn $assign(&mut self, other: $Right) {
                *self = $Operator::$method(*self, other);
            }
        }
    };
}

/// Defines what follows from a length's `+` and `*`.
macro_rules! sums_and_multiples {
    ($Length:ty) => {
        impl Mul<$Length> for u64 {
            type Output = $Length;

            #[inline]
            fn mul(self, length: $Length) -> $Length {
                length * self
            }
        }

        impl Sum for $Length {
            fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
                lengths.fold(Self::ZERO, Add::add)
            }
        }

        impl<'a> Sum<&'a Self> for $Length {
            fn sum<I: Iterator<Item = &'a Self>>(lengths: I) -> Self {
                lengths.copied().sum()
            }
        }
    };
}

#[inline]
fn split(dividend: u64, divisor: u64) -> (u64, u64) {
    if divisor == 0 {
        return (u64::MAX, dividend);
    }
    let (quotient, rest) = divide(dividend.into(), divisor);
    (quotient as u64, rest)
}

operator!(Add::add, AddAssign::add_assign, |a: Span, b: Span| {
    Span::from_nanos(a.as_nanos().saturating_add(b.as_nanos()))
});
operator!(Sub::sub, SubAssign::sub_assign, |a: Span, b: Span| {
    Span::from_nanos(a.as_nanos().saturating_sub(b.as_nanos()))
});
operator!(Mul::mul, MulAssign::mul_assign, |a: Span, times: u64| {
    Span::from_nanos(a.as_nanos().saturating_mul(times))
});
operator!(Div::div, DivAssign::div_assign, |a: Span, parts: u64| {
    Span::from_nanos(split(a.as_nanos(), parts).0)
});
operator!(Rem::rem, RemAssign::rem_assign, |a: Span, period: Span| {
    Span::from_nanos(split(a.as_nanos(), period.as_nanos()).1)
});
sums_and_multiples!(Span);

impl Div for Span {
    type Output = u64;

    /// How many whole times `period` fits.
    #[inline]
    fn div(self, period: Self) -> u64 {
        split(self.as_nanos(), period.as_nanos()).0
    }
}

operator!(Add::add, AddAssign::add_assign, |a: Ticks, b: Ticks| {
    Ticks::from_grains(a.grains().plus(b.grains()))
});
operator!(
    /// Stops at 0.
    Sub::sub,
    SubAssign::sub_assign,
    |a: Ticks, b: Ticks| a.minus(b)
);
operator!(Mul::mul, MulAssign::mul_assign, |a: Ticks, times: u64| {
    Ticks::from_grains(a.grains().times(times))
});
operator!(
    /// One of that many equal parts, with nothing left over.
    Div::div,
    DivAssign::div_assign,
    |a: Ticks, parts: u64| a.part(parts)
);
operator!(
    Rem::rem,
    RemAssign::rem_assign,
    |a: Ticks, period: Ticks| a.split(period).1
);
sums_and_multiples!(Ticks);

impl Div for Ticks {
    type Output = u64;

    /// How many whole times `period` fits.
    #[inline]
    fn div(self, period: Self) -> u64 {
        self.split(period).0
    }
}

operator!(
    Add::add,
    AddAssign::add_assign,
    |a: SignedSpan, b: SignedSpan| SignedSpan::from_nanos(
        a.as_nanos().saturating_add(b.as_nanos())
    )
);
operator!(
    Sub::sub,
    SubAssign::sub_assign,
    |a: SignedSpan, b: SignedSpan| SignedSpan::from_nanos(
        a.as_nanos().saturating_sub(b.as_nanos())
    )
);

impl Neg for SignedSpan {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::from_nanos(self.as_nanos().saturating_neg())
    }
}
