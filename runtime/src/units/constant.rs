//! Rates that are worked out as the program is compiled. A panic here is a compile error.

use super::Rate;
use crate::exact::fraction::Float;

/// A constant [`Rate`] in hertz: `hz!(60)`, `hz!(60000 / 1001)` or `hz!(59.94)`.
///
/// It takes any constant expression, of any number type. Outside brackets, `/` gives an exact
/// fraction. Inside them, it means what it does in Rust.
///
/// ```
/// use dusk_time::hz;
///
/// const CYCLES_PER_LINE: u32 = 1232;
/// assert_eq!(hz!((1 << 24) / CYCLES_PER_LINE / 228).to_string(), "262144/4389");
/// assert_eq!(hz!(2 * 30_000 / 1001), hz!(60000 / 1001));
/// ```
///
/// A rate of zero fails to compile:
///
/// ```compile_fail
/// let never = dusk_time::hz!(0);
/// ```
///
/// It also fails to compile if `%`, a shift or a bitwise operator is used with `/` and is not in
/// brackets:
///
/// ```compile_fail
/// let unclear = dusk_time::hz!(1 << 24 / 280_896);
/// ```
#[macro_export]
macro_rules! hz {
    ($($expression:tt)+) => {
        const { $crate::__hz!(@scan [] [] [] $($expression)+).rate() }
    };
}

/// Looks for a `/` outside brackets. With one, it splits the expression at `+`, `-`, `*` and `/`.
#[doc(hidden)]
#[macro_export]
macro_rules! __hz {
    // The lists hold any `/`, any operator that a fraction lacks, and the tokens so far.
    (@scan [$($slash:tt)*] $other:tt [$($seen:tt)*] / $($rest:tt)*) => {
        $crate::__hz!(@scan [/] $other [$($seen)* /] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] << $($rest:tt)*) => {
        $crate::__hz!(@scan $slash [!] [$($seen)* <<] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] >> $($rest:tt)*) => {
        $crate::__hz!(@scan $slash [!] [$($seen)* >>] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] % $($rest:tt)*) => {
        $crate::__hz!(@scan $slash [!] [$($seen)* %] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] & $($rest:tt)*) => {
        $crate::__hz!(@scan $slash [!] [$($seen)* &] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] | $($rest:tt)*) => {
        $crate::__hz!(@scan $slash [!] [$($seen)* |] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] ^ $($rest:tt)*) => {
        $crate::__hz!(@scan $slash [!] [$($seen)* ^] $($rest)*)
    };
    (@scan $slash:tt $other:tt [$($seen:tt)*] $next:tt $($rest:tt)*) => {
        $crate::__hz!(@scan $slash $other [$($seen)* $next] $($rest)*)
    };
    (@scan [] $other:tt [($($inner:tt)+)]) => {
        $crate::__hz!(@cast [] $($inner)+)
    };
    (@scan [] $other:tt [$($all:tt)*]) => {
        $crate::__private::Number { value: $($all)* }.fraction()
    };
    (@scan [/] [!] $all:tt) => {
        ::core::compile_error!("in `hz!`, put brackets around `%`, shifts and bitwise operators")
    };
    (@scan [/] [] [$($all:tt)*]) => {
        $crate::__hz!(@split ($crate::__private::Fraction::ZERO) plus
            ($crate::__private::Fraction::ONE) times [] $($all)*)
    };

    // `(FPS as _)` names no type, and is a `u64`.
    (@cast [$($seen:tt)+] as _) => {
        $crate::__private::Number::<u64> { value: $($seen)+ as _ }.fraction()
    };
    (@cast [$($seen:tt)*] $next:tt $($rest:tt)*) => {
        $crate::__hz!(@cast [$($seen)* $next] $($rest)*)
    };
    (@cast [$($all:tt)+]) => {
        $crate::__private::Number { value: $($all)+ }.fraction()
    };

    // The sum so far and its next operator; the product so far and its; the factor so far.
    (@split $sum:tt $add:ident $product:tt $by:ident [$($factor:tt)+] * $($rest:tt)+) => {
        $crate::__hz!(@split $sum $add
            ($product.$by($crate::__hz!(@scan [] [] [$($factor)+]))) times [] $($rest)+)
    };
    (@split $sum:tt $add:ident $product:tt $by:ident [$($factor:tt)+] / $($rest:tt)+) => {
        $crate::__hz!(@split $sum $add
            ($product.$by($crate::__hz!(@scan [] [] [$($factor)+]))) over [] $($rest)+)
    };
    (@split $sum:tt $add:ident $product:tt $by:ident [$($factor:tt)+] + $($rest:tt)+) => {
        $crate::__hz!(@split ($crate::__hz!(@split $sum $add $product $by [$($factor)+])) plus
            ($crate::__private::Fraction::ONE) times [] $($rest)+)
    };
    (@split $sum:tt $add:ident $product:tt $by:ident [$($factor:tt)+] - $($rest:tt)+) => {
        $crate::__hz!(@split ($crate::__hz!(@split $sum $add $product $by [$($factor)+])) minus
            ($crate::__private::Fraction::ONE) times [] $($rest)+)
    };
    (@split $sum:tt $add:ident $product:tt $by:ident [$($factor:tt)*] $next:tt $($rest:tt)*) => {
        $crate::__hz!(@split $sum $add $product $by [$($factor)* $next] $($rest)*)
    };
    (@split $sum:tt $add:ident $product:tt $by:ident [$($factor:tt)+]) => {
        $sum.$add($product.$by($crate::__hz!(@scan [] [] [$($factor)+])))
    };
}

