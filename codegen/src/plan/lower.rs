//! From readers and actions to routines.

use super::routine::*;
use crate::model::{Argument, Call, Part, Reader, Register, Scalar, Sources, StartStep, Success};

/// How often reads that don't hold still are tried before they count as failed.
const ATTEMPTS: u32 = 8;

pub struct Lowering<'a> {
    sources: &'a Sources,
}

impl<'a> Lowering<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self { sources }
    }

    pub fn read(&self, role: Role, reader: &'a Reader) -> Routine<'a> {
        let total = reader.reading_type();
        let (mut routine, value) = match reader {
            Reader::Call(call) => (self.perform(role, call), sum(results(call), total)),
            Reader::Assembly(assembly) => {
                let outputs = assembly.outputs.iter().enumerate();
                let outputs = outputs.map(|(index, it)| (Local::Output(index), it.part));
                (
                    routine(role, vec![Step::Assembly(assembly)]),
                    sum(outputs.collect(), total),
                )
            }
            Reader::Registers(registers) => {
                let mut routine = routine(role, Vec::new());
                let value;
                (routine.retry, value) = joined(registers, total);
                (routine, value)
            }
        };
        routine.outcome = Outcome::Value(value);
        routine
    }

    pub fn start(&self, index: usize, step: &'a StartStep) -> Routine<'a> {
        let role = Role::Start(index);
        match *step {
            StartStep::Call(ref call) => self.perform(role, call),
            StartStep::Write {
                address,
                scalar,
                value,
            } => {
                let location = Location::Address(address);
                routine(
                    role,
                    vec![Step::Store(Store {
                        location,
                        scalar,
                        value,
                    })],
                )
            }
        }
    }

    pub fn perform(&self, role: Role, call: &'a Call) -> Routine<'a> {
        let reads = !matches!(role, Role::Start(_) | Role::Sleep);
        let invocation = Invocation {
            call,
            parameters: self.sources.parameters[&call.function].clone(),
            fails_if: failure(call),
            keeps_result: reads && !call.has_out(),
        };
        Routine {
            input: call.arguments.iter().find_map(input),
            ..routine(role, vec![Step::Call(invocation)])
        }
    }
}

fn routine(role: Role, steps: Vec<Step<'_>>) -> Routine<'_> {
    Routine {
        role,
        input: None,
        steps,
        retry: None,
        outcome: Outcome::Nothing,
    }
}

fn input(argument: &Argument) -> Option<Input> {
    match argument {
        Argument::Reading(_) | Argument::ReadingPointer { .. } => Some(Input::Reading),
        Argument::Duration(Scalar::F64) => Some(Input::Duration(Scalar::F64)),
        Argument::Duration(_) => Some(Input::Duration(Scalar::U64)),
        Argument::Integer(..)
        | Argument::Float(_)
        | Argument::Null
        | Argument::Out { .. }
        | Argument::Struct { .. } => None,
    }
}

fn failure(call: &Call) -> Option<Test> {
    let returns = call.returns?;
    Some(match call.success {
        Success::Always => return None,
        Success::Zero if returns == Scalar::Bool => Test::True,
        Success::NonZero if returns == Scalar::Bool => Test::False,
        Success::Zero => Test::NonZero,
        Success::NonZero => Test::Zero,
        Success::NonNegative => Test::Negative,
        Success::Except(..0) if !returns.is_signed() => Test::AllOnes,
        Success::Except(value) => Test::Equals(value),
    })
}

/// Where each part of a call's reading is afterwards.
fn results(call: &Call) -> Vec<(Local, Part)> {
    let mut locals = Vec::new();
    for (index, argument) in call.arguments.iter().enumerate() {
        if let Argument::Out { .. } = argument {
            locals.push(Local::Argument(index));
        } else if let Argument::Struct { fields, .. } = argument {
            locals.extend((0..fields.len()).map(|field| Local::Field(index, field)));
        }
    }
    locals.push(Local::Returned);
    locals.into_iter().zip(call.parts()).collect()
}

fn sum(parts: Vec<(Local, Part)>, total: Scalar) -> Value {
    let used = parts.into_iter().filter(|(_, part)| part.weight != 0);
    let terms = used.map(|(local, part)| (Value::Local(local, part.scalar), part.weight));
    Value::Sum(terms.collect(), total)
}

/// A higher part that changed means that a lower one rolled over in between.
fn joined(registers: &[Register], total: Scalar) -> (Option<Retry>, Value) {
    if let [only] = registers {
        return (None, load(only));
    }
    let mut below: u32 = registers.iter().map(|register| register.bits).sum();
    let placed = registers.iter().enumerate().map(|(index, register)| {
        below -= register.bits;
        (Value::Local(Local::Part(index), register.scalar), below)
    });
    let retry = Retry {
        attempts: ATTEMPTS,
        reads: registers.iter().map(load).collect(),
        checked: registers.len() - 1,
    };
    (Some(retry), Value::Joined(placed.collect(), total))
}

fn load(register: &Register) -> Value {
    let whole = Value::Load(Location::Address(register.address), register.scalar);
    if register.bits == register.scalar.bits() {
        return whole;
    }
    Value::Masked(Box::new(whole), (1 << register.bits) - 1)
}
