//! C types as a compiler sees them, with every typedef resolved.

use std::ops::RangeInclusive;

use crate::model::Scalar;

/// An entry can't list nearly so many, and an array of structs may have any number.
pub const MEMBERS: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// As the header has it, without qualifiers.
    pub spelling: String,
    pub bytes: u64,
    pub is_const: bool,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Number(Kind),
    Pointer(Box<Type>),
    /// A struct, a union or an array, as the numbers and pointers in it.
    Record(Vec<Member>),
    Function(Box<Function>),
    Void,
    /// A number whose bytes are in the other order than the target's.
    Swapped,
    /// It is only declared, or is nothing that an entry can name.
    Opaque,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Signed,
    Unsigned,
    /// An enum whose values fit either sign. It has the one that the compiler chose.
    Enum {
        signed: bool,
    },
    /// A plain `char`, which SDKs use for bytes of either sign.
    Char {
        signed: bool,
    },
    Float,
    Bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Its path from the outermost struct.
    pub name: String,
    pub offset: u64,
    /// More than 1 for an array, and 0 for one with no length.
    pub count: u64,
    pub element: Type,
    /// If so, it is given as each byte that has some of its bits.
    pub is_bit_field: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub result: Type,
    /// `None` for a declaration like `int f();`, which doesn't say.
    pub parameters: Option<Vec<Type>>,
    pub is_variadic: bool,
    /// The typedef that lists its parameters, if its declaration doesn't.
    pub typedef: Option<String>,
}

impl Kind {
    pub fn of(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Bool => Self::Bool,
            _ if scalar.is_float() => Self::Float,
            _ if scalar.is_signed() => Self::Signed,
            _ => Self::Unsigned,
        }
    }

    pub fn is_integer(self) -> bool {
        !matches!(self, Self::Float | Self::Bool)
    }

    fn accepts(self, written: Self) -> bool {
        self == written
            || matches!(self, Self::Enum { .. } | Self::Char { .. }) && written.is_integer()
    }
}

impl Member {
    pub fn end(&self) -> u64 {
        self.offset + self.count * self.element.bytes
    }
}

impl Type {
    pub fn kind(&self) -> Option<Kind> {
        match self.shape {
            Shape::Number(kind) => Some(kind),
            _ => None,
        }
    }

    pub fn pointee(&self) -> Option<&Self> {
        match &self.shape {
            Shape::Pointer(pointee) => Some(pointee),
            _ => None,
        }
    }

    /// What a pointer of this type points to, as a C type or expression.
    pub fn dereferenced(&self) -> String {
        match self.spelling.strip_suffix('*') {
            Some(pointee) => pointee.to_owned(),
            None => format!("*({})0", self.spelling),
        }
    }

