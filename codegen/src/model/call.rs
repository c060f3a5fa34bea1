//! A call of a function.

use super::{DateField, Part, Scalar};
use crate::diagnostic::Place;

#[derive(Clone, Debug)]
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<Argument>,
    pub returns: Option<Scalar>,
    /// Beside out-arguments, the return value joins the reading unless this is 0.
    pub return_weight: i64,
    /// The parts of a date that the return value holds.
    pub return_fields: Vec<DateField>,
    /// If there are any, it returns a pointer to them, and has no `returns`.
    pub points_to: Vec<Field>,
    /// Whether it returns a pointer that is only passed on. It then has no `returns`.
    pub returns_handle: bool,
    pub success: Success,
    pub abi: Abi,
}

/// A calling convention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Abi {
    #[default]
    C,
    /// Stdcall on 32-bit Windows, and C's elsewhere.
    System,
    /// UEFI's, which on x86-64 is that of Windows whatever the compiler's target is.
    Efiapi,
}

impl Abi {
    pub const NAMES: &[&str] = &["C", "system", "efiapi"];

    pub fn named(name: &str) -> Option<Self> {
        let mut all = [Self::C, Self::System, Self::Efiapi].into_iter();
        all.find(|it| it.name() == name)
    }

    /// Its name in a spec, and in Rust.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Debug)]
pub enum Callee {
    Symbol(Symbol),
    /// An `optional` one returns an `Option`.
    Rust {
        path: RustPath,
        optional: bool,
    },
    Table {
        /// Pointer-sized, from the program's table. Each but the last leads to another table.
        slots: Vec<u32>,
        member: Option<Box<Member>>,
    },
}

/// What a header calls the slots of a table. Generated code uses none of it.
#[derive(Clone, Debug)]
pub struct Member {
    /// Its name is the C type of the first table, and then `.` and a member for each slot. It has
    /// headers, and links nothing.
    pub symbol: Symbol,
    /// Where the entry lists the slots.
    pub slots_place: Place,
}

/// A function or a variable that the linker finds, or a macro.
#[derive(Clone, Debug, Default)]
pub struct Symbol {
    pub name: String,
    /// In the order of their `#include`s. With none, generated C declares it.
    pub headers: Vec<String>,
    /// Whether the entry says `header = false`, which it doesn't by leaving `header` out.
    pub headerless: bool,
    /// Whether C that shares a file with the user's is to do without these headers.
    pub isolated: bool,
    pub link: Link,
    pub places: Box<Places>,
}

/// Where the entry describes a symbol, for what is found wrong with it later.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub name: Place,
    pub header: Place,
    /// Of `returns`, `points_to` or `type`; or else of the name.
    pub result: Listed,
    pub arguments: Vec<Listed>,
}

/// The place of a value, and those of the fields that it lists.
#[derive(Clone, Debug, Default)]
pub struct Listed {
    pub place: Place,
    pub fields: Vec<Place>,
}

/// Two identifiers or more, of which the first is `crate` or the name of a crate.
#[derive(Clone, Debug, Default)]
pub struct RustPath(pub Vec<String>);

impl std::fmt::Display for RustPath {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.join("::"))
    }
}

impl Call {
    pub fn symbol(&self) -> Option<&Symbol> {
        match &self.callee {
            Callee::Symbol(symbol) => Some(symbol),
            Callee::Rust { .. } | Callee::Table { .. } => None,
        }
    }

    /// If so, null is a failure.
    pub fn returns_pointer(&self) -> bool {
        self.returns_handle || !self.points_to.is_empty()
    }

    /// Whether the reading comes through arguments, not as the return value.
    pub fn has_out(&self) -> bool {
        let is_out = |it: &Argument| matches!(it, Argument::Out { .. } | Argument::Struct { .. });
        self.arguments.iter().any(is_out)
    }

    /// Its arguments, with the members of each filled struct in that one's place.
    pub fn values(&self) -> impl Iterator<Item = &Argument> {
        self.arguments.iter().flat_map(|argument| {
            if let Argument::Filled { members, .. } = argument {
                members
            } else {
                std::slice::from_ref(argument)
            }
        })
    }

    /// What it takes of the time to sleep, and in which types.
    pub fn durations(&self) -> impl Iterator<Item = (DurationPart, Scalar)> {
        self.values().filter_map(|argument| {
            if let Argument::Duration(part, scalar) = argument {
                Some((*part, *scalar))
            } else {
                None
            }
        })
    }

    /// The numbers that it gives: through its arguments, and then through its return value.
    pub fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        for argument in &self.arguments {
            if let Argument::Out { part, .. } = argument {
                parts.push(*part);
            } else if let Argument::Struct { fields, .. } = argument {
                parts.extend(fields.iter().map(|field| field.part));
            }
        }
        parts.extend(self.points_to.iter().map(|field| field.part));
        let weight = if self.has_out() {
            self.return_weight
        } else {
            1
        };
        if let Some(scalar) = self.returns {
            let field = |it: &DateField| Part {
                date: Some(*it),
                ..Part::weighted(scalar, 0)
            };
            parts.extend(self.return_fields.iter().map(field));
            parts.extend(
                self.return_fields
                    .is_empty()
                    .then(|| Part::weighted(scalar, weight)),
            );
        }
        parts
    }
}

/// The return values after which a reading is good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Success {
    Always,
    Zero,
    NonZero,
    NonNegative,
    /// Any but this, which is within the return type's range, or -1 for all ones.
    Except(i128),
    /// Each is within the return type's range.
    OneOf(Vec<i128>),
}

/// A `c_type` is what the header says that a pointer points to.
#[derive(Clone, Debug)]
pub enum Argument {
    /// Also a `bool`, as 0 or 1.
    Integer(Scalar, i128),
    Float(Scalar, f64),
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
    Duration(DurationPart, Scalar),
    /// A timer's, which is a pointer unless it has this type.
    Handle(Option<Scalar>),
    /// A pointer to a struct of these, which are constants and durations.
    Filled {
        members: Vec<Argument>,
        c_type: Option<String>,
    },
}

/// A sleep takes its time whole, or as seconds and a fraction. Those two are integers, and the
/// sleep's rate is then a fixed whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DurationPart {
    Whole,
    Seconds,
    /// The units that are left after the seconds.
    Fraction,
}

impl DurationPart {
    pub fn named(key: &str) -> Option<Self> {
        let mut all = [Self::Whole, Self::Seconds, Self::Fraction].into_iter();
        all.find(|it| it.key() == key)
    }

    /// The key that passes it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Whole => "duration",
            Self::Seconds => "seconds",
            Self::Fraction => "fraction",
        }
    }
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
            Self::Integer(scalar, _)
            | Self::Float(scalar, _)
            | Self::Reading(scalar)
            | Self::Handle(Some(scalar))
            | Self::Duration(_, scalar) => Parameter::Value(*scalar),

            Self::Out { part, .. } => Parameter::Pointer(Pointee::Mutable(part.scalar)),
            Self::Null | Self::Handle(None) | Self::Struct { .. } | Self::Filled { .. } => {
                Parameter::Pointer(Pointee::Opaque)
            }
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
