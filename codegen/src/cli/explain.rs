//! Readers and actions in full, for `show`.

use super::describe;
use crate::model::{
    Abi, Action, Argument, Call, Callee, Change, Choice, DateField, Location, Reader, Register,
    Success, Write,
};

pub fn reader(reader: &Reader) -> String {
    match reader {
        Reader::Call(it) => call(it),
        Reader::Calls(calls) => {
            Vec::from_iter(calls.iter().map(call)).join(", then ") + ", until two readings agree"
        }
        Reader::Assembly(_) | Reader::Constant(_) => describe::reader(reader),
        Reader::Registers { registers, settle } => {
            let mut each: Vec<_> = registers.iter().map(register).collect();
            if !reader.adds_registers() {
                each.dedup();
            }
            let repeated = *settle || reader.is_date() || reader.adds_registers();
            each.join(", then ")
                + if repeated {
                    ", until two readings agree"
                } else {
                    ""
                }
        }
        Reader::Variable(symbol, kind) => format!("the {} variable {}", kind.name(), symbol.name),
        Reader::Macro(symbol, kind) => format!("the C macro {}, as {}", symbol.name, kind.name()),
        Reader::RustConstant(path, kind) => format!("the {} constant {path}", kind.name()),
    }
}

pub fn action(action: &Action) -> String {
    match action {
        Action::Write(it) => write(it),
        Action::Call(it) => call(it),
        Action::Assembly(it) => {
            let duration = it
                .duration
                .as_ref()
                .map(|(_, name)| format!(", with the duration in {name}"));
            format!(
                "{} assembly{}",
                it.architecture.name(),
                duration.unwrap_or_default()
            )
        }
    }
}

pub fn date_field(field: DateField) -> String {
    let decoded = decoding(field.shift, field.mask, field.bcd, field.multiply_by.into());
    let added = (field.add != 0).then(|| format!(", plus {}", field.add));
    format!("{}{decoded}{}", field.is.name(), added.unwrap_or_default())
}

fn decoding(shift: u32, mask: Option<u64>, bcd: bool, factor: i64) -> String {
    let steps = [
        (shift > 0).then(|| format!(", shifted by {shift}")),
        mask.map(|mask| format!(", masked with {mask:#X}")),
        bcd.then(|| ", in BCD".to_owned()),
        (factor > 1).then(|| format!(", times {factor}")),
    ];
    steps.into_iter().flatten().collect()
}

/// What follows the reader that chooses.
pub fn choice<T>(choice: &Choice<T>, describe: impl Fn(&T) -> String) -> String {
    let mask = choice.mask.map(|mask| format!(", masked with {mask:#X}"));
    let arms = choice
        .arms
        .iter()
        .map(|(reading, it)| format!("{reading} gives {}; ", describe(it)));
    let otherwise = choice
        .otherwise
        .as_ref()
        .map_or("fails".to_owned(), |it| format!("gives {}", describe(it)));
    format!(
        "{} ({}any other {otherwise})",
        mask.unwrap_or_default(),
        String::from_iter(arms)
    )
}

fn location(location: Location) -> String {
    match location {
        Location::Address(address) => format!("{address:#010X}"),
        Location::Port(port) => format!("port {port:#X}"),
    }
}

fn register(register: &Register) -> String {
    let before = register
        .before
        .iter()
        .map(|it| format!(" (first {})", write(it)));
    format!(
        "{} bits at {}{}{}",
        register.bits,
        location(register.location),
        String::from_iter(before),
        String::from_iter(
            register
                .term
                .map(|it| decoding(it.shift, it.mask, it.bcd, it.weight))
        )
    )
}

fn write(write: &Write) -> String {
    let location = location(write.location);
    match write.change {
        Change::Value(value) => format!("writes {value:#X} to {location}"),
        Change::Bits { set, clear: 0 } => format!("sets {set:#X} at {location}"),
        Change::Bits { set: 0, clear } => format!("clears {clear:#X} at {location}"),
        Change::Bits { set, clear } => format!("sets {set:#X} and clears {clear:#X} at {location}"),
    }
}

fn arguments(all: &[Argument]) -> String {
    let each = all.iter().map(|argument| match argument {
        Argument::Integer(_, value) => value.to_string(),
        Argument::Float(_, value) => value.to_string(),
        Argument::Null => "null".into(),
        Argument::Out { part, .. } => format!("out {}", part.scalar.name()),
        Argument::Struct { .. } => "out struct".into(),
        Argument::Reading(_) => "reading".into(),
        Argument::ReadingPointer { .. } => "&reading".into(),
        Argument::Handle(_) => "handle".into(),
        Argument::Duration(part, _) => part.key().into(),
        Argument::Filled { members, .. } => format!("&{{{}}}", arguments(members)),
    });
    Vec::from_iter(each).join(", ")
}

pub fn call(call: &Call) -> String {
    let returns = match call.returns.map(|it| it.name()) {
        Some(kind) if matches!(call.callee, Callee::Rust { optional: true, .. }) => {
            format!(" -> Option<{kind}>")
        }
        Some(kind) if call.return_weight != 0 => {
            format!(" -> {kind}, added times {}", call.return_weight)
        }
        Some(kind) => format!(" -> {kind}"),
        None if call.returns_handle => " -> handle (null is failure)".into(),
        None if call.points_to.is_empty() => String::new(),
        None => " -> pointer to a struct (null is failure)".into(),
    };
    let status = match &call.success {
        Success::Always => String::new(),
        Success::Zero => " (0 is success)".into(),
        Success::NonZero => " (0 is failure)".into(),
        Success::NonNegative => " (negative is failure)".into(),
        Success::Except(value) => format!(" ({value} is failure)"),
        Success::OneOf(values) => format!(" (any of {values:?} is success)"),
    };
    let abi = (call.abi != Abi::C).then(|| format!(", by the {} convention", call.abi.name()));
    let member = match &call.callee {
        Callee::Table { member, .. } => member.as_ref().map(|it| &it.symbol),
        Callee::Symbol(_) | Callee::Rust { .. } => None,
    };
    let member = member.map(|it| format!(", which is {} in {}", it.name, it.headers.join(", ")));
    let notes = String::from_iter([abi, member].into_iter().flatten());
    format!(
        "{}({}){returns}{status}{notes}",
        describe::callee(&call.callee),
        arguments(&call.arguments)
    )
}
