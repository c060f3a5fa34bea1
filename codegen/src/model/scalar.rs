use std::ops::RangeInclusive;

/// A type that a spec can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    U8,
    U16,
    U32,
    U64,
    I8,
    I16,
    I32,
    I64,
    CInt,
    CUint,
    CLong,
    CUlong,
    TimeT,
    F32,
    F64,
    Bool,
}

use Scalar::*;

impl Scalar {
    pub fn named(name: &str) -> Option<Self> {
        let all = [
            U8, U16, U32, U64, I8, I16, I32, I64, CInt, CUint, CLong, CUlong, TimeT, F32, F64, Bool,
        ];
        all.into_iter().find(|scalar| scalar.name() == name)
    }

    /// Its name in a spec, and in Rust.
    pub fn name(self) -> &'static str {
        match self {
            U8 => "u8",
            U16 => "u16",
            U32 => "u32",
            U64 => "u64",
            I8 => "i8",
            I16 => "i16",
            I32 => "i32",
            I64 => "i64",
            CInt => "c_int",
            CUint => "c_uint",
            CLong => "c_long",
            CUlong => "c_ulong",
            TimeT => "time_t",
            F32 => "f32",
            F64 => "f64",
            Bool => "bool",
        }
    }

    pub fn is_signed(self) -> bool {
        matches!(
            self,
            I8 | I16 | I32 | I64 | CInt | CLong | TimeT | F32 | F64
        )
    }

    /// The unsigned type of its width, if it is a signed integer that may be narrower than 64 bits.
    pub fn unsigned(self) -> Option<Self> {
        let pairs = [
            (I8, U8),
            (I16, U16),
            (I32, U32),
            (CInt, CUint),
            (CLong, CUlong),
        ];
        pairs.into_iter().find(|it| it.0 == self).map(|it| it.1)
    }

    pub fn is_float(self) -> bool {
        matches!(self, F32 | F64)
    }

    /// Whether it has 32 bits on some targets, and 64 on others.
    pub fn varies(self) -> bool {
        matches!(self, CLong | CUlong | TimeT)
    }

    /// The type of its width on a target whose `int` has 16 bits.
    pub fn with_short_int(self) -> Self {
        if self == CInt {
            I16
        } else if self == CUint {
            U16
        } else {
            self
        }
    }

    /// The width that it has on every target, unless `with_short_int` says otherwise.
    pub fn bits(self) -> u32 {
        match self {
            Bool => 1,
            U8 | I8 => 8,
            U16 | I16 => 16,
            U32 | I32 | CInt | CUint | CLong | CUlong | TimeT | F32 => 32,
            U64 | I64 | F64 => 64,
        }
    }

    /// The integers that `bits` hold.
    pub fn range(self) -> RangeInclusive<i128> {
        let span = 1_i128 << self.bits();
        if self.is_signed() {
            -span / 2..=span / 2 - 1
        } else {
            0..=span - 1
        }
    }
}

/// A number that may depend on the width of the target's `int`.
#[derive(Clone, Copy, Debug)]
pub struct ByInt {
    /// Where it has 16 bits.
    pub short: u64,
    pub usual: u64,
}

impl ByInt {
    pub fn of(scalar: Scalar, number: impl Fn(Scalar) -> u64) -> Self {
        Self {
            short: number(scalar.with_short_int()),
            usual: number(scalar),
        }
    }
}
