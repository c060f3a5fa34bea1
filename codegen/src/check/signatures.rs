//! Establishes that each function has one signature within a platform.

use std::collections::HashMap;

use crate::diagnostic::{Checked, Sink};
use crate::model::{
    Argument, Call, Counter, Parameter, Platform, Pointee, Rate, Reader, Scalar, SleepMethod,
    StartStep, ZoneMethod,
};
use crate::spec::Place;

/// The signatures that a platform's calls have shown so far.
#[derive(Default)]
pub struct Signatures(HashMap<String, Signature>);

#[derive(Clone)]
struct Signature {
    place: Place,
    /// `None` where only null was passed, which suits any pointer.
    parameters: Vec<Option<Parameter>>,
    returns: Option<Scalar>,
    system_abi: bool,
}

impl Signatures {
    pub fn add(&mut self, call: &Call, place: Place, sink: &mut Sink) -> Checked<()> {
        let typed = |it: &Argument| (!matches!(it, Argument::Null(_))).then(|| it.parameter());
        let new = Signature {
            place,
            parameters: call.arguments.iter().map(typed).collect(),
            returns: call.returns,
            system_abi: call.system_abi,
        };
        let name = &call.function;
        let known = self.0.entry(name.clone()).or_insert_with(|| new.clone());
        if !known.agrees_with(&new) {
            // Point at the one that the user can change.
            let (here, there) = if new.place.built_in && !known.place.built_in {
                (&*known, &new)
            } else {
                (&new, &*known)
            };
            return Err(sink.error(
                here.place,
                format!("`{name}` has two signatures in one platform"),
                format!(
                    "make them agree: this is `{}`, and the other is `{}`",
                    here.describe(),
                    there.describe()
                ),
            ));
        }
        for (known, new) in known.parameters.iter_mut().zip(new.parameters) {
            *known = known.or(new);
        }
        Ok(())
    }

    /// Gives each null the type that another call passes there, so that declarations agree.
    pub fn type_nulls(&self, platform: &mut Platform) {
        for call in calls_in(platform) {
            let known = self.0.get(&call.function).map(|it| it.parameters.iter());
            for (argument, known) in call.arguments.iter_mut().zip(known.unwrap_or_default()) {
                if let (Argument::Null(null), Some(Parameter::Pointer(pointee))) = (argument, known)
                {
                    *null = *pointee;
                }
            }
        }
    }
}

impl Signature {
    fn agrees_with(&self, other: &Self) -> bool {
        let agree = |pair: (&Option<Parameter>, &Option<Parameter>)| match pair {
            (None, Some(Parameter::Pointer(_))) | (Some(Parameter::Pointer(_)), None) => true,
            (one, other) => one == other,
        };
        (self.returns, self.system_abi) == (other.returns, other.system_abi)
            && self.parameters.len() == other.parameters.len()
            && self.parameters.iter().zip(&other.parameters).all(agree)
    }

    fn describe(&self) -> String {
        let describe = |parameter: &Option<Parameter>| match parameter {
            Some(Parameter::Value(it)) => it.name().to_owned(),
            Some(Parameter::Pointer(Pointee::Mutable(it))) => format!("*mut {}", it.name()),
            Some(Parameter::Pointer(Pointee::Constant(it))) => format!("*const {}", it.name()),
            Some(Parameter::Pointer(Pointee::Opaque)) | None => "*mut _".to_owned(),
        };
        let parameters: Vec<_> = self.parameters.iter().map(describe).collect();
        let abi = if self.system_abi { "system " } else { "" };
        let returns = self.returns.map_or("void", Scalar::name);
        format!("{abi}fn({}) -> {returns}", parameters.join(", "))
    }
}

fn calls_in(platform: &mut Platform) -> Vec<&mut Call> {
    let (mut calls, mut readers, mut counters) = (Vec::new(), Vec::new(), Vec::new());
    if let Some(tick) = &mut platform.tick {
        counters.push(&mut tick.counter);
        calls.extend(tick.start.iter_mut().filter_map(|step| match step {
            StartStep::Call(call) => Some(call),
            StartStep::Write { .. } => None,
        }));
    }
    counters.extend(platform.real.iter_mut().map(|real| &mut real.counter));
    for counter in counters {
        match counter {
            Counter::Integer {
                reader,
                rate: Rate::Measured { reader: rate, .. },
            } => readers.extend([reader, rate]),
            Counter::Integer { reader, .. } | Counter::Float { reader, .. } => readers.push(reader),
            Counter::Posix(_) => {}
        }
    }
    if let Some(ZoneMethod::Sum(terms)) = platform.zone.as_mut().map(|zone| &mut zone.method) {
        readers.extend(terms.iter_mut().map(|term| &mut term.reader));
    }
    if let Some(SleepMethod::Call { call, .. }) = platform.sleep.as_mut().map(|it| &mut it.method) {
        calls.push(call);
    }
    calls.extend(readers.into_iter().filter_map(|reader| match reader {
        Reader::Call(call) => Some(call),
        _ => None,
    }));
    calls
}
