//! The ways to get a number out of a machine.

use super::{Architecture, Scalar};

#[derive(Clone, Debug)]
pub enum Reader {
    Call(Call),
    Assembly(Assembly),
    /// From the most significant to the least. Those before the last are read again after it,
    /// and the whole is retried if one changed.
    Registers(Vec<Register>),
}

impl Reader {
    /// The type of the reading. A sum of weighted parts wraps in 64 bits. Never `bool`.
    pub fn reading_type(&self) -> Scalar {
        if let Self::Registers(registers) = self {
            return match registers[..] {
                [only] => only.scalar,
                _ if self.bits() <= 32 => Scalar::U32,
                _ => Scalar::U64,
            };
        }
        let parts = self.weighted_parts();
        match parts[..] {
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
        match self {
            Self::Registers(registers) => registers.iter().map(|it| it.bits).sum(),
            _ => self
                .bits_of_sum()
                .unwrap_or_else(|| self.reading_type().bits()),
        }
    }

    /// Unsigned parts that lie side by side, like two halves, are as wide as all of them.
    fn bits_of_sum(&self) -> Option<u32> {
        let largest = self.weighted_parts().iter().try_fold(0_u64, |sum, part| {
            let is_plain = !part.scalar.is_signed() && !part.scalar.varies();
            let largest = u64::try_from(*part.scalar.range().end())
                .ok()
                .filter(|_| is_plain)?;
            sum.checked_add(largest.checked_mul(part.weight.try_into().ok()?)?)
        })?;
        let range = largest.checked_add(1)?;
        range.is_power_of_two().then(|| range.ilog2())
    }

    fn weighted_parts(&self) -> Vec<Part> {
        let mut parts = match self {
            Self::Call(call) => call.parts(),
            Self::Assembly(assembly) => assembly.outputs.iter().map(|it| it.part).collect(),
            Self::Registers(_) => Vec::new(),
        };
        parts.retain(|part| part.weight != 0);
        parts
    }
}

/// One of the numbers that add up to a reading. An `f64` is always the only one, with weight 1.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub scalar: Scalar,
    /// 0 for one that is ignored.
    pub weight: i64,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: String,
    pub arguments: Vec<Argument>,
    pub returns: Option<Scalar>,
    pub success: Success,
    pub header: Option<String>,
    pub link: Link,
    /// Whether it uses the system's calling convention, in place of C's.
    pub system_abi: bool,
}

impl Call {
    /// Whether the reading comes through arguments, not as the return value.
    pub fn has_out(&self) -> bool {
        let is_out = |it: &Argument| matches!(it, Argument::Out { .. } | Argument::Struct { .. });
        self.arguments.iter().any(is_out)
    }

    /// The type in which it takes the time to sleep.
    pub fn duration(&self) -> Option<Scalar> {
        self.arguments.iter().find_map(|argument| match argument {
            Argument::Duration(scalar) => Some(*scalar),
            _ => None,
        })
    }

    pub fn parts(&self) -> Vec<Part> {
        if !self.has_out() {
            let returned = self.returns.map(|scalar| Part { scalar, weight: 1 });
            return returned.into_iter().collect();
        }
        let parts_of = |argument: &Argument| match argument {
            Argument::Out { part, .. } => vec![*part],
            Argument::Struct { fields, .. } => fields.iter().map(|field| field.part).collect(),
            _ => Vec::new(),
        };
        self.arguments.iter().flat_map(parts_of).collect()
    }
}

/// The return values after which a reading is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    Always,
    Zero,
    NonZero,
    NonNegative,
    /// Any but this, which is within the return type's range, or -1 for all ones.
    Except(i128),
}

/// A `c_type` is what the header says that a pointer points to.
#[derive(Clone, Debug)]
pub enum Argument {
    /// Also a `bool`, as 0 or 1.
    Integer(Scalar, i128),
    Float(f64),
    Null,
    Out {
        part: Part,
        c_type: Option<String>,
    },
    Struct {
        fields: Vec<Field>,
        c_type: Option<String>,
    },
    /// The calendar clock's reading, as a 64-bit integer cast to this type.
    Reading(Scalar),
    ReadingPointer {
        scalar: Scalar,
        c_type: Option<String>,
    },
    Duration(Scalar),
}

/// An argument's type in the function's signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Value(Scalar),
    Pointer(Pointee),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointee {
    Mutable(Scalar),
    Constant(Scalar),
    Opaque,
}

impl Argument {
    pub fn parameter(&self) -> Parameter {
        match self {
            Self::Integer(scalar, _) | Self::Reading(scalar) | Self::Duration(scalar) => {
                Parameter::Value(*scalar)
            }
            Self::Float(_) => Parameter::Value(Scalar::F64),
            Self::Out { part, .. } => Parameter::Pointer(Pointee::Mutable(part.scalar)),
            Self::Null | Self::Struct { .. } => Parameter::Pointer(Pointee::Opaque),
            Self::ReadingPointer { scalar, .. } => Parameter::Pointer(Pointee::Constant(*scalar)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub part: Part,
    /// More than 1 only for fields that are ignored.
    pub count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Link {
    pub rust: Option<String>,
    pub c: Option<String>,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LinkKind {
    #[default]
    Dylib,
    Static,
    Framework,
    RawDylib,
    WasmModule,
}

#[derive(Clone, Debug)]
pub struct Assembly {
    pub architecture: Architecture,
    pub lines: Vec<Vec<Piece>>,
    pub outputs: Vec<Output>,
    pub clobbers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Printable ASCII, which a back end must escape.
    Text(String),
    /// An index into the outputs, of one that has no fixed register.
    Output(usize),
}

#[derive(Clone, Debug)]
pub struct Output {
    pub part: Part,
    pub register: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Register {
    pub address: u64,
    /// Signed only when it is read alone and whole.
    pub scalar: Scalar,
    pub bits: u32,
}
