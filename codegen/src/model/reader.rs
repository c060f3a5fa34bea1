//! The ways to get a number out of a machine.

use super::{Assembly, Call, DateField, Location, RustPath, Scalar, Symbol, Write};

#[derive(Clone, Debug)]
pub enum Reader {
    Call(Call),
    /// Each gives some fields of a date. All are made again until two dates in a row agree.
    Calls(Vec<Call>),
    Assembly(Assembly),
    /// From the most significant to the least. Those before the last are read again after it,
    /// and the whole is retried if one changed. With `settle`, in a date or in a sum, all are read again.
    Registers {
        registers: Vec<Register>,
        settle: bool,
    },
    Variable(Symbol, Scalar),
    /// A C macro or enum constant, converted to this type. It links nothing, and Rust can't read it.
    Macro(Symbol, Scalar),
    RustConstant(RustPath, Scalar),
    Constant(i64),
}

impl Reader {
    /// The type of the reading. A sum of weighted parts wraps in 64 bits, any float is an `f64`,
    /// and a date is its seconds from 1970. It is `bool` only where it chooses.
    pub fn reading_type(&self) -> Scalar {
        if self.is_date() {
            return Scalar::I64;
        }
        if let Self::Registers { registers, .. } = self {
            return match &registers[..] {
                _ if self.adds_registers() => Scalar::U64,
                [only] => only.scalar,
                _ if self.bits() <= 32 => Scalar::U32,
                _ => Scalar::U64,
            };
        }
        let parts = self.weighted_parts();
        match parts[..] {
            [only] if only.scalar.is_float() => Scalar::F64,
            [only] if only.weight == 1 => only.scalar,
            _ if parts
                .iter()
                .any(|it| it.scalar.is_signed() || it.weight < 0) =>
            {
                Scalar::I64
            }
            _ => Scalar::U64,
        }
    }

    /// The width of the reading; the least, if its type varies with the target.
    pub fn bits(&self) -> u32 {
        self.bits_as(|scalar| scalar)
    }

    /// The same, on a target whose `int` has 16 bits.
    pub fn bits_with_short_int(&self) -> u32 {
        self.bits_as(Scalar::with_short_int)
    }

    fn bits_as(&self, on_target: fn(Scalar) -> Scalar) -> u32 {
        if let (Self::Registers { registers, .. }, false) =
            (self, self.is_date() || self.adds_registers())
        {
            return registers.iter().map(|it| it.bits).sum();
        }
        let side_by_side = self
            .bits_of_sum(on_target)
            .filter(|_| !self.is_date() && !self.adds_registers());
        side_by_side.unwrap_or_else(|| on_target(self.reading_type()).bits())
    }

    pub fn adds_registers(&self) -> bool {
        matches!(self, Self::Registers { registers, .. } if registers[0].term.is_some())
    }

    pub fn is_date(&self) -> bool {
        self.parts().iter().any(|part| part.date.is_some())
    }

    /// Each number that it takes from the machine. The weights of registers are left at 0.
    pub fn parts(&self) -> Vec<Part> {
        match self {
            Self::Call(call) => call.parts(),
            Self::Calls(calls) => calls.iter().flat_map(Call::parts).collect(),
            Self::Assembly(assembly) => assembly.outputs.iter().map(|it| it.part).collect(),
            Self::Registers { registers, .. } => {
                let part = |it: &Register| Part {
                    date: it.date,
                    ..Part::weighted(it.scalar, 0)
                };
                registers.iter().map(part).collect()
            }
            Self::Variable(_, scalar) | Self::Macro(_, scalar) | Self::RustConstant(_, scalar) => {
                vec![Part::weighted(*scalar, 1)]
            }
            Self::Constant(_) => vec![Part::weighted(Scalar::I64, 1)],
        }
    }

    /// Unsigned parts that lie side by side, like two halves, are as wide as all of them.
    fn bits_of_sum(&self, on_target: fn(Scalar) -> Scalar) -> Option<u32> {
        let largest = self.weighted_parts().iter().try_fold(0_u64, |sum, part| {
            let is_plain = !part.scalar.is_signed() && !part.scalar.varies();
            let largest = u64::try_from(*on_target(part.scalar).range().end())
                .ok()
                .filter(|_| is_plain)?;
            sum.checked_add(largest.checked_mul(part.weight.try_into().ok()?)?)
        })?;
        let range = largest.checked_add(1)?;
        range.is_power_of_two().then(|| range.ilog2())
    }

    fn weighted_parts(&self) -> Vec<Part> {
        let mut parts = self.parts();
        parts.retain(|part| part.weight != 0);
        parts
    }
}

/// One of the numbers that add up to a reading. A float is always the only one, with weight 1.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub scalar: Scalar,
    /// 0 for one that is ignored, or is part of a date.
    pub weight: i64,
    pub date: Option<DateField>,
}

impl Part {
    pub fn weighted(scalar: Scalar, weight: i64) -> Self {
        Self {
            scalar,
            weight,
            date: None,
        }
    }
}

/// A value for each reading, of which `mask` keeps some bits. With no value, it has failed.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    pub mask: Option<u64>,
    pub arms: Vec<(i128, T)>,
    pub otherwise: Option<T>,
}

#[derive(Clone, Debug)]
pub struct Register {
    pub location: Location,
    /// What selects or latches it, before each read.
    pub before: Vec<Write>,
    pub date: Option<DateField>,
    /// A reader has one in every register, or in none.
    pub term: Option<RegisterTerm>,
    /// Signed only when it is read alone and whole, or is part of a date.
    pub scalar: Scalar,
    pub bits: u32,
}

/// What a register adds to a sum: its bits are shifted right, masked, read as BCD, and weighted.
#[derive(Clone, Copy, Debug)]
pub struct RegisterTerm {
    pub shift: u32,
    pub mask: Option<u64>,
    pub bcd: bool,
    pub weight: i64,
}
