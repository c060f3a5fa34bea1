//! The small language in which a plan touches a machine.

use crate::model::{Assembly, Call, Parameter, Scalar};

/// A function that may fail: its steps in order, and then its outcome.
pub struct Routine<'a> {
    pub role: Role,
    pub input: Option<Input>,
    pub steps: Vec<Step<'a>>,
    /// Reads that come after the steps, and must hold still.
    pub retry: Option<Retry>,
    pub outcome: Outcome,
}

/// What a routine is for, from which a back end makes its name.
#[derive(Clone, Copy)]
pub enum Role {
    Reading(Hook),
    Rate(Hook),
    ZoneTerm(usize),
    Start(usize),
    Sleep,
}

#[derive(Clone, Copy)]
pub enum Hook {
    Tick,
    Real,
}

impl Hook {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tick => "tick",
            Self::Real => "real",
        }
    }
}

/// The one parameter that a routine uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// The calendar clock's, as an `i64`.
    Reading,
    /// As a `u64` or an `f64`.
    Duration(Scalar),
}

pub enum Step<'a> {
    Call(Invocation<'a>),
    Assembly(&'a Assembly),
    Store(Store),
}

pub struct Invocation<'a> {
    pub call: &'a Call,
    pub parameters: Vec<Parameter>,
    pub fails_if: Option<Test>,
    /// Whether `Local::Returned` is used afterwards.
    pub keeps_result: bool,
}

/// A test of a call's return value.
pub enum Test {
    True,
    False,
    Zero,
    NonZero,
    Negative,
    AllOnes,
    Equals(i128),
}

#[derive(Clone, PartialEq)]
pub struct Store {
    pub location: Location,
    pub scalar: Scalar,
    pub value: i128,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    Address(u64),
}

/// Takes each read into a `Local::Part`, and then the first `checked` again. If one differs it
/// starts over, and after so many attempts it fails.
pub struct Retry {
    pub attempts: u32,
    pub reads: Vec<Value>,
    pub checked: usize,
}

pub enum Outcome {
    Nothing,
    Value(Value),
}

#[derive(Clone, PartialEq)]
pub enum Value {
    Local(Local, Scalar),
    /// A volatile read.
    Load(Location, Scalar),
    Masked(Box<Value>, u64),
    /// Each term times its weight, wrapping in this type.
    Sum(Vec<(Value, i64)>, Scalar),
    /// Each part shifted left by so many bits, side by side in this type.
    Joined(Vec<(Value, u32)>, Scalar),
}

/// Where a step or a retry has left a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Local {
    Returned,
    /// What an argument points to.
    Argument(usize),
    /// A field of the struct that an argument points to.
    Field(usize, usize),
    Output(usize),
    Part(usize),
}

impl Routine<'_> {
    pub fn result(&self) -> Option<Scalar> {
        match &self.outcome {
            Outcome::Nothing => None,
            Outcome::Value(value) => Some(value.scalar()),
        }
    }
}

impl Value {
    pub fn scalar(&self) -> Scalar {
        match self {
            Self::Local(_, scalar)
            | Self::Load(_, scalar)
            | Self::Sum(_, scalar)
            | Self::Joined(_, scalar) => *scalar,
            Self::Masked(value, _) => value.scalar(),
        }
    }
}