/// A number of any type. A `const` can't call a trait's method, so each type has its own.
///
/// Methods that take `self` are found first, which makes a bare literal a `u64` or an `f64`.
pub struct Number<T> {
    /// The number.
    pub value: T,
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Number<$integer> {
            /// The number, exactly.
            pub const fn fraction(&self) -> Fraction {
                Fraction(self.value as i128, 1)
            }
        }
    )*};
}
integers!(u8 u16 u32 u128 usize i8 i16 i32 i64 i128 isize);

impl Number<u64> {
    /// The number, exactly.
    pub const fn fraction(self) -> Fraction {
        Fraction(self.value as i128, 1)
    }
}

impl Number<f64> {
    /// The simple fraction that the number stands for.
    pub const fn fraction(self) -> Fraction {
        Fraction::of_float(Float::from_f64(self.value))
    }
}

impl Number<f32> {
    /// The simple fraction that the number stands for.
    pub const fn fraction(&self) -> Fraction {
        Fraction::of_float(Float::from_f32(self.value))
    }
}

/// A numerator and a denominator.
pub struct Fraction(i128, i128);

const NOT_POSITIVE: &str = "a rate must be more than 0";

#[expect(missing_docs, reason = "only `hz!` calls these")]
impl Fraction {
    pub const ZERO: Self = Self(0, 1);
    pub const ONE: Self = Self(1, 1);

    const fn of_float(number: Option<Float>) -> Self {
        match Rate::from_float(number) {
            Ok(it) => Self(it.numerator() as i128, it.denominator() as i128),
            Err(_) => panic!("{}", NOT_POSITIVE),
        }
    }

    const fn reduced(numerator: i128, denominator: i128) -> Self {
        assert!(denominator != 0, "a rate can't be divided by 0");
        let (mut common, mut rest) = (denominator.abs(), numerator.abs());
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        common *= denominator.signum();
        Self(numerator / common, denominator / common)
    }

    pub const fn plus(self, other: Self) -> Self {
        let numerator = exactly(self.0, other.1).checked_add(exactly(other.0, self.1));
        Self::reduced(numerator.expect(TOO_LARGE), exactly(self.1, other.1))
    }

    pub const fn minus(self, other: Self) -> Self {
        self.plus(Self(-other.0, other.1))
    }

    pub const fn times(self, other: Self) -> Self {
        Self::reduced(exactly(self.0, other.0), exactly(self.1, other.1))
    }

    pub const fn over(self, other: Self) -> Self {
        self.times(Self(other.1, other.0))
    }

    pub const fn rate(self) -> Rate {
        assert!(self.0 > 0, "{}", NOT_POSITIVE);
        assert!((self.0 | self.1) >> 64 == 0, "{}", TOO_LARGE);
        constant_rate(self.0 as u64, self.1 as u64)
    }
}

const TOO_LARGE: &str = "a rate's numerator and denominator must fit 64 bits";

const fn exactly(a: i128, b: i128) -> i128 {
    a.checked_mul(b).expect(TOO_LARGE)
}

/// `numerator / denominator` hertz.
pub const fn constant_rate(numerator: u64, denominator: u64) -> Rate {
    match Rate::new(numerator, denominator) {
        Ok(rate) => rate,
        Err(_) => panic!("{}", NOT_POSITIVE),
    }
}
