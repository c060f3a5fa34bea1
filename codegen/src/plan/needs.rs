//! The one walk over a plan: what its hooks need of the target and the build.

use super::{
    Calendar, Count, Counter, Location, Outcome, Plan, Rate, Routine, Sleep, Step, Tick, Value,
    Zone,
};
use crate::model::{Architecture, Call};

/// Each list is in the order of use.
#[derive(Default)]
pub struct Needs<'a> {
    pub calls: Vec<&'a Call>,
    pub addresses: Vec<u64>,
    pub architectures: Vec<Architecture>,
    pub posix: bool,
    /// Whether a float is rounded to an integer.
    pub rounding: bool,
}

impl<'a> Plan<'a> {
    pub fn needs(&self) -> Needs<'a> {
        let mut needs = self.tick_needs();
        self.calendar.iter().for_each(|it| needs.calendar(it));
        self.sleep.iter().for_each(|it| needs.sleep(it));
        needs
    }

    pub fn tick_needs(&self) -> Needs<'a> {
        let mut needs = Needs::default();
        self.tick.iter().for_each(|it| needs.tick(it));
        needs
    }

    pub fn calendar_needs(&self) -> Needs<'a> {
        let mut needs = Needs::default();
        self.calendar.iter().for_each(|it| needs.calendar(it));
        needs
    }
}

impl<'a> Needs<'a> {
    fn tick(&mut self, tick: &Tick<'a>) {
        self.counter(&tick.counter);
        tick.start.iter().for_each(|it| self.routine(it));
    }

    fn calendar(&mut self, calendar: &Calendar<'a>) {
        self.counter(&calendar.counter);
        match &calendar.zone {
            Zone::Unknown => {}
            Zone::Posix => self.posix = true,
            Zone::Sum(terms) => terms.iter().for_each(|it| self.routine(&it.routine)),
        }
    }

    fn sleep(&mut self, sleep: &Sleep<'a>) {
        match sleep {
            Sleep::Posix => self.posix = true,
            Sleep::Whole { routine, rate, .. } => {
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
            Rate::Measured { routine, .. } => self.routine(routine),
        }
    }

    fn routine(&mut self, routine: &Routine<'a>) {
        self.rounding |= routine.result() == Some(crate::model::Scalar::F64);
        for step in &routine.steps {
            match step {
                Step::Call(invocation) => self.calls.push(invocation.call),
                Step::Assembly(assembly) if self.architectures.contains(&assembly.architecture) => {
                }
                Step::Assembly(assembly) => self.architectures.push(assembly.architecture),
                Step::Store(store) => self.location(store.location),
            }
        }
        let reads = routine.retry.iter().flat_map(|retry| &retry.reads);
        reads.for_each(|it| self.value(it));
        match &routine.outcome {
            Outcome::Nothing => {}
            Outcome::Value(value) => self.value(value),
        }
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Local(..) => {}
            Value::Load(location, _) => self.location(*location),
            Value::Masked(value, _) => self.value(value),
            Value::Sum(terms, _) => terms.iter().for_each(|(it, _)| self.value(it)),
            Value::Joined(parts, _) => parts.iter().for_each(|(it, _)| self.value(it)),
        }
    }

    fn location(&mut self, location: Location) {
        match location {
            Location::Address(address) => self.addresses.push(address),
        }
    }
}
