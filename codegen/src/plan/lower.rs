//! From readers and actions to routines.

use super::date;
use super::routine::*;
use crate::model::{
    Action, Argument, Call, Choice, DurationPart, Fraction, Part, Reader, Register, Scalar,
    Sources, Success,
};

/// How often reads that don't hold still are tried before they count as failed.
const ATTEMPTS: u32 = 8;
/// A clock chip may be busy for milliseconds.
const ATTEMPTS_WHILE_BUSY: u32 = 10_000;

pub struct Lowering<'a> {
    sources: &'a Sources,
}

impl<'a> Lowering<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self { sources }
    }

    pub fn read(&self, role: Role, reader: &'a Reader) -> Routine<'a> {
        let total = reader.reading_type();
        let only = |step| routine(role, vec![step]);
        let (mut routine, results) = match reader {
            Reader::Call(call) => (self.call(role, call), results(call)),
            Reader::Calls(calls) => return self.date_from_calls(role, calls),
            Reader::Assembly(assembly) => {
                let outputs = assembly.outputs.iter().enumerate();
                let outputs = outputs.map(|(index, it)| (Local::Output(index), it.part));
                (only(Step::Assembly(assembly)), outputs.collect())
            }
            Reader::Variable(symbol, scalar) => {
                let mut routine = only(Step::Link(symbol, *scalar));
                let retry = until_still(vec![Value::Variable(*scalar)]);
                routine.retry = Some(Retry {
                    unless_whole: Some(*scalar),
                    ..retry
                });
                (routine, vec![(Local::Part(0), Part::weighted(*scalar, 1))])
            }
            Reader::Macro(symbol, scalar) => {
                let routine = only(Step::Macro(symbol, *scalar));
                (routine, vec![(Local::Returned, Part::weighted(*scalar, 1))])
            }
            Reader::RustConstant(path, scalar) => {
                let routine = only(Step::RustConstant(path, *scalar));
                (routine, vec![(Local::Returned, Part::weighted(*scalar, 1))])
            }
            Reader::Registers { registers, settle } => {
                let (retry, outcome) = match reader.is_date() {
                    true => date_in_registers(registers),
                    false if reader.adds_registers() => added(registers),
                    false => joined(registers, *settle, total),
                };
                return Routine {
                    retry,
                    outcome,
                    ..routine(role, Vec::new())
                };
            }
            Reader::Constant(value) => {
                let outcome = Outcome::Value(Value::Constant(*value));
                return Routine {
                    outcome,
                    ..routine(role, Vec::new())
                };
            }
        };
        routine.outcome = if reader.is_date() {
            let fields = results
                .into_iter()
                .filter_map(|(local, part)| Some((Value::Local(local, part.scalar), part.date?)));
            Outcome::Date(date::of_fields(fields.collect()).0)
        } else {
            Outcome::Value(sum(results, total))
        };
        routine
    }

    pub fn perform(&self, role: Role, action: &'a Action) -> Routine<'a> {
        match action {
            Action::Write(write) => routine(role, vec![Step::Write(*write)]),
            Action::Call(call) => self.call(role, call),
            Action::Assembly(assembly) => Routine {
                input: assembly
                    .duration
                    .as_ref()
                    .map(|_| Input::Duration(Scalar::U64)),
                ..routine(role, vec![Step::Assembly(assembly)])
            },
        }
    }

    /// Its result is the handle.
    pub fn open(&self, call: &'a Call) -> Routine<'a> {
        let number = |kind| cast(Value::Local(Local::Returned, kind), Scalar::U64);
        Routine {
            outcome: Outcome::Value(call.returns.map_or(Value::Handle, number)),
            ..self.call(Role::OpenTimer, call)
        }
    }

    /// Midnight may come between two calls, and one pass can't tell.
    fn date_from_calls(&self, role: Role, calls: &'a [Call]) -> Routine<'a> {
        let mut fields = Vec::new();
        let steps = calls.iter().map(|call| {
            let kept = results(call).into_iter().filter_map(|(local, part)| {
                let (index, field) = (fields.len(), part.date?);
                fields.push((Value::Local(Local::Part(index), Scalar::U64), field));
                let value = Value::Local(local, part.scalar);
                Some((index, widened(value, field.shift, field.mask)))
            });
            Step::Gather(self.invocation(role, call), kept.collect())
        });
        let gathering = routine(role, steps.collect());
        Routine {
            outcome: Outcome::Date(date::of_fields(fields).0),
            runs_to_agree: Some(ATTEMPTS),
            ..gathering
        }
    }

    fn invocation(&self, role: Role, call: &'a Call) -> Invocation<'a> {
        let reads = !matches!(
            role,
            Role::Start(_) | Role::Sleep | Role::Wait(_) | Role::CloseTimer
        );
        let is_reading = reads && (!call.has_out() || call.return_weight != 0);
        Invocation {
            call,
            parameters: match call.symbol() {
                Some(symbol) => self.sources.parameters[&symbol.name].clone(),
                None => call.arguments.iter().map(Argument::parameter).collect(),
            },
            units_per_second: None,
            fails_if: failure(call),
            keeps_result: is_reading
                || !call.points_to.is_empty()
                || !call.return_fields.is_empty()
                || matches!(call.success, Success::OneOf(_)),
        }
    }

    pub fn call(&self, role: Role, call: &'a Call) -> Routine<'a> {
        Routine {
            takes_handle: call.values().any(|it| matches!(it, Argument::Handle(_))),
            input: call.values().find_map(input),
            ..routine(role, vec![Step::Call(self.invocation(role, call))])
        }
    }
}

impl Routine<'_> {
    /// Makes its result that of the arm which its reading chooses.
    pub(super) fn choose(&mut self, choice: &Choice<i64>) {
        let Outcome::Value(reading) = &self.outcome else {
            unreachable!("a date never chooses");
        };
        let subject = match choice.mask {
            Some(mask) => Value::Masked(Box::new(cast(reading.clone(), Scalar::U64)), mask),
            None if reading.scalar().is_signed() => cast(reading.clone(), Scalar::I64),
            None => cast(reading.clone(), Scalar::U64),
        };
        let (arms, otherwise) = (choice.arms.clone(), choice.otherwise);
        self.outcome = Outcome::Choice {
            subject,
            arms,
            otherwise,
        };
    }

    /// Tells a call that takes `seconds` or a `fraction` the rate of its duration.
    pub(super) fn with_duration_at(mut self, hz: Fraction) -> Self {
        if let Some(Step::Call(invocation)) = self.steps.last_mut() {
            let is_split = (invocation.call.durations()).any(|it| it.0 != DurationPart::Whole);
            invocation.units_per_second = is_split.then_some(hz.numerator);
        }
        self
    }

    /// Makes its result 0 unless its call returns `status`.
    pub(super) fn only_when(&mut self, status: i128) {
        let Some(Step::Call(invocation)) = self.steps.last_mut() else {
            unreachable!("only a call has a status");
        };
        invocation.keeps_result = true;
        let test = invocation
            .call
            .returns
            .map(|kind| Step::ZeroUnless(kind, status));
        self.steps.extend(test);
    }
}

fn cast(value: Value, to: Scalar) -> Value {
    Value::Cast(Box::new(value), to)
}

fn routine(role: Role, steps: Vec<Step<'_>>) -> Routine<'_> {
    Routine {
        role,
        takes_handle: false,
        input: None,
        steps,
        retry: None,
        outcome: Outcome::Nothing,
        runs_to_agree: None,
    }
}

fn input(argument: &Argument) -> Option<Input> {
    match argument {
        Argument::Reading(_) | Argument::ReadingPointer { .. } => Some(Input::Reading),
        Argument::Duration(_, Scalar::F32 | Scalar::F64) => Some(Input::Duration(Scalar::F64)),
        Argument::Duration(..) => Some(Input::Duration(Scalar::U64)),
        Argument::Integer(..)
        | Argument::Float(..)
        | Argument::Filled { .. }
        | Argument::Null
        | Argument::Handle(_)
        | Argument::Out { .. }
        | Argument::Struct { .. } => None,
    }
}

fn failure(call: &Call) -> Option<Test> {
    if call.returns_pointer() {
        return Some(Test::Null);
    }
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
        Success::OneOf(ref values) => Test::NoneOf(values.clone()),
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
    locals.extend((0..call.points_to.len()).map(Local::Pointee));
    let locals = locals.into_iter().chain(std::iter::repeat(Local::Returned));
    locals.zip(call.parts()).collect()
}

fn sum(parts: Vec<(Local, Part)>, total: Scalar) -> Value {
    let used = parts.into_iter().filter(|(_, part)| part.weight != 0);
    let terms = used.map(|(local, part)| (Value::Local(local, part.scalar), part.weight));
    Value::Sum(terms.collect(), total)
}

fn until_still(reads: Vec<Value>) -> Retry {
    Retry {
        attempts: ATTEMPTS,
        checked: reads.len(),
        reads,
        busy: Vec::new(),
        unless_whole: None,
    }
}

/// The top bit of a packed field is no sign, though an SDK may return the fields as a `short`.
fn widened(value: Value, shift: u32, mask: Option<u64>) -> Value {
    match value.scalar().unsigned() {
        Some(unsigned) if shift > 0 && mask.is_none() => cast(cast(value, unsigned), Scalar::U64),
        _ => cast(value, Scalar::U64),
    }
}

/// As a `u64`.
pub(super) fn bits_of(value: Value, shift: u32, mask: Option<u64>) -> Value {
    let mut bits = widened(value, shift, mask);
    if shift > 0 {
        bits = Value::ShiftedRight(Box::new(bits), shift);
    }
    if let Some(mask) = mask {
        bits = Value::Masked(Box::new(bits), mask);
    }
    bits
}

/// The reads of one pass, and where each register's value then is. A register that holds several
/// fields is read once, since a read may latch others.
fn one_pass(registers: &[Register]) -> (Vec<Value>, Vec<(Value, &Register)>) {
    let (mut reads, mut values) = (Vec::new(), Vec::new());
    for register in registers {
        let read = load(register);
        let index = reads.iter().position(|it| *it == read).unwrap_or_else(|| {
            reads.push(read);
            reads.len() - 1
        });
        values.push((Value::Local(Local::Part(index), register.scalar), register));
    }
    (reads, values)
}

fn added(registers: &[Register]) -> (Option<Retry>, Outcome) {
    let (reads, values) = one_pass(registers);
    let (mut terms, mut bad_digits) = (Vec::new(), Vec::new());
    for (value, register) in values {
        let term = register.term.expect("every register of a sum has a weight");
        if !term.bcd {
            terms.push((bits_of(value, term.shift, term.mask), term.weight));
            continue;
        }
        let mask = term
            .mask
            .unwrap_or(u64::MAX >> (64 - register.bits + term.shift));
        for place in (0..16).filter(|it| mask >> (4 * it) & 0xF != 0) {
            let digit = bits_of(
                value.clone(),
                term.shift + 4 * place,
                Some(mask >> (4 * place) & 0xF),
            );
            // Adding 6 carries out of four bits unless the digit is below 10.
            let raised = Value::Sum(
                vec![(digit.clone(), 1), (Value::Constant(6), 1)],
                Scalar::U64,
            );
            bad_digits.push(bits_of(raised, 4, None));
            terms.push((digit, term.weight.wrapping_mul(10_i64.pow(place))));
        }
    }
    let retry = Retry {
        busy: bad_digits,
        ..until_still(reads)
    };
    (Some(retry), Outcome::Value(Value::Sum(terms, Scalar::U64)))
}

fn date_in_registers(registers: &[Register]) -> (Option<Retry>, Outcome) {
    let (reads, values) = one_pass(registers);
    let fields = values
        .into_iter()
        .filter_map(|(value, it)| Some((value, it.date?)));
    let (date, busy) = date::of_fields(fields.collect());
    let attempts = if busy.is_empty() {
        ATTEMPTS
    } else {
        ATTEMPTS_WHILE_BUSY
    };
    (
        Some(Retry {
            attempts,
            busy,
            ..until_still(reads)
        }),
        Outcome::Date(date),
    )
}

fn joined(registers: &[Register], settle: bool, total: Scalar) -> (Option<Retry>, Outcome) {
    if let ([only], false) = (registers, settle) {
        return (None, Outcome::Value(load(only)));
    }
    let mut below: u32 = registers.iter().map(|register| register.bits).sum();
    let placed = registers.iter().enumerate().map(|(index, register)| {
        below -= register.bits;
        (Value::Local(Local::Part(index), register.scalar), below)
    });
    let mut retry = until_still(registers.iter().map(load).collect());
    // A higher part that held still shows that no lower one rolled over in between.
    retry.checked -= usize::from(!settle);
    (
        Some(retry),
        Outcome::Value(Value::Joined(placed.collect(), total)),
    )
}

fn load(register: &Register) -> Value {
    let whole = Value::Load(register.location, register.scalar, register.before.clone());
    if register.bits == register.scalar.bits() {
        return whole;
    }
    Value::Masked(Box::new(whole), (1 << register.bits) - 1)
}
