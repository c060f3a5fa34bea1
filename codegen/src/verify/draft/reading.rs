//! What a source's numbers make up, as far as their names tell.

use super::reader::{Callable, Form, Reader};
use crate::model::{DatePart, Source};
use crate::verify::meaning::{self, Meaning};
use crate::verify::prototype::{Length, Written};
use crate::verify::types::{Member, Type, placed};

const SECOND: u64 = 1_000_000_000;

pub enum Reading {
    /// With the names that mean each part. Only a part with one such name is marked.
    Date {
        parts: Vec<(DatePart, String)>,
    },
    /// Seconds and a fraction of one, in units of that fraction.
    Sum {
        hz: u64,
    },
    Unknown,
}

impl Reading {
    pub fn of(source: Source, readers: &[Reader]) -> Self {
        let names = Vec::from_iter(readers.iter().flat_map(|reader| match &reader.form {
            Form::Call(call) => number_names(source, &reader.name, call),
            Form::Number(_) => Vec::new(),
        }));
        let meanings = Vec::from_iter(names.iter().filter_map(|it| Meaning::of(it)));
        let has = |part| meanings.contains(&Meaning::Part(part));
        // A time of day is no count, unless it comes with a count of days.
        let is_date = has(DatePart::Month) || has(DatePart::Minute) && !has(DatePart::Day);
        if readers.len() > 1 || source == Source::Real && is_date {
            // To some clock chips `date` is the day of the month, and `day` is then the weekday.
            let part = |name: &str| match Meaning::of(name) {
                Some(Meaning::Part(part)) => Some(part),
                _ => (has(DatePart::Month) && meaning::words(name) == ["date"])
                    .then_some(DatePart::Day),
            };
            let parts = names.into_iter().filter_map(|it| Some((part(&it)?, it)));
            return Self::Date {
                parts: parts.collect(),
            };
        }
        let mut units = Vec::from_iter(meanings.iter().filter_map(|it| it.nanoseconds()));
        units.sort();
        // A sleep may have a second struct, for the time that was left.
        if source == Source::Sleep {
            units.dedup();
        }
        match units[..] {
            [fraction, SECOND] if fraction < SECOND => Self::Sum {
                hz: SECOND / fraction,
            },
            _ => Self::Unknown,
        }
    }

    /// The keys that follow the type of a number, each after a comma. `record` is what it is in.
    pub fn keys(&self, name: &str, bytes: u64, record: &str) -> String {
        let meaning = Meaning::of(name);
        match (self, meaning) {
            (Self::Date { .. }, Some(Meaning::Other | Meaning::Padding | Meaning::Fraction(_))) => {
                ", weight = 0".to_owned()
            }
            (Self::Date { parts }, _) => {
                let part = parts.iter().find(|it| it.1 == name).map(|it| it.0);
                let is_alone =
                    |part: &DatePart| parts.iter().filter(|it| it.0 == *part).count() == 1;
                let Some(part) = part.filter(is_alone) else {
                    return String::new();
                };
                // Other structs borrow the names of `struct tm`, and some count otherwise.
                let add = match meaning::offset_in_tm(name) {
                    Some(add) if record == "struct tm" => format!(", add = {add}"),
                    None if part != DatePart::Year || bytes > 1 => String::new(),
                    _ => ", add = \"?\"".to_owned(),
                };
                format!(", is = \"{}\"{add}", part.name())
            }
            (Self::Sum { .. }, Some(Meaning::Fraction(_))) => ", weight = 1".to_owned(),
            (Self::Sum { hz }, Some(Meaning::Part(DatePart::Second))) => {
                format!(", weight = {}", grouped(*hz))
            }
            (_, Some(Meaning::Padding)) => ", weight = 0".to_owned(),
            _ => String::new(),
        }
    }

    /// Whether it is a date whose parts are all elsewhere.
    pub fn is_whole_without(&self, members: &[Member]) -> bool {
        let Self::Date { parts } = self else {
            return false;
        };
        let is_named = |part: &DatePart| parts.iter().any(|it| it.0 == *part);
        DatePart::NUMBERS.iter().all(is_named)
            && !members
                .iter()
                .any(|member| parts.iter().any(|it| it.1 == member.name))
    }

    /// The key under which a sleep passes the number of this name, if that is plain.
    pub fn duration_key(&self, name: &str) -> Option<&'static str> {
        match (self, Meaning::of(name)?) {
            (Self::Sum { .. }, Meaning::Part(DatePart::Second)) => Some("seconds"),
            (Self::Sum { .. }, Meaning::Fraction(_)) => Some("fraction"),
            _ => None,
        }
    }
}

/// A power of 1,000, as in `1_000_000`.
pub fn grouped(number: u64) -> String {
    number.to_string().replace("000", "_000")
}

/// The names of the numbers that a call gives, or for a sleep of those that it takes.
fn number_names(source: Source, name: &str, call: &Callable) -> Vec<String> {
    let (mut names, sleeps) = (Vec::new(), source == Source::Sleep);
    for (parameter, written) in call.parameters().iter().zip(&call.written) {
        match parameter.pointee() {
            Some(pointee) if sleeps || !pointee.is_const => {
                names.extend(stored(pointee, written).into_iter().map(|it| it.name))
            }
            None if sleeps => names.push(written.name.clone()),
            _ => {}
        }
    }
    match call.function.result.pointee() {
        _ if sleeps || !names.is_empty() => names,
        Some(pointee) => Vec::from_iter(
            stored(pointee, &Written::plain())
                .into_iter()
                .map(|it| it.name),
        ),
        None => Vec::from_iter(Meaning::of(name).map(|_| name.to_owned())),
    }
}

/// The members that a pointer leads to, in order. Of those that overlap, as in a union, the one
/// with the widest type stays. A lone number has the pointer's name.
pub fn stored(pointee: &Type, written: &Written) -> Vec<Member> {
    /// The elements of a longer array are listed as one field.
    const LISTED: u64 = 16;
    let mut members = match (written.length, pointee.kind()) {
        (Length::Array(count @ 2..=LISTED), _) => {
            let each = |index| {
                placed(
                    pointee,
                    format!("{}[{index}]", written.name),
                    index * pointee.bytes,
                )
            };
            (0..count).flat_map(each).collect()
        }
        (Length::Array(count @ 2..), _) => placed(&pointee.array(count), String::new(), 0),
        (_, Some(_)) => placed(pointee, written.name.clone(), 0),
        _ => placed(pointee, String::new(), 0),
    };
    members.sort_by_key(|it| (it.offset, std::cmp::Reverse(it.element.bytes)));
    let mut end = 0;
    members.retain(|member| {
        let is_free = member.offset >= end && member.count > 0;
        if is_free {
            end = member.end();
        }
        is_free
    });
    members
}
