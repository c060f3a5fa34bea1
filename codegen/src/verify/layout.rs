//! Compares the memory that an entry describes with the type that a pointer is declared with.

use super::comparison::WRAP;
use super::findings::Findings;
use super::meaning::{Named, Role};
use super::prototype::{Length, Written};
use super::types::{Kind, Member, Shape, Target, Type, placed};
use crate::diagnostic::Place;
use crate::model::{Argument, Field, Listed, Parameter, Scalar};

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

/// What the SDK declares that a pointer leads to.
#[derive(Clone, Copy)]
pub struct Memory<'a> {
    /// The pointer, as in "argument 1 of `f`".
    pub subject: &'a str,
    pub kind: &'a Type,
    pub written: &'a Written,
    pub alignment: Option<u64>,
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
    role: Role,
    place: Place,
}

impl Slot {
    fn is_used(&self) -> bool {
        !matches!(self.role, Role::Unused)
    }
}

impl<'a> Layout<'a> {
    /// `None` if it points to nothing.
    pub fn of_argument(
        argument: &'a Argument,
        listed: &Listed,
        target: &'a Target,
    ) -> Option<Self> {
        let number =
            |key, scalar, role| Self::new([(scalar, 1, role)], listed, Extent::Number(key), target);
        let (layout, c_type) = match argument {
            Argument::Out { part, c_type } => {
                (number("out", part.scalar, Role::from(*part)), c_type)
            }
            Argument::ReadingPointer { scalar, c_type } => {
                (number("reading_ptr", *scalar, Role::Given), c_type)
            }
            Argument::Struct { fields, c_type } => (
                Self::of_fields(fields, listed, Extent::Whole, target),
                c_type,
            ),
            Argument::Filled { members, c_type } => {
                let each = members.iter().filter_map(|it| match it.parameter() {
                    Parameter::Value(scalar) => Some((scalar, 1, Role::of_value(it))),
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
            .map(|it| (it.part.scalar, it.count as u64, Role::from(it.part)));
        Self::new(each, listed, extent, target)
    }

    /// Each field is a type, a count, and what it is for.
    fn new(
        fields: impl IntoIterator<Item = (Scalar, u64, Role)>,
        listed: &Listed,
        extent: Extent,
        target: &'a Target,
    ) -> Self {
        let (mut slots, mut end, mut alignment) = (Vec::new(), 0_u64, 1);
        for (index, (scalar, count, role)) in fields.into_iter().enumerate() {
            let offset = end.next_multiple_of(target.alignment(scalar));
            end = offset + count * target.bytes(scalar);
            alignment = target.alignment(scalar).max(alignment);
            slots.push(Slot {
                scalar,
                offset,
                end,
                role,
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

    /// Returns the SDK's names for the numbers that agree.
    pub fn compare(&self, memory: &Memory, findings: &mut Findings) -> Vec<Named> {
        let (subject, name, errors) = (memory.subject, &memory.kind.spelling, findings.errors());
        if matches!(memory.kind.shape, Shape::Void | Shape::Opaque) {
            let reason = format!("what {subject} points to, since the header says only `{name} *`");
            findings.unchecked.push(reason);
            return Vec::new();
        }
        let is_list = !matches!(self.extent, Extent::Number(_))
            && !matches!(memory.kind.shape, Shape::Record(_));
        // C passes an array as a pointer to its first element.
        let count = match memory.written.length {
            Length::Array(count) => count,
            _ if is_list => self.bytes.div_ceil(memory.kind.bytes.max(1)),
            _ => 1,
        };
        let whole = match count {
            1 => memory.kind.clone(),
            _ => memory.kind.array(count),
        };
        let members = placed(&whole, String::new(), 0);
        findings
            .unchecked
            .extend(self.left_open(memory, count, &members));

        let remarks = findings.remarks();
        match self.extent {
            Extent::Number(key) => self.number(subject, key, &whole, findings),
            Extent::Whole | Extent::Start => self.record(subject, &whole, &members, findings),
        }
        if findings.remarks() == remarks {
            self.align(memory, &members, findings);
        }
        match findings.errors() == errors {
            true => self.names(memory, &members),
            false => Vec::new(),
        }
    }

    /// What the declaration doesn't settle, even if every field agrees. `count` is that of its values.
    fn left_open(&self, memory: &Memory, count: u64, members: &[Member]) -> Vec<String> {
        let (subject, name, mut open) = (memory.subject, &memory.kind.spelling, Vec::new());
        let length = memory.written.length;
        if length == Length::Unknown || length == Length::Unstated && count > 1 {
            open.push(format!("how many of `{name}` {subject} points to"));
        }
        let flexible = members.last().filter(|it| it.count == 0);
        if let (Some(last), false) = (flexible, self.extent == Extent::Start) {
            open.push(format!("the length of `{}` in `{name}`", last.name));
        }
        let is_added = |it: &&Slot| matches!(it.role, Role::Weight(_));
        for slot in self.slots.iter().filter(is_added) {
            let is_there = |it: &&Member| (it.offset..it.end()).contains(&slot.offset);
            let member = members.iter().find(is_there);
            let doubt = member.and_then(|it| it.element.doubt_of_sign(slot.scalar));
            open.extend(doubt.map(|it| format!("a `char` behind {subject}, which is {it}")));
        }
        open
    }

    fn names(&self, memory: &Memory, members: &[Member]) -> Vec<Named> {
        let each = self.slots.iter().filter_map(|slot| {
            let is_it =
                |it: &&Member| it.offset == slot.offset && it.element.is(slot.scalar, self.target);
            // In a union, a number has several names.
            let [member] = Vec::from_iter(members.iter().filter(is_it))[..] else {
                return None;
            };
            let is_nameless = member.name.is_empty() && member.count == 1;
            let name = if is_nameless {
                &memory.written.name
            } else {
                &member.name
            };
            Some(Named {
                is_in_tm: memory.kind.spelling == "struct tm",
                ..Named::new(name, slot.role, slot.place)
            })
        });
        each.collect()
    }

    /// Whichever side makes the memory must align it as well as the other side expects.
    fn align(&self, memory: &Memory, members: &[Member], findings: &mut Findings) {
        let (name, ours) = (&memory.kind.spelling, self.alignment);
        let Some(theirs) = memory.alignment else {
            let reason = format!(
                "the alignment and the byte order of what {} points to",
                memory.subject
            );
            return findings.unchecked.push(reason);
        };
        let is_start = self.extent == Extent::Start;
        let (given, expected) = if is_start {
            (theirs, ours)
        } else {
            (ours, theirs)
        };
        if given >= expected {
            return;
        }
        let is_enough = |it: &Member| {
            it.element
                .stored_as()
                .is_some_and(|it| self.target.alignment(it) >= theirs)
        };
        let help = match !is_start && members.iter().any(is_enough) {
            true => format!("give the widest field its own type: {}", summary(members)),
            false => format!("an entry can't say so; {WRAP}"),
        };
        let message =
            format!("`{name}` is aligned to {theirs} bytes, but the entry's fields to {ours}");
        findings.warning(self.place, message, help);
    }

    fn number(&self, subject: &str, key: &str, pointee: &Type, findings: &mut Findings) {
        let (scalar, members) = (self.slots[0].scalar, placed(pointee, String::new(), 0));
        let whole = || {
            members
                .iter()
                .filter(|it| it.element.bytes == pointee.bytes && !it.is_bit_field)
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
            None if members.iter().any(|it| it.element.shape == Shape::Swapped) => WRAP.to_owned(),
            None => format!(
                "write `fields` in place of `{key}`, and list them all: {}",
                summary(&members)
            ),
        };
        let (declared, written) = (pointee.describe(), self.target.describe(scalar));
        let message = format!("{subject} points to {declared}, but the entry says {written}");
        findings.error(self.place, message, help);
    }

    fn record(&self, subject: &str, pointee: &Type, members: &[Member], findings: &mut Findings) {
        let (name, errors) = (&pointee.spelling, findings.errors());
        for (index, slot) in self.slots.iter().enumerate().filter(|it| it.1.is_used()) {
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
                    let retype = match it.element.scalar() {
                        Some(scalar) => Some(format!("make its type `{}`; ", scalar.name())),
                        None => Some(format!("to read that, {WRAP}; ")),
                    };
                    (
                        format!("`{}` there: {}", label(it), it.element.describe()),
                        retype,
                    )
                }
                (None, Some(it)) => (format!("`{}` at offset {}", label(it), it.offset), None),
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

    /// Where each used field is right, the rest can only be too small or miscounted.
    fn room(&self, subject: &str, pointee: &Type, members: &[Member], findings: &mut Findings) {
        let (name, fields) = (&pointee.spelling, summary(members));
        let help = format!("list every field, with `weight = 0` to ignore one: {fields}");
        if self.extent == Extent::Whole && self.bytes < pointee.bytes {
            let (declared, bytes) = (pointee.describe(), self.bytes);
            let message =
                format!("{subject} points to {declared}, but the entry's fields have only {bytes}");
            return findings.error(self.place, message, help);
        }
        let size = members
            .iter()
            .map(Member::end)
            .fold(pointee.bytes, u64::max);
        for (index, slot) in self.slots.iter().enumerate().filter(|it| !it.1.is_used()) {
            let is_cut = |it: &&Member| {
                (it.offset..it.end()).contains(&slot.end)
                    && !(slot.end - it.offset).is_multiple_of(it.element.bytes)
            };
            let fault = match members.iter().find(is_cut) {
                _ if slot.end > size => format!("goes past the end of `{name}`"),
                Some(member) => format!("ends within `{}` of `{name}`", label(member)),
                None => continue,
            };
            let message = format!("field {} of {subject} is ignored, but {fault}", index + 1);
            return findings.warning(slot.place, message, help);
        }
    }
}

/// The elements of an array of numbers have no name.
fn label(member: &Member) -> &str {
    if member.name.is_empty() {
        "[]"
    } else {
        &member.name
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
        format!("`{}` ({times}{kind} at {})", label(member), member.offset)
    });
    let more = (members.len() > LISTED).then(|| "...".to_owned());
    Vec::from_iter(each.chain(more)).join(", ")
}
