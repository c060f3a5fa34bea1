//! Compares the memory that an entry describes with the type that a pointer is declared with.

use super::findings::Findings;
use super::types::{Kind, Member, Shape, Target, Type, placed};
use crate::diagnostic::Place;
use crate::model::{Argument, Field, Listed, Parameter, Part, Scalar};

/// What a pointer leads to, as generated code lays it out.
pub struct Layout<'a> {
    slots: Vec<Slot>,
    bytes: u64,
    alignment: u64,
    extent: Extent,
    place: Place,
    pub c_type: Option<&'a str>,
    target: &'a Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// One number, under this key.
    Number(&'static str),
    /// A struct that the entry makes, which must have room for the SDK's.
    Whole,
    /// The first fields of a struct that the SDK owns.
    Start,
}

struct Slot {
    scalar: Scalar,
    offset: u64,
    end: u64,
    /// One that is neither read nor written only takes up room, and may stand for anything.
    is_used: bool,
    place: Place,
}

fn is_read(part: &Part) -> bool {
    part.weight != 0 || part.date.is_some()
}

impl<'a> Layout<'a> {
    /// `None` if it points to nothing.
    pub fn of_argument(
        argument: &'a Argument,
        listed: &Listed,
        target: &'a Target,
    ) -> Option<Self> {
        let number =
            |key, scalar| Self::new([(scalar, 1, true)], listed, Extent::Number(key), target);
        let (layout, c_type) = match argument {
            Argument::Out { part, c_type } => (number("out", part.scalar), c_type),
            Argument::ReadingPointer { scalar, c_type } => (number("reading_ptr", *scalar), c_type),
            Argument::Struct { fields, c_type } => (
                Self::of_fields(fields, listed, Extent::Whole, target),
                c_type,
            ),
            Argument::Filled { members, c_type } => {
                // A zero is the same in any type, and is how padding is written.
                let is_zero = |it: &Argument| matches!(it, Argument::Integer(_, 0));
                let each = members.iter().filter_map(|it| match it.parameter() {
                    Parameter::Value(scalar) => Some((scalar, 1, !is_zero(it))),
                    Parameter::Pointer(_) => None,
                });
                (Self::new(each, listed, Extent::Whole, target), c_type)
            }
            Argument::Null
            | Argument::Handle(_)
            | Argument::Integer(..)
            | Argument::Float(..)
            | Argument::Reading(_)
            | Argument::Duration(..) => return None,
        };
        Some(Self {
            c_type: c_type.as_deref(),
            ..layout
        })
    }

    pub fn of_fields(
        fields: &[Field],
        listed: &Listed,
        extent: Extent,
        target: &'a Target,
    ) -> Self {
        let each = fields
            .iter()
            .map(|it| (it.part.scalar, it.count as u64, is_read(&it.part)));
        Self::new(each, listed, extent, target)
    }

    /// Each field is a type, a count, and whether it is used.
    fn new(
        fields: impl IntoIterator<Item = (Scalar, u64, bool)>,
        listed: &Listed,
        extent: Extent,
        target: &'a Target,
    ) -> Self {
        let (mut slots, mut end, mut alignment) = (Vec::new(), 0_u64, 1);
        for (index, (scalar, count, is_used)) in fields.into_iter().enumerate() {
            let offset = end.next_multiple_of(target.alignment(scalar));
            end = offset + count * target.bytes(scalar);
            alignment = target.alignment(scalar).max(alignment);
            slots.push(Slot {
                scalar,
                offset,
                end,
                is_used,
                place: listed.fields.get(index).copied().unwrap_or(listed.place),
            });
        }
        Self {
            slots,
            bytes: end.next_multiple_of(alignment),
            alignment,
            extent,
            place: listed.place,
            c_type: None,
            target,
        }
    }

    /// `subject` is the pointer, as in "argument 1 of `f`".
    pub fn compare(&self, subject: &str, pointee: &Type, findings: &mut Findings) {
        let name = &pointee.spelling;
        match (&pointee.shape, self.extent) {
            (Shape::Void | Shape::Opaque, _) => {
                let reason =
                    format!("what {subject} points to, since the header says only `{name} *`");
                findings.unchecked.push(reason);
            }
            (_, Extent::Number(key)) => self.number(subject, key, pointee, findings),
            (Shape::Record(members), _) => self.record(subject, pointee, members, findings),
            _ => {
                // C passes an array as a pointer to its first element.
                let count = self.bytes.div_ceil(pointee.bytes.max(1));
                let first = placed(pointee, format!("{name}[]"), 0).into_iter();
                let array = Vec::from_iter(first.map(|it| Member { count, ..it }));
                self.record(subject, pointee, &array, findings);
                if count > 1 {
                    let reason = format!("how many of `{name}` {subject} points to");
                    findings.unchecked.push(reason);
                }
            }
        }
    }

