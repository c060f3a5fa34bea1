//! Establishes that inheritance doesn't make a small file into a great deal of work.

use super::inherit::Entry;
use crate::diagnostic::{Checked, Sink};
use crate::limits;
use crate::spec::{Table, Value};

/// The size of an entry's sources, with what it inherits.
pub fn of(sources: &Table) -> usize {
    let each = sources.items.iter().map(|it| of_value(&it.node.value));
    each.sum()
}

/// The size of a `cfg`, in which each operand is a value.
pub fn of_predicate(text: &str) -> usize {
    text.len() + limits::VALUE_BYTES * text.matches([',', '(']).count()
}

fn of_value(value: &Value) -> usize {
    let inside = match value {
        // Each `{0}` of assembly becomes a value of its own.
        Value::Text(text) => text.len() + limits::VALUE_BYTES * text.matches('{').count(),
        Value::List(nodes) => nodes.iter().map(|it| of_value(&it.value)).sum(),
        Value::Table(table) => of(table),
        Value::Integer(_) | Value::Float(_) | Value::Bool(_) | Value::Date(_) => 0,
        Value::Invalid(_) => 0,
    };
    limits::VALUE_BYTES + inside
}

pub fn refuse_excess(entries: &[Entry], sink: &mut Sink) -> Checked<()> {
    let mut total = 0;
    for entry in entries {
        total += entry.sources.as_deref().map_or(0, of);
        if total > limits::INHERITED_BYTES {
            return Err(sink.error(
                entry.name_place,
                format!(
                    "with what they inherit, the entries up to this one are over the limit of {} MiB",
                    limits::INHERITED_BYTES >> 20
                ),
                "split the spec into several files, or extend a smaller entry",
            ));
        }
    }
    Ok(())
}
