//! The ways to make a machine do something.

use super::{Architecture, Call, DurationPart, Part, Scalar};

#[derive(Clone, Debug)]
pub enum Action {
    Write(Write),
    /// It has no out-argument.
    Call(Call),
    /// Its outputs are only scratch.
    Assembly(Assembly),
}

impl Action {
    /// What it takes of the time to sleep, and in which types.
    pub fn durations(&self) -> Vec<(DurationPart, Scalar)> {
        match self {
            Self::Write(_) => Vec::new(),
            Self::Call(call) => call.durations().collect(),
            Self::Assembly(assembly) => (assembly.duration.iter())
                .map(|it| (DurationPart::Whole, it.0))
                .collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Address(u64),
    /// An I/O port of x86, whose type is unsigned and has 32 bits at most.
    Port(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub location: Location,
    pub scalar: Scalar,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Value(i128),
    /// The register is unsigned, and keeps its other bits.
    Bits {
        set: u64,
        clear: u64,
    },
}

#[derive(Clone, Debug)]
pub struct Assembly {
    pub architecture: Architecture,
    pub lines: Vec<Vec<Piece>>,
    pub outputs: Vec<Output>,
    pub clobbers: Vec<String>,
    /// The type and the register in which a sleep is given its time.
    pub duration: Option<(Scalar, String)>,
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
