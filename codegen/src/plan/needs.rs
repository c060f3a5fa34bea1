//! The one walk over a plan: what its hooks need of the target and the build.

use super::{
    Count, Counter, DateNumber, Outcome, Plan, Rate, Routine, Sleep, Step, Tick, Value, Zone,
};
use crate::model::{Architecture, Call, Callee, Location, RustPath, Scalar, Source, Symbol};

/// Each list is in the order of use.
#[derive(Default)]
pub struct Needs<'a> {
    /// Of every kind.
    pub calls: Vec<&'a Call>,
    pub variables: Vec<(&'a Symbol, Scalar)>,
    pub macros: Vec<(&'a Symbol, Scalar)>,
    pub rust_paths: Vec<&'a RustPath>,
    /// Whether the program must hand over a table.
    pub table: bool,
    pub ports: bool,
    pub date_fields: bool,
    /// Whether a date may be in 12-hour mode.
    pub half_days: bool,
    pub addresses: Vec<u64>,
    pub architectures: Vec<Architecture>,
    pub posix: bool,
    /// Whether a float is rounded to an integer.
    pub rounding: bool,
}

impl<'a> Plan<'a> {
    pub fn needs(&self) -> Needs<'a> {
        self.needs_of(Source::ALL)
    }

    pub fn needs_of(&self, sources: impl IntoIterator<Item = Source>) -> Needs<'a> {
        let mut needs = Needs::default();
        for source in sources {
            match source {
                Source::Tick => self.tick.iter().for_each(|it| needs.tick(it)),
                Source::Real => (self.calendar.iter()).for_each(|it| needs.counter(&it.counter)),
                Source::Zone => self.calendar.iter().for_each(|it| needs.zone(&it.zone)),
                Source::Display => self.refresh_rate.iter().for_each(|it| needs.rate(it)),
                Source::Sleep => {
                    self.sleep.iter().for_each(|it| needs.sleep(it));
                    let of_timer = self.timer.iter().flat_map(|it| it.routines());
                    of_timer.for_each(|it| needs.routine(it));
                }
            }
        }
        needs
    }
}

impl<'a> Needs<'a> {
    /// The functions and variables that the linker must find, and the macros.
    pub fn symbols(&self) -> impl Iterator<Item = &'a Symbol> {
        let functions = self.calls.iter().filter_map(|call| call.symbol());
        let values = self.variables.iter().chain(&self.macros);
        functions.chain(values.map(|(symbol, _)| *symbol))
    }

    fn tick(&mut self, tick: &Tick<'a>) {
        self.counter(&tick.counter);
        tick.start.iter().for_each(|it| self.routine(&it.routine));
    }

    fn zone(&mut self, zone: &Zone<'a>) {
        match zone {
            Zone::Unknown => {}
            Zone::Posix => self.posix = true,
            Zone::Sum(terms) => terms.iter().for_each(|it| self.routine(&it.routine)),
        }
    }

    fn sleep(&mut self, sleep: &Sleep<'a>) {
        match sleep {
            Sleep::Posix => self.posix = true,
            Sleep::Whole { routine, rate, .. } | Sleep::Repeated { routine, rate } => {
                self.routine(routine);
                self.rate(rate);
            }
            Sleep::Float { routine, .. } => self.routine(routine),
        }
    }

    fn counter(&mut self, counter: &Counter<'a>) {
        match &counter.count {
            Count::Posix(_) => self.posix = true,
            Count::Integer(routine) | Count::Float { routine, .. } => self.routine(routine),
        }
        self.rate(&counter.rate);
    }

    fn rate(&mut self, rate: &Rate<'a>) {
        match rate {
            Rate::Fixed(_) => {}
            Rate::Measured { routine, .. } | Rate::Chosen { routine, .. } => self.routine(routine),
        }
    }

    fn routine(&mut self, routine: &Routine<'a>) {
        self.rounding |= routine.result() == Some(Scalar::F64);
        for step in &routine.steps {
            match step {
                Step::Call(invocation) | Step::Gather(invocation, _) => self.call(invocation.call),
                Step::Assembly(assembly) if self.architectures.contains(&assembly.architecture) => {
                }
                Step::Assembly(assembly) => self.architectures.push(assembly.architecture),
                Step::Write(write) => self.location(write.location),
                Step::Link(symbol, scalar) => self.variables.push((symbol, *scalar)),
                Step::Macro(symbol, scalar) => self.macros.push((symbol, *scalar)),
                Step::RustConstant(path, _) => self.rust_paths.push(path),
                Step::ZeroUnless(..) => {}
            }
        }
        let reads = routine.retry.iter().flat_map(|retry| &retry.reads);
        reads.for_each(|it| self.value(it));
        match &routine.outcome {
            Outcome::Nothing => {}
            Outcome::Value(value) | Outcome::Choice { subject: value, .. } => self.value(value),
            // Its values are locals.
            Outcome::Date(date) => {
                let is_plain = |it: &DateNumber| matches!(it, DateNumber::Digits { .. });
                self.date_fields = true;
                self.half_days |= !date.numbers.iter().all(is_plain);
            }
        }
    }

    fn call(&mut self, call: &'a Call) {
        self.calls.push(call);
        match &call.callee {
            Callee::Symbol(_) => {}
            Callee::Rust { path, .. } => self.rust_paths.push(path),
            Callee::Table { .. } => self.table = true,
        }
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Local(..) | Value::Constant(_) | Value::Handle | Value::Variable(_) => {}
            Value::Load(location, _, before) => {
                before.iter().for_each(|it| self.location(it.location));
                self.location(*location);
            }
            Value::Masked(value, _)
            | Value::Cast(value, _)
            | Value::ShiftedRight(value, _)
            | Value::ZeroUnless(value, ..) => self.value(value),
            Value::Sum(terms, _) => terms.iter().for_each(|(it, _)| self.value(it)),
            Value::Joined(parts, _) => parts.iter().for_each(|(it, _)| self.value(it)),
        }
    }

    fn location(&mut self, location: Location) {
        match location {
            Location::Address(address) => self.addresses.push(address),
            Location::Port(_) => self.ports = true,
        }
    }
}
