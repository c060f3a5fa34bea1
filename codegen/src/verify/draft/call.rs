//! Writes a reader's keys: its arguments, its result and the fields of its structs.

use super::reader::{Callable, Form, Reader};
use super::reading::{Reading, stored};
use super::{Failure, unfit};
use crate::c::spell;
use crate::check::names;
use crate::model::{Scalar, Source};
use crate::verify::comparison::WRAP;
use crate::verify::meaning::Meaning;
use crate::verify::probe::Headers;
use crate::verify::prototype::{Length, Written};
use crate::verify::types::{Kind, Member, Shape, Type};

const OK: &str =
    "# ok = \"?\"  # the results that mean success: zero, non-zero, non-negative or always\n";

pub struct Writer<'a> {
    pub source: Source,
    pub reader: &'a Reader,
    pub reading: &'a Reading,
    pub headers: &'a Headers<'a>,
}

/// An item of `args`.
struct Item {
    text: String,
    comment: String,
}

fn item(text: String, comment: &str) -> Item {
    let comment = match comment {
        "" => String::new(),
        // A parameter may have no name to put first.
        _ => format!("  # {}", comment.trim_start_matches(": ")),
    };
    Item { text, comment }
}

impl Item {
    fn receives(&self) -> bool {
        self.text.starts_with("{ out") || self.text.starts_with("{ fields")
    }
}

