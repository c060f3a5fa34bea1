//! Writes the sources of an entry from what a header declares.
//!
//! What no header tells is a missing key or a `"?"`, either of which the checker reports.

use super::compiler::Compiler;
use super::object_file::Linkage;
use super::probe::{self, Headers};
use super::signature::{NOT_DECLARED, WRAP};
use super::types::{Function, Member, Shape, Target, Type, placed};
use crate::c::spell;
use crate::check::names;
use crate::diagnostic::Diagnostics;
use crate::model::Scalar;

pub struct Draft<'a> {
    pub platform: &'a str,
    pub headers: &'a [String],
    /// Each is `tick`, `real` or `sleep`, with its function if the user has named one.
    pub sources: Vec<(&'static str, Option<&'a str>)>,
    pub cc: Option<&'a str>,
}

pub enum Failure {
    /// The compiler can't be run, or can't include the headers.
    Blocked(Diagnostics),
    /// A function isn't there, or no entry can call it.
    Unfit(Diagnostics),
}

impl From<Diagnostics> for Failure {
    fn from(unusable: Diagnostics) -> Self {
        Self::Blocked(unusable)
    }
}

fn unfit(message: String, help: &str) -> Failure {
    Failure::Unfit(Diagnostics::error(message, help))
}

impl Draft<'_> {
    /// One table for each source. Two spaces and `#` start a comment.
    pub fn tables(&self) -> Result<String, Failure> {
        let compiler = Compiler::new(self.cc)?;
        let target = probe::target(&compiler)?;
        let names = Vec::from_iter(self.headers.iter().map(String::as_str));
        let headers = Headers::include(&compiler, &names, &[])?.map_err(|refusal| {
            let (message, help) = refusal.of_headers(&names);
            Diagnostics::error(message, help)
        })?;
        let header = match &names[..] {
            [only] => format!("{only:?}"),
            all => format!("{all:?}"),
        };
        let mut text = String::new();
        for &(source, function) in &self.sources {
            let reader = match function {
                Some(name) => Writer {
                    source,
                    name,
                    target: &target,
                }
                .reader(&headers)?,
                None => format!(
                    "# call = \"?\"  # the SDK's function; `--{source}` fills in its signature\n"
                ),
            };
            let (platform, rest) = (self.platform, left_to_the_user(source));
            text += &format!("\n[platform.{platform}.{source}]\n{reader}header = {header}\n{rest}");
        }
        Ok(text)
    }
}

fn left_to_the_user(source: &str) -> &'static str {
    match source {
        "tick" => {
            "# hz = ?  # ticks in a second, or an exact fraction like \"33513982/64\"\n\
            # bits = 24  # if it wraps before its type does\n"
        }
        "real" => {
            "# hz = ?  # units in a second\n\
            # epoch = ?  # the date at which it reads 0, like 1970-01-01\n\
            # local = true  # if it shows local time, not UTC\n"
        }
        _ => "# hz = ?  # units of the duration in a second\n",
    }
}

struct Writer<'a> {
    source: &'a str,
    name: &'a str,
    target: &'a Target,
}