    /// The function that it is, or that it points to.
    pub fn function(&self) -> Option<&Function> {
        match &self.pointee().unwrap_or(self).shape {
            Shape::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn array(&self, count: u64) -> Self {
        let members = match &self.shape {
            Shape::Record(members) if !members.is_empty() && count > 0 => {
                let each = |index| placed(self, format!("[{index}]"), index * self.bytes);
                (0..count).flat_map(each).take(MEMBERS).collect()
            }
            _ => {
                let one = placed(self, String::new(), 0).into_iter();
                one.map(|it| Member { count, ..it }).collect()
            }
        };
        Self {
            spelling: format!("{}[{count}]", self.spelling),
            bytes: self.bytes * count,
            is_const: self.is_const,
            shape: Shape::Record(members),
        }
    }

    pub fn is(&self, scalar: Scalar, target: &Target) -> bool {
        let accepts = |kind: Kind| kind.accepts(Kind::of(scalar));
        self.kind().is_some_and(accepts) && self.bytes == target.bytes(scalar)
    }

    /// Why it may not be read as this type, if it is a plain `char` of the other sign.
    pub fn doubt_of_sign(&self, scalar: Scalar) -> Option<String> {
        let is_opposite = self.kind()
            == Some(Kind::Char {
                signed: !scalar.is_signed(),
            });
        is_opposite.then(|| {
            format!(
                "read as `{}`, though `char` has the other sign here",
                scalar.name()
            )
        })
    }

    /// What takes its place in a struct, where a pointer is only so many bits.
    pub fn stored_as(&self) -> Option<Scalar> {
        match self.shape {
            Shape::Pointer(_) => Scalar::named(&format!("u{}", self.bytes * 8)),
            _ => self.scalar(),
        }
    }

    /// What an entry calls it, if it has a name there.
    pub fn scalar(&self) -> Option<Scalar> {
        let name = match (self.kind()?, self.spelling.as_str()) {
            (Kind::Bool, _) => return Some(Scalar::Bool),
            (Kind::Signed, "time_t") if self.bytes == 8 => return Some(Scalar::TimeT),
            (_, "int") => return Some(Scalar::CInt),
            (_, "unsigned int") => return Some(Scalar::CUint),
            (_, "long" | "long int") => return Some(Scalar::CLong),
            (_, "unsigned long" | "long unsigned int") => return Some(Scalar::CUlong),
            (Kind::Signed | Kind::Enum { signed: true } | Kind::Char { signed: true }, _) => 'i',
            (Kind::Unsigned | Kind::Enum { signed: false } | Kind::Char { signed: false }, _) => {
                'u'
            }
            (Kind::Float, _) => 'f',
        };
        Scalar::named(&format!("{name}{}", self.bytes * 8))
    }

    /// For a message, as in "`Tick`, an unsigned integer of 16 bits".
    pub fn describe(&self) -> String {
        let (spelling, bytes) = (&self.spelling, self.bytes);
        match &self.shape {
            Shape::Number(kind) => format!("`{spelling}`, {}", describe_number(*kind, bytes)),
            Shape::Pointer(_) => format!("`{spelling}`, a pointer"),
            Shape::Record(_) => format!("`{spelling}`, of {bytes} bytes"),
            Shape::Function(_) => "a function".to_owned(),
            Shape::Swapped => format!("`{spelling}`, with its bytes in the other order"),
            Shape::Void | Shape::Opaque => format!("`{spelling}`"),
        }
    }
}

fn describe_number(kind: Kind, bytes: u64) -> String {
    let noun = match kind {
        Kind::Signed => "a signed integer",
        Kind::Unsigned => "an unsigned integer",
        Kind::Enum { .. } | Kind::Char { .. } => "an integer",
        Kind::Float => "a float",
        Kind::Bool => return "a Boolean".to_owned(),
    };
    format!("{noun} of {} bits", bytes * 8)
}

/// What the types of an entry are on the compiler's target.
#[derive(Clone)]
pub struct Target {
    pub int_bytes: u64,
    pub long_bytes: u64,
    pub time_bytes: u64,
    /// Whether each is a float, its size, and its alignment in a struct.
    pub alignments: Vec<(bool, u64, u64)>,
    pub is_wasm: bool,
}

impl Target {
    pub fn bytes(&self, scalar: Scalar) -> u64 {
        match scalar {
            Scalar::CInt | Scalar::CUint => self.int_bytes,
            Scalar::CLong | Scalar::CUlong => self.long_bytes,
            Scalar::TimeT => self.time_bytes,
            _ => scalar.bits().div_ceil(8).into(),
        }
    }

    pub fn range(&self, scalar: Scalar) -> RangeInclusive<i128> {
        let span = 1_i128 << (self.bytes(scalar) * 8);
        match scalar.is_signed() {
            true => -span / 2..=span / 2 - 1,
            false => 0..=span - 1,
        }
    }

    pub fn alignment(&self, scalar: Scalar) -> u64 {
        let wanted = (scalar.is_float(), self.bytes(scalar));
        let found = self.alignments.iter().find(|it| (it.0, it.1) == wanted);
        found.map_or(1, |it| it.2)
    }

    /// For a message, with its width where the name doesn't tell.
    pub fn describe(&self, scalar: Scalar) -> String {
        match scalar.name() {
            name if name.contains('_') => {
                format!("`{name}` ({} bits here)", self.bytes(scalar) * 8)
            }
            name => format!("`{name}`"),
        }
    }
}

/// The members that a value of this type adds to a struct, under this name and at this offset.
pub fn placed(kind: &Type, name: String, offset: u64) -> Vec<Member> {
    let Shape::Record(members) = &kind.shape else {
        return vec![Member {
            name,
            offset,
            count: 1,
            element: kind.clone(),
            is_bit_field: false,
        }];
    };
    let moved = members.iter().map(|member| {
        let is_joined = name.is_empty() || member.name.is_empty() || member.name.starts_with('[');
        Member {
            name: format!("{name}{}{}", if is_joined { "" } else { "." }, member.name),
            offset: offset + member.offset,
            ..member.clone()
        }
    });
    moved.collect()
}
