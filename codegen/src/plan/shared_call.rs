//! Terms of a zone that take different fields from one call, by its status. It is then made once.

use super::lower::Lowering;
use super::routine::{Outcome, Role, Routine, Step, Value};
use crate::model::{Argument, Call, Field, Reader, Scalar, ZoneTerm};

/// Whether the later term can use the results of the earlier one's call.
pub fn is_shared(earlier: &ZoneTerm, later: &ZoneTerm) -> bool {
    let (Some(first), Some(second)) = (plain_call(earlier), plain_call(later)) else {
        return false;
    };
    let arguments = || first.arguments.iter().zip(&second.arguments);
    // Within an entry a function has one signature, so the lists are equally long.
    later.when.is_some()
        && earlier.seconds_per_unit == later.seconds_per_unit
        && first.symbol().map(|it| &it.name) == second.symbol().map(|it| &it.name)
        && first.success == second.success
        && arguments().all(|(one, other)| passes_the_same(one, other))
}

/// The call of a symbol, if the term is only its integer reading times some seconds.
fn plain_call(term: &ZoneTerm) -> Option<&Call> {
    let Reader::Call(call) = &term.reader else {
        return None;
    };
    let is_plain = term.choice.is_none() && !term.minus_reading && term.hz == 1;
    let is_small = term.reader.bits() <= 32 && !term.reader.reading_type().is_float();
    (is_plain && is_small && call.symbol().is_some()).then_some(call)
}

fn passes_the_same(one: &Argument, other: &Argument) -> bool {
    let layout = |it: &Field| (it.part.scalar, it.count);
    match (one, other) {
        (Argument::Null, Argument::Null) | (Argument::Out { .. }, Argument::Out { .. }) => true,
        (Argument::Integer(_, one), Argument::Integer(_, other)) => one == other,
        (Argument::Struct { fields: one, .. }, Argument::Struct { fields: other, .. }) => {
            one.iter().map(layout).eq(other.iter().map(layout))
        }
        _ => false,
    }
}

impl<'a> Lowering<'a> {
    /// One call, and the sum of the terms' readings.
    pub(super) fn shared_call(&self, role: Role, terms: &'a [ZoneTerm]) -> Routine<'a> {
        let mut routine = self.read(role, &terms[0].reader);
        let Some(Step::Call(invocation)) = routine.steps.last_mut() else {
            unreachable!("only calls are shared");
        };
        invocation.keeps_result = true;
        let returns = invocation.call.returns;
        let readings = terms.iter().map(|term| {
            let Outcome::Value(reading) = self.read(role, &term.reader).outcome else {
                unreachable!("a zone is never a date");
            };
            match returns.zip(term.when) {
                Some((kind, status)) => (Value::ZeroUnless(Box::new(reading), kind, status), 1),
                None => (reading, 1),
            }
        });
        routine.outcome = Outcome::Value(Value::Sum(readings.collect(), Scalar::I64));
        routine
    }
}