    fn number(&self, subject: &str, key: &str, pointee: &Type, findings: &mut Findings) {
        let (scalar, members) = (self.slots[0].scalar, placed(pointee, String::new(), 0));
        let whole = || {
            members
                .iter()
                .filter(|it| it.element.bytes == pointee.bytes)
        };
        if whole().any(|it| it.element.is(scalar, self.target)) {
            return;
        }
        let is_integer = |it: &Member| it.element.kind().is_some_and(Kind::is_integer);
        let is_in_parts = whole().next().is_none()
            && pointee.bytes == self.bytes
            && members.iter().all(is_integer)
            && members.iter().map(|it| it.end() - it.offset).sum::<u64>() >= self.bytes
            && Kind::of(scalar).is_integer();
        if is_in_parts && self.c_type.is_some() {
            let name = &pointee.spelling;
            let reason = format!("that the fields of `{name}` are the parts of one number");
            return findings.unchecked.push(reason);
        }
        let help = match whole().find_map(|it| it.element.scalar()) {
            Some(scalar) => format!("write `{key} = \"{}\"`", scalar.name()),
            None => format!("list its `fields`: {}", summary(&members)),
        };
        let (declared, written) = (pointee.describe(), self.target.describe(scalar));
        let message = format!("{subject} points to {declared}, but the entry says {written}");
        findings.error(self.place, message, help);
    }

    fn record(&self, subject: &str, pointee: &Type, members: &[Member], findings: &mut Findings) {
        let (name, errors) = (&pointee.spelling, findings.errors());
        for (index, slot) in self.slots.iter().enumerate().filter(|it| it.1.is_used) {
            let there = || {
                members
                    .iter()
                    .filter(|it| it.offset < slot.end && slot.offset < it.end())
            };
            let starts_here = |it: &&Member| {
                let within = slot.offset.checked_sub(it.offset);
                within.is_some_and(|at| at.is_multiple_of(it.element.bytes.max(1)))
            };
            let plain = || there().filter(|it| !it.is_bit_field).filter(starts_here);
            if plain().any(|it| it.element.is(slot.scalar, self.target)) {
                continue;
            }
            let field = format!("field {} of {subject}", index + 1);
            if there().next().is_some() && there().all(|it| it.is_bit_field) {
                findings
                    .unchecked
                    .push(format!("{field}, where `{name}` has bit-fields"));
                continue;
            }
            let (written, offset) = (self.target.describe(slot.scalar), slot.offset);
            let (declared, help) = match (plain().next(), there().next()) {
                (Some(it), _) => {
                    let retype = it
                        .element
                        .scalar()
                        .map(|it| format!("make its type `{}`; ", it.name()));
                    (
                        format!("`{}` there: {}", it.name, it.element.describe()),
                        retype,
                    )
                }
                (None, Some(it)) => (format!("`{}` at offset {}", it.name, it.offset), None),
                (None, None) => ("no field there".to_owned(), None),
            };
            let message =
                format!("{field} is {written} at offset {offset}, but `{name}` has {declared}");
            let help = format!(
                "{}the SDK's fields are {}",
                help.unwrap_or_default(),
                summary(members)
            );
            findings.error(slot.place, message, help);
        }
        // A wrong field explains a wrong size.
        if findings.errors() == errors {
            self.room(subject, pointee, members, findings);
        }
    }

    /// Where each used field is right, the rest can only be too small, misaligned or miscounted.
    fn room(&self, subject: &str, pointee: &Type, members: &[Member], findings: &mut Findings) {
        let (name, fields) = (&pointee.spelling, summary(members));
        let help = format!("list every field, with `weight = 0` to ignore one: {fields}");
        if self.extent == Extent::Whole && self.bytes < pointee.bytes {
            let (declared, bytes) = (pointee.describe(), self.bytes);
            let message =
                format!("{subject} points to {declared}, but the entry's fields have only {bytes}");
            return findings.error(self.place, message, help);
        }
        let alignment = |it: &Member| {
            it.element
                .stored_as()
                .map_or(1, |it| self.target.alignment(it))
        };
        let needed = members.iter().map(alignment).max().unwrap_or(1);
        let is_packed = !pointee.bytes.is_multiple_of(needed)
            || members
                .iter()
                .any(|it| !it.offset.is_multiple_of(alignment(it)));
        if self.extent == Extent::Whole && self.alignment < needed && !is_packed {
            let message = format!(
                "`{name}` is aligned to {needed} bytes, but the entry's fields to only {}",
                self.alignment
            );
            findings.warning(
                self.place,
                message,
                format!("give the widest field its own type: {fields}"),
            );
        }
        let size = members
            .iter()
            .map(Member::end)
            .fold(pointee.bytes, u64::max);
        for (index, slot) in self.slots.iter().enumerate().filter(|it| !it.1.is_used) {
            let is_cut = |it: &&Member| {
                (it.offset..it.end()).contains(&slot.end)
                    && !(slot.end - it.offset).is_multiple_of(it.element.bytes)
            };
            let fault = match members.iter().find(is_cut) {
                _ if slot.end > size => format!("goes past the end of `{name}`"),
                Some(member) => format!("ends within `{}` of `{name}`", member.name),
                None => continue,
            };
            let message = format!("field {} of {subject} is ignored, but {fault}", index + 1);
            return findings.warning(slot.place, message, help);
        }
    }
}

/// As in "`sec` (u32 at 0), `name` (8 × u8 at 4)".
fn summary(members: &[Member]) -> String {
    const LISTED: usize = 16;
    let each = members.iter().take(LISTED).map(|member| {
        let element = &member.element;
        let kind = element
            .scalar()
            .map_or(element.spelling.as_str(), |it| it.name());
        let times = match member.count {
            1 => String::new(),
            count => format!("{count} × "),
        };
        format!("`{}` ({times}{kind} at {})", member.name, member.offset)
    });
    let more = (members.len() > LISTED).then(|| "...".to_owned());
    Vec::from_iter(each.chain(more)).join(", ")
}
