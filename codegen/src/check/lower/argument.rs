//! The arguments of a call.

use super::call::{Purpose, RETURNED_READING, may_return_the_reading};
use super::{Lowering, required, scalar};
use crate::check::names;
use crate::diagnostic::Checked;
use crate::model::{Argument, DurationPart, Field, Part, Scalar};
use crate::spec::{Item, Table, Value};

/// Keys that describe an argument further. Each of the others is a kind of argument.
const MODIFIERS: &[&str] = &[
    "c_type",
    "weight",
    "is",
    "shift",
    "mask",
    "bcd",
    "multiply_by",
    "add",
];

impl Lowering<'_> {
    pub(super) fn arguments(&mut self, call: &Table, purpose: Purpose) -> Checked<Vec<Argument>> {
        let nodes = call.list("args")?;
        let is_out =
            |it: &Value| matches!(it, Value::Table(it) if it.has("out") || it.has("fields"));
        let outs = nodes.iter().filter(|node| is_out(&node.value)).count();
        let results = outs + usize::from(call.has("return_weight") || call.has("points_to"));
        self.each(nodes, |this, table| {
            if may_return_the_reading(call) {
                this.has_some_weight(table)?;
            }
            let argument = this.argument(table, purpose, results)?;
            if call.has("rust") {
                this.forbid(
                    table,
                    ["null", "fields", "struct", "c_type"],
                    "to a Rust function",
                )?;
            }
            Ok(argument)
        })
    }

    /// The usual hint would make a struct the reading, where it may only come with it.
    fn has_some_weight(&mut self, argument: &Table) -> Checked<()> {
        let fields = argument.list("fields")?;
        let is_bare =
            |it: &Value| matches!(it, Value::Table(it) if !it.has("weight") && !it.has("is"));
        if fields.is_empty() || !fields.iter().all(|it| is_bare(&it.value)) {
            return Ok(());
        }
        let help = format!(
            "{RETURNED_READING}; if it is in the struct, give each field its weight, like `weight = 1`"
        );
        Err(self.error(
            argument,
            "fields",
            "these fields need a `weight` each",
            help,
        ))
    }

    fn argument(&mut self, table: &Table, purpose: Purpose, results: usize) -> Checked<Argument> {
        let item = self.argument_kind(table, purpose)?;
        let kind = item.key.as_str();
        let foreign = match kind {
            "out" => &[],
            "fields" | "reading_ptr" | "struct" => &MODIFIERS[1..],
            _ => MODIFIERS,
        };
        self.forbid(table, foreign.iter().copied(), &format!("beside `{kind}`"))?;
        let c_type = self.name(table, "c_type", names::c_type)?;
        let named_type = || required(scalar(table, kind));
        Ok(match (kind, item.node.valid()?) {
            ("null", _) => Argument::Null,
            ("handle", _) => match purpose {
                Purpose::Wait(kind) | Purpose::CloseTimer(kind) => Argument::Handle(kind),
                _ => unreachable!("only a timer's calls have a handle"),
            },
            ("out", _) => {
                let scalar = named_type()?;
                let date = self.date_field(table, scalar)?;
                let weight = if date.is_some() {
                    0
                } else {
                    self.weight(table, results)?
                };
                Argument::Out {
                    part: Part {
                        scalar,
                        weight,
                        date,
                    },
                    c_type,
                }
            }
            ("struct", _) => {
                let members = self.some_items(table, kind)?;
                let members = self.each(members, |this, it| this.argument(it, purpose, 0))?;
                Argument::Filled { members, c_type }
            }
            ("f32", Value::Float(number)) if (*number as f32).is_infinite() => {
                let message = format!("{number:e} doesn't fit in `f32`");
                return Err(self.error(table, kind, message, "check the value and the type"));
            }
            ("fields", _) => {
                let fields = self.some_items(table, kind)?;
                let fields = self.each(fields, Self::field)?;
                Argument::Struct { fields, c_type }
            }
            ("reading", _) => Argument::Reading(named_type()?),
            ("reading_ptr", _) => Argument::ReadingPointer {
                scalar: named_type()?,
                c_type,
            },
            (_, value) => match DurationPart::named(kind) {
                Some(part) => Argument::Duration(part, named_type()?),
                None => constant(required(Ok(Scalar::named(kind)))?, value),
            },
        })
    }

    fn argument_kind<'t>(&mut self, table: &'t Table, purpose: Purpose) -> Checked<&'t Item> {
        let is_kind = |item: &&Item| !MODIFIERS.contains(&item.key.as_str());
        let kinds: Vec<_> = table.items.iter().filter(is_kind).collect();
        for item in &kinds {
            item.node.valid()?;
        }
        let [item] = kinds[..] else {
            return Err(self.sink.error(
                table.place,
                "an argument is exactly one constant, pointer, reading or duration",
                "give each its own braces, like `args = [{ i32 = 0 }, { out = \"u64\" }]`",
            ));
        };
        let is_duration = DurationPart::named(&item.key).is_some();
        let home = match item.key.as_str() {
            "out" | "fields" if !purpose.reads() => "a call that gives a reading",
            "reading" | "reading_ptr" if purpose != Purpose::Zone => "a zone",
            _ if is_duration && matches!(purpose, Purpose::OpenTimer | Purpose::CloseTimer(_)) => {
                "a timer's `wait`"
            }
            _ if is_duration && !matches!(purpose, Purpose::Sleep | Purpose::Wait(_)) => {
                "a sleep hook"
            }
            "handle" if !matches!(purpose, Purpose::Wait(_) | Purpose::CloseTimer(_)) => {
                "a timer's `wait` or `close`"
            }
            _ => return Ok(item),
        };
        Err(self.sink.error(
            item.key_place,
            format!("only {home} can have a `{}` argument", item.key),
            "pass a constant, like `{ i32 = 0 }`, or `{ null = true }`",
        ))
    }

    pub(super) fn field(&mut self, table: &Table) -> Checked<Field> {
        let scalar = required(scalar(table, "type"))?;
        let date = self.date_field(table, scalar)?;
        let weight = match table.integer("weight")? {
            Some(weight) => weight as i64,
            None if date.is_some() => 0,
            None => {
                let help =
                    "add `weight = 1`, or `weight = 0` to ignore it; in a date, say what it `is`";
                return Err(self.sink.error(table.place, "a field needs `weight`", help));
            }
        };
        let part = Part {
            scalar,
            weight,
            date,
        };
        if part.weight != 0 {
            self.forbid(table, ["count"], "for a field whose weight isn't 0")?;
        }
        let count = table.integer("count")?.unwrap_or(1) as usize;
        Ok(Field { part, count })
    }
}

fn constant(scalar: Scalar, value: &Value) -> Argument {
    match *value {
        Value::Float(number) => Argument::Float(scalar, number),
        Value::Integer(number) if scalar.is_float() => Argument::Float(scalar, number as f64),
        Value::Integer(number) => Argument::Integer(scalar, number),
        _ => Argument::Integer(scalar, matches!(value, Value::Bool(true)).into()),
    }
}