impl Writer<'_> {
    fn sleeps(&self) -> bool {
        self.source == Source::Sleep
    }

    pub fn keys(&self) -> Result<String, Failure> {
        let (name, keys) = (&self.reader.name, &self.reader.keys);
        match &self.reader.form {
            Form::Call(call) => Ok(keys.clone() + &self.signature(call)?),
            Form::Number(kind) if self.sleeps() || matches!(self.reading, Reading::Date { .. }) => {
                Err(unfit(
                    format!(
                        "`{name}` is no function: the SDK declares {}",
                        kind.describe()
                    ),
                    WRAP,
                ))
            }
            Form::Number(kind) => Ok(format!("{keys}type = \"{}\"\n", self.scalar(kind)?.name())),
        }
    }

    fn signature(&self, call: &Callable) -> Result<String, Failure> {
        let result = &call.function.result;
        // C's `time` returns its reading, and also stores it wherever it is told to.
        if let [only] = call.parameters()
            && result.spelling == "time_t"
            && only.pointee().is_some_and(|it| it.spelling == "time_t")
            && call.written[0].takes_null(self.headers, &call.callee, call.parameters(), 0)?
                == Some(true)
        {
            let kind = self.scalar(result)?.name();
            return Ok(format!(
                "args = [{{ null = true }}]\nreturns = \"{kind}\"\nfailure = -1\n"
            ));
        }
        let mut items = Vec::new();
        for index in 0..call.parameters().len() {
            items.push(self.argument(call, index, &items)?);
        }
        let arguments = match &items[..] {
            [] if call.function.parameters.is_none() => {
                "# args = ?  # its arguments are unknown, since it has no prototype; look them up\n"
                    .to_owned()
            }
            [] if self.sleeps() => {
                "one_unit = true  # each call waits for at most one unit of `hz`\n".to_owned()
            }
            [] => String::new(),
            [only] if !only.text.contains('\n') => {
                format!("args = [{}]{}\n", only.text, only.comment)
            }
            all => {
                let line =
                    |it: &Item| format!("  {},{}\n", it.text.replace('\n', "\n  "), it.comment);
                format!("args = [\n{}]\n", String::from_iter(all.iter().map(line)))
            }
        };
        Ok(arguments + &self.result(result, items.iter().any(Item::receives))?)
    }

    fn result(&self, result: &Type, has_out: bool) -> Result<String, Failure> {
        let kind = match &result.shape {
            Shape::Void => return Ok(String::new()),
            Shape::Pointer(_) if has_out || self.sleeps() => return Ok(String::new()),
            Shape::Pointer(pointee) => {
                return Ok(format!(
                    "points_to = {}\n",
                    self.fields(pointee, &Written::plain())?
                ));
            }
            _ => self.scalar(result)?,
        };
        let part = self.reading.keys(&self.reader.name, result.bytes, "");
        let more = match self.reading {
            _ if has_out && kind == Scalar::Bool => OK.to_owned(),
            Reading::Date { .. } if has_out => OK.to_owned(),
            _ if has_out => OK.to_owned() + "# return_weight = ?  # in place of `ok`, if it returns the reading or a part of it\n",
            Reading::Date { .. } if part.starts_with(", is") => format!("return_fields = [{{{} }}]\n", &part[1..]),
            Reading::Date { .. } => "# return_fields = ?  # the parts that it packs, each like `{ is = \"month\", shift = 5, mask = 0xF }`\n".to_owned(),
            _ if self.source == Source::Real && result.kind() != Some(Kind::Float) => {
                "# return_fields = ?  # in place of `hz` and `epoch`, if it packs a date: each like `{ is = \"month\", shift = 5, mask = 0xF }`\n".to_owned()
            }
            _ => String::new(),
        };
        Ok(format!("returns = \"{}\"\n{more}", kind.name()))
    }

    fn argument(&self, call: &Callable, index: usize, earlier: &[Item]) -> Result<Item, Failure> {
        let (parameter, written) = (&call.parameters()[index], &call.written[index]);
        let Some(pointee) = parameter.pointee() else {
            let (kind, name) = (self.scalar(parameter)?.name(), &written.name);
            return Ok(
                match self.reading.duration_key(name).filter(|_| self.sleeps()) {
                    Some(key) => item(format!("{{ {key} = \"{kind}\" }}"), name),
                    None if self.sleeps() && call.parameters().len() == 1 => {
                        item(format!("{{ duration = \"{kind}\" }}"), name)
                    }
                    None if self.sleeps() => item(
                        format!("{{ {kind} = \"?\" }}"),
                        &format!("{name}: a constant, or else `{{ duration = \"{kind}\" }}`"),
                    ),
                    None => item(
                        format!("{{ {kind} = \"?\" }}"),
                        &format!("{name}: the constant to pass, as a number"),
                    ),
                },
            );
        };
        let members = stored(pointee, written);
        let has_meaning = members
            .iter()
            .any(|it| Meaning::of(&it.name).is_some_and(|it| !it.is_ignored()));
        if members.iter().any(|it| it.element.pointee().is_some()) && !has_meaning {
            let (name, kind) = (&self.reader.name, &pointee.spelling);
            let message = format!(
                "`{name}` takes a `{kind}`, an object of your program, which an entry can't pass"
            );
            return Err(unfit(message, WRAP));
        }
        if !matches!(
            pointee.shape,
            Shape::Number(_) | Shape::Record(_) | Shape::Swapped
        ) || members.is_empty()
        {
            let comment = format!(
                "{}: true only if the SDK allows null; if not, an `out`, `fields` or a `struct`",
                written.name
            );
            return Ok(item("{ null = \"?\" }".to_owned(), &comment));
        }
        if written.length == Length::Unknown {
            let comment = format!(
                "{}: one for each `{}`; how many is unknown",
                written.name, pointee.spelling
            );
            let key = if pointee.is_const || self.sleeps() {
                "struct"
            } else {
                "fields"
            };
            return Ok(item(format!("{{ {key} = \"?\" }}"), &comment));
        }
        let c_type = self.c_type(pointee, &members);
        if self.sleeps() && earlier.iter().any(|it| it.text.contains("{ seconds")) {
            // It is for the time that was left.
            let takes_null =
                written.takes_null(self.headers, &call.callee, call.parameters(), index)?;
            if has_meaning && takes_null == Some(true) {
                return Ok(item("{ null = true }".to_owned(), &written.name));
            }
            let list = self.list(pointee, written, |kind, count, _| {
                format!("  {{ {} = 0 }},", kind.name()).repeat(count as usize)
            })?;
            return Ok(item(
                format!("{{ struct = {list}{c_type} }}"),
                &written.name,
            ));
        }
        if pointee.is_const || self.sleeps() {
            let list = self.list(pointee, written, |kind, count, name| {
                match (
                    self.reading.duration_key(name).filter(|_| self.sleeps()),
                    kind.name(),
                ) {
                    (Some(key), kind) => format!("  {{ {key} = \"{kind}\" }},"),
                    (None, kind) if Meaning::of(name) == Some(Meaning::Padding) => {
                        format!("  {{ {kind} = 0 }},").repeat(count as usize)
                    }
                    (None, kind) => format!("  {{ {kind} = \"?\" }},").repeat(count as usize),
                }
            })?;
            let comment = match self.sleeps() {
                _ if !list.contains('?') => "",
                true => {
                    "constants, and a `duration` or else `seconds` and a `fraction`; or `{ null = true }`"
                }
                false => "constants; or `{ null = true }`",
            };
            return Ok(item(format!("{{ struct = {list}{c_type} }}"), comment));
        }
        Ok(match &members[..] {
            [only] if only.count == 1 && only.element.bytes == pointee.bytes => {
                let kind = self.scalar(&only.element)?.name();
                let keys = self.reading.keys(&only.name, only.element.bytes, "");
                item(
                    format!("{{ out = \"{kind}\"{keys}{c_type} }}"),
                    &written.name,
                )
            }
            _ => item(
                format!("{{ fields = {}{c_type} }}", self.fields(pointee, written)?),
                "",
            ),
        })
    }

    /// Its key after a comma, unless generated C has the right pointer without it.
    fn c_type(&self, pointee: &Type, members: &[Member]) -> String {
        let spelling = &pointee.spelling;
        let is_plain = pointee
            .scalar()
            .is_some_and(|it| spell::scalar(it) == spelling || members.len() > 1);
        match is_plain || names::c_type(spelling).is_err() {
            true => String::new(),
            false => format!(", c_type = \"{spelling}\""),
        }
    }

    fn fields(&self, record: &Type, written: &Written) -> Result<String, Failure> {
        let is_needless = self.reading.is_whole_without(&stored(record, written));
        let list = self.list(record, written, |kind, count, name| {
            let keys = self
                .reading
                .keys(name, self.headers.target.bytes(kind), &record.spelling);
            let keys = if is_needless { ", weight = 0" } else { &keys };
            match (count, kind.name()) {
                (1, kind) => format!("  {{ type = \"{kind}\"{keys} }},"),
                (_, kind) if keys == ", weight = 0" => {
                    format!("  {{ type = \"{kind}\", count = {count}{keys} }},")
                }
                (_, kind) => format!("  {{ type = \"{kind}\", count = {count} }},"),
            }
        })?;
        let is_bare = |line: &str| {
            line.contains("{ type") && !line.contains(", is =") && !line.contains(", weight =")
        };
        Ok(match list.lines().any(is_bare) {
            true => list.replacen(
                '\n',
                "\n  # Give each a `weight` (0 ignores it), or say which part of a date it `is`.\n",
                1,
            ),
            false => list,
        })
    }

    /// A line for each member, and for any gap that their alignment doesn't explain. `line` is
    /// given a type, a count, and the member's name if the type is its own.
    fn list(
        &self,
        record: &Type,
        written: &Written,
        line: impl Fn(Scalar, u64, &str) -> String,
    ) -> Result<String, Failure> {
        let target = &self.headers.target;
        let (mut text, mut end, mut widest) = ("[\n".to_owned(), 0_u64, 1);
        let padding = |bytes| format!("{}  # padding\n", line(Scalar::U8, bytes, "padding"));
        for member in stored(record, written) {
            if member.element.shape == Shape::Swapped {
                self.scalar(&member.element)?;
            }
            let is_aligned = |it: &Scalar| member.offset.is_multiple_of(target.alignment(*it));
            let (scalar, count, note) = match member.element.stored_as().filter(is_aligned) {
                Some(_) if member.is_bit_field => {
                    (Scalar::U8, member.count, ", and any other bit-fields there")
                }
                Some(scalar) => (scalar, member.count, ""),
                None => (Scalar::U8, member.end() - member.offset, ", as bytes"),
            };
            let alignment = target.alignment(scalar);
            if end.next_multiple_of(alignment) < member.offset {
                text += &padding(member.offset - end);
            }
            let name = Some(&member.name)
                .filter(|it| !it.is_empty())
                .unwrap_or(&record.spelling);
            let own = if note.is_empty() {
                &member.name[..]
            } else {
                ""
            };
            text += &format!("{}  # {name}{note}\n", line(scalar, count, own));
            (end, widest) = (member.end(), widest.max(alignment));
        }
        let bytes = end.next_multiple_of(record.bytes.max(1)).max(record.bytes);
        if end.next_multiple_of(widest) < bytes {
            text += &padding(bytes - end);
        }
        Ok(text + "]")
    }

    fn scalar(&self, kind: &Type) -> Result<Scalar, Failure> {
        kind.scalar().ok_or_else(|| {
            let (name, kind) = (&self.reader.name, kind.describe());
            unfit(
                format!("`{name}` uses {kind}, which an entry can't name"),
                WRAP,
            )
        })
    }
}