impl Writer<'_> {
    fn reads(&self) -> bool {
        self.source != "sleep"
    }

    fn reader(&self, headers: &Headers) -> Result<String, Failure> {
        let (name, declaration) = (self.name, headers.declaration(self.name)?);
        let function = match declaration
            .kind
            .as_ref()
            .map(|it| (it, &it.pointee().unwrap_or(it).shape))
        {
            Some((_, Shape::Function(function))) => (**function).clone(),
            Some((kind, Shape::Number(_))) if self.reads() && kind.pointee().is_none() => {
                let key = if declaration.linkage.is_some() {
                    "variable"
                } else {
                    "macro"
                };
                return Ok(format!(
                    "{key} = \"{name}\"\ntype = \"{}\"\n",
                    self.scalar(kind)?.name()
                ));
            }
            Some((kind, _)) => {
                let message = format!(
                    "`{name}` is no function: the SDK declares {}",
                    kind.describe()
                );
                return Err(unfit(message, WRAP));
            }
            None if declaration.is_macro => Function {
                result: headers.type_of(&format!("{name}()"))?.ok_or_else(|| {
                    let message = format!("`{name}` is a macro, so its arguments have no types");
                    unfit(
                        message,
                        "name the function that it calls, or write this source yourself",
                    )
                })?,
                parameters: None,
                is_variadic: false,
            },
            None => {
                return Err(unfit(
                    format!("`{name}` is not declared by the header"),
                    NOT_DECLARED,
                ));
            }
        };
        let is_pointer = declaration.kind.is_some_and(|it| it.pointee().is_some());
        let linking = match declaration.linkage {
            Some(Linkage::Stdcall) => "\nabi = \"system\"",
            Some(Linkage::External) if !is_pointer => "",
            _ => "  # only C can call this; give Rust an `in_rust` reader",
        };
        Ok(format!(
            "call = \"{name}\"{linking}\n{}",
            self.signature(&function)?
        ))
    }

    fn signature(&self, function: &Function) -> Result<String, Failure> {
        let parameters = function.parameters.as_deref().unwrap_or_default();
        let each = parameters
            .iter()
            .map(|it| self.argument(it, parameters.len() == 1));
        let arguments = each.collect::<Result<Vec<_>, _>>()?;
        let mut text = match &arguments[..] {
            [] if self.reads() => String::new(),
            [] => "# one_unit = true  # if it waits for at most one unit of `hz`\n".to_owned(),
            [(only, comment)] if !only.contains('\n') => format!("args = [{only}]{comment}\n"),
            all => {
                let line = |(item, comment): &(String, &str)| {
                    format!("  {},{comment}\n", item.replace('\n', "\n  "))
                };
                format!("args = [\n{}]\n", String::from_iter(all.iter().map(line)))
            }
        };
        let has_out = self.reads()
            && parameters
                .iter()
                .any(|it| it.pointee().is_some_and(|it| !it.is_const));
        match &function.result.shape {
            Shape::Void => {}
            Shape::Pointer(_) if has_out || !self.reads() => {}
            Shape::Pointer(pointee) => text += &format!("points_to = {}\n", self.fields(pointee)),
            _ => {
                text += &format!("returns = \"{}\"\n", self.scalar(&function.result)?.name());
                if has_out {
                    text += "# ok = \"?\"  # the results that mean success: zero, non-zero, non-negative or always\n";
                }
            }
        }
        Ok(text)
    }

    /// An item of `args`, and its comment.
    fn argument(
        &self,
        parameter: &Type,
        is_alone: bool,
    ) -> Result<(String, &'static str), Failure> {
        let Some(pointee) = parameter.pointee() else {
            let kind = self.scalar(parameter)?.name();
            return Ok(match self.reads() {
                false if is_alone => (format!("{{ duration = \"{kind}\" }}"), ""),
                false => (
                    format!("{{ {kind} = \"?\" }}"),
                    "  # a constant, or else the `duration`",
                ),
                true => (format!("{{ {kind} = \"?\" }}"), "  # the constant to pass"),
            });
        };
        let members = stored(pointee);
        if !matches!(pointee.shape, Shape::Number(_) | Shape::Record(_)) || members.is_empty() {
            let comment = "  # true, unless it needs an `out`, `fields` or a `struct`";
            return Ok(("{ null = \"?\" }".to_owned(), comment));
        }
        if pointee.is_const || !self.reads() {
            let line =
                |kind: &str, count| format!("  {{ {kind} = \"?\" }},").repeat(count as usize);
            let comment = "  # constants, or a sleep's `duration`; or else `{ null = true }`";
            return Ok((
                format!("{{ struct = {} }}", self.list(pointee, "", line)),
                comment,
            ));
        }
        let value = match &members[..] {
            [only] if only.count == 1 && only.element.bytes == pointee.bytes => {
                format!("out = \"{}\"", self.scalar(&only.element)?.name())
            }
            _ => format!("fields = {}", self.fields(pointee)),
        };
        let spelling = &pointee.spelling;
        let is_plain = pointee
            .scalar()
            .is_some_and(|it| spell::scalar(it) == spelling);
        let c_type = match is_plain || names::c_type(spelling).is_err() {
            true => String::new(),
            false => format!(", c_type = \"{spelling}\""),
        };
        Ok((format!("{{ {value}{c_type} }}"), ""))
    }

    fn fields(&self, record: &Type) -> String {
        let advice =
            "  # Give each a `weight` (0 ignores it), or say which part of a date it `is`.\n";
        self.list(record, advice, |kind, count| match count {
            1 => format!("  {{ type = \"{kind}\" }},"),
            _ => format!("  {{ type = \"{kind}\", count = {count} }},"),
        })
    }

    /// A line for each member, and for any gap that their alignment doesn't explain. `line` is
    /// given a type and a count.
    fn list(&self, record: &Type, advice: &str, line: impl Fn(&str, u64) -> String) -> String {
        let (mut text, mut end, mut widest) = (format!("[\n{advice}"), 0_u64, 1);
        let padding = |bytes| format!("{}  # padding\n", line("u8", bytes));
        for member in stored(record) {
            let is_aligned = |it: &Scalar| member.offset.is_multiple_of(self.target.alignment(*it));
            let (scalar, count, note) = match member.element.stored_as().filter(is_aligned) {
                Some(_) if member.is_bit_field => {
                    (Scalar::U8, member.count, ", and any other bit-fields there")
                }
                Some(scalar) => (scalar, member.count, ""),
                None => (Scalar::U8, member.end() - member.offset, ", as bytes"),
            };
            let alignment = self.target.alignment(scalar);
            if end.next_multiple_of(alignment) < member.offset {
                text += &padding(member.offset - end);
            }
            let name = Some(&member.name)
                .filter(|it| !it.is_empty())
                .unwrap_or(&record.spelling);
            text += &format!("{}  # {name}{note}\n", line(scalar.name(), count));
            (end, widest) = (member.end(), widest.max(alignment));
        }
        if end.next_multiple_of(widest) < record.bytes {
            text += &padding(record.bytes - end);
        }
        text + "]"
    }

    fn scalar(&self, kind: &Type) -> Result<Scalar, Failure> {
        kind.scalar().ok_or_else(|| {
            let (name, kind) = (self.name, kind.describe());
            unfit(
                format!("`{name}` uses {kind}, which an entry can't name"),
                WRAP,
            )
        })
    }
}

/// The members in order. Of those that overlap, as in a union, the one with the widest type stays.
fn stored(record: &Type) -> Vec<Member> {
    let mut members = placed(record, String::new(), 0);
    members.sort_by_key(|it| (it.offset, std::cmp::Reverse(it.element.bytes)));
    let mut end = 0;
    members.retain(|member| {
        let is_free = member.offset >= end;
        if is_free {
            end = member.end();
        }
        is_free
    });
    members
}
