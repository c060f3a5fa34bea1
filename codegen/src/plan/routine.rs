//! The small language in which a plan touches a machine.

use crate::model::{
    Assembly, Call, DurationPart, Location, Parameter, RustPath, Scalar, Source, Symbol, Write,
};

/// A function that may fail: its steps in order, and then its outcome.
pub struct Routine<'a> {
    pub role: Role,
    /// Whether a timer's handle, as a `u64`, comes before its input.
    pub takes_handle: bool,
    pub input: Option<Input>,
    pub steps: Vec<Step<'a>>,
    /// Reads that come after the steps, and must hold still.
    pub retry: Option<Retry>,
    pub outcome: Outcome,
    /// If so, all of it runs up to this many times, until two results in a row agree.
    pub runs_to_agree: Option<u32>,
}

/// What a routine is for, from which a back end makes its name.
#[derive(Clone, Copy)]
pub enum Role {
    Reading(Source),
    Rate(Source),
    ZoneTerm(usize),
    Start(usize),
    Sleep,
    OpenTimer,
    Wait(usize),
    CloseTimer,
}

/// What a routine is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// The calendar clock's, as an `i64`.
    Reading,
    /// As a `u64` or an `f64`.
    Duration(Scalar),
}

pub enum Step<'a> {
    Call(Invocation<'a>),
    /// A call among several. These `u64`s outlive it, each in the `Local::Part` of its number.
    Gather(Invocation<'a>, Vec<(usize, Value)>),
    Assembly(&'a Assembly),
    Write(Write),
    /// Finds the variable that `Value::Variable` reads.
    Link(&'a Symbol, Scalar),
    /// Takes a C macro's value into `Local::Returned`.
    Macro(&'a Symbol, Scalar),
    /// Takes a constant into `Local::Returned`.
    RustConstant(&'a RustPath, Scalar),
    /// Unless `Local::Returned`, of this type, is this value, the routine's result is 0.
    ZeroUnless(Scalar, i128),
}

pub struct Invocation<'a> {
    pub call: &'a Call,
    pub parameters: Vec<Parameter>,
    /// What parts its duration into seconds and a fraction, if it takes either.
    pub units_per_second: Option<u64>,
    pub fails_if: Option<Test>,
    /// Whether `Local::Returned` is used afterwards.
    pub keeps_result: bool,
}

impl Invocation<'_> {
    /// The operator and the operand that take this part from the duration, in Rust and C alike.
    pub fn split(&self, part: DurationPart) -> Option<(char, u64)> {
        match part {
            DurationPart::Whole => None,
            DurationPart::Seconds => Some(('/', self.units_per_second?)),
            DurationPart::Fraction => Some(('%', self.units_per_second?)),
        }
    }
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
    NoneOf(Vec<i128>),
    Null,
}

/// Takes each read into a `Local::Part`, and then the first `checked` again. If one differs it
/// starts over, and after so many attempts it fails.
pub struct Retry {
    pub attempts: u32,
    pub reads: Vec<Value>,
    pub checked: usize,
    /// It also starts over unless each of these is 0.
    pub busy: Vec<Value>,
    /// No check is needed on a target that reads this type in one access.
    pub unless_whole: Option<Scalar>,
}

pub enum Outcome {
    Nothing,
    Value(Value),
    /// The `i64` of the arm that is equal to the subject, which is an `i64` or a `u64`.
    Choice {
        subject: Value,
        arms: Vec<(i128, i64)>,
        otherwise: Option<i64>,
    },
    /// The seconds from 1970, as an `i64`.
    Date(Date),
}

pub struct Date {
    /// It fails unless each of these is 0, and each of `set` is not.
    pub clear: Vec<Value>,
    pub set: Vec<Value>,
    /// From the year to the second. It fails if they make no date.
    pub numbers: Vec<DateNumber>,
}

pub enum DateNumber {
    /// The bits are a `u64`.
    Digits { bits: Value, bcd: bool, add: i32 },
    /// An hour of 12-hour mode, which fails if it is over 12. It is after noon unless `pm` is 0.
    HalfDay { hour: Box<DateNumber>, pm: Value },
    /// Only the one that applies can fail.
    ByFlag {
        flag: Value,
        if_set: Box<DateNumber>,
        if_clear: Box<DateNumber>,
    },
}

#[derive(Clone, PartialEq)]
pub enum Value {
    Local(Local, Scalar),
    Constant(i64),
    /// The pointer that a call returned, as a `u64`.
    Handle,
    /// A volatile read, after these writes.
    Load(Location, Scalar, Vec<Write>),
    /// A volatile read of the linked variable.
    Variable(Scalar),
    Cast(Box<Value>, Scalar),
    ShiftedRight(Box<Value>, u32),
    Masked(Box<Value>, u64),
    /// The value if `Local::Returned`, of this type, is this status, and otherwise 0.
    ZeroUnless(Box<Value>, Scalar, i128),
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
    /// A field of the struct that the returned pointer leads to.
    Pointee(usize),
    Output(usize),
    Part(usize),
}

impl Routine<'_> {
    pub fn result(&self) -> Option<Scalar> {
        match &self.outcome {
            Outcome::Nothing => None,
            Outcome::Value(value) => Some(value.scalar()),
            Outcome::Choice { .. } | Outcome::Date(_) => Some(Scalar::I64),
        }
    }
}

impl Value {
    pub fn scalar(&self) -> Scalar {
        match self {
            Self::Local(_, scalar)
            | Self::Load(_, scalar, _)
            | Self::Variable(scalar)
            | Self::Cast(_, scalar)
            | Self::Sum(_, scalar)
            | Self::Joined(_, scalar) => *scalar,
            Self::Constant(_) => Scalar::I64,
            Self::Masked(value, _) | Self::ShiftedRight(value, _) | Self::ZeroUnless(value, ..) => {
                value.scalar()
            }
            Self::Handle => Scalar::U64,
        }
    }
}
