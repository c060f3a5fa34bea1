//! The arguments of a call.

use super::call::Purpose;
use super::{Lowering, required, scalar};
use crate::check::names;
use crate::diagnostic::Checked;
use crate::model::{Argument, Field, Part, Scalar};
use crate::spec::{Item, Table, Value};

/// Keys that describe an argument further. Each of the others is a kind of argument.
const MODIFIERS: &[&str] = &["weight", "c_type"];

impl Lowering<'_> {
    pub(super) fn arguments(&mut self, call: &Table, purpose: Purpose) -> Checked<Vec<Argument>> {
        let nodes = call.list("args")?;
        let is_out =
            |it: &Value| matches!(it, Value::Table(it) if it.has("out") || it.has("fields"));
        let outs = nodes.iter().filter(|node| is_out(&node.value)).count();
        self.each(nodes, |this, table| this.argument(table, purpose, outs))
    }

    fn argument(&mut self, table: &Table, purpose: Purpose, outs: usize) -> Checked<Argument> {
        let item = self.argument_kind(table, purpose)?;
        let kind = item.key.as_str();
        let foreign = match kind {
            "out" => &[],
            "fields" | "reading_ptr" => &MODIFIERS[..1],
            _ => MODIFIERS,
        };
        self.forbid(table, foreign.iter().copied(), &format!("beside `{kind}`"))?;
        let c_type = self.name(table, "c_type", names::c_type)?;
        let named_type = || required(scalar(table, kind));
        Ok(match (kind, item.node.valid()?) {
            ("null", _) => Argument::Null,
            ("out", _) => Argument::Out {
                part: Part {
                    scalar: named_type()?,
                    weight: self.weight(table, outs)?,
                },
                c_type,
            },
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
            ("duration", _) => Argument::Duration(named_type()?),
            (_, value) => constant(required(Ok(Scalar::named(kind)))?, value),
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
        let home = match item.key.as_str() {
            "out" | "fields" if !purpose.reads() => "a call that gives a reading",
            "reading" | "reading_ptr" if purpose != Purpose::Zone => "a zone",
            "duration" if purpose != Purpose::Sleep => "a sleep hook",
            _ => return Ok(item),
        };
        Err(self.sink.error(
            item.key_place,
            format!("only {home} can have a `{}` argument", item.key),
            "pass a constant, like `{ i32 = 0 }`, or `{ null = true }`",
        ))
    }

    fn field(&mut self, table: &Table) -> Checked<Field> {
        let part = Part {
            scalar: required(scalar(table, "type"))?,
            weight: required(table.integer("weight"))? as i64,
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
        Value::Float(number) => Argument::Float(number),
        Value::Integer(number) if scalar == Scalar::F64 => Argument::Float(number as f64),
        Value::Integer(number) => Argument::Integer(scalar, number),
        _ => Argument::Integer(scalar, matches!(value, Value::Bool(true)).into()),
    }
}
