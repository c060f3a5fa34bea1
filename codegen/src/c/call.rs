//! A call of a C function.

use serde::Serialize;

use super::preamble::{Declarer, Functions};
use super::spell;
use crate::model::{Argument, Call, Field, Part, Scalar, Success};

/// The body of a function that makes a call, and returns `false` if that fails.
#[derive(Serialize)]
pub struct CallView {
    locals: Vec<String>,
    /// `None` if the call is all of a local's initialiser, or of the reading.
    pub statement: Option<String>,
    /// Where the results are afterwards.
    #[serde(skip)]
    pub parts: Vec<(String, Part)>,
}

impl CallView {
    /// Arguments can use `int64_t dtm_reading`.
    pub fn reading(call: &Call, functions: &Functions) -> Self {
        let (mut view, invocation) = Self::prepare(call, functions);
        let Some(scalar) = call.returns.filter(|_| !call.has_out()) else {
            view.statement = Some(checked(call, &invocation));
            return view;
        };
        let kind = spell::scalar(scalar);
        let result = match functions.declarer(call) {
            Declarer::TimeHeader => format!("({kind}){invocation}"),
            _ => invocation,
        };
        view.locals
            .push(format!("const {kind} dtm_result = {result};"));
        view.statement = failure(call, "dtm_result").map(|it| format!("if ({it}) return false;"));
        view.parts = vec![("dtm_result".to_owned(), Part { scalar, weight: 1 })];
        view
    }

    /// The one statement of a call whose arguments are constants and nulls.
    pub fn action(call: &Call, functions: &Functions) -> String {
        checked(call, &Self::prepare(call, functions).1)
    }

    fn prepare(call: &Call, functions: &Functions) -> (Self, String) {
        let mut view = Self {
            locals: Vec::new(),
            statement: None,
            parts: Vec::new(),
        };
        let declarer = functions.declarer(call);
        let arguments = call.arguments.iter().enumerate();
        let arguments: Vec<_> = arguments
            .map(|(index, it)| view.argument(&format!("dtm_arg{index}"), it, declarer))
            .collect();
        (view, format!("{}({})", call.function, arguments.join(", ")))
    }

    fn argument(&mut self, local: &str, argument: &Argument, declarer: Declarer) -> String {
        let reading = |to| spell::cast("dtm_reading", Scalar::I64, to);
        let (kind, initial, c_type) = match argument {
            Argument::Integer(scalar, value) => return spell::constant(*scalar, *value),
            Argument::Float(value) => return spell::float(*value),
            Argument::Null(_) => return "NULL".to_owned(),
            Argument::Reading(to) => return reading(*to),
            Argument::Duration(_) => unreachable!("only the sleep hook has one, and C has none"),
            Argument::ReadingPointer { scalar, c_type } => {
                (spell::scalar(*scalar).to_owned(), reading(*scalar), c_type)
            }
            Argument::Out { part, c_type } => {
                let kind = spell::scalar(part.scalar);
                (kind.to_owned(), "0".to_owned(), c_type)
            }
            Argument::Struct { fields, c_type } => (layout(fields), "{0}".to_owned(), c_type),
        };
        let is_struct = matches!(argument, Argument::Struct { .. });
        let c_type = c_type.as_deref();
        let c_type = c_type.filter(|it| declarer != Declarer::Generated && *it != "void");

        // A union gives the SDK the type that it wants, with its alignment and no aliasing.
        self.locals.push(match c_type {
            Some(c_type) if is_struct => {
                let kind = kind.replace('\n', "\n    ");
                format!("union {{\n    {kind} value;\n    {c_type} sdk;\n}} {local} = {initial};")
            }
            Some(c_type) => {
                format!("union {{ {kind} value; {c_type} sdk; }} {local} = {{{initial}}};")
            }
            None => format!("{kind} {local} = {initial};"),
        });
        let (value, pointer) = match c_type {
            Some(_) => (format!("{local}.value"), format!("&{local}.sdk")),
            None if is_struct || declarer == Declarer::TimeHeader => {
                (local.to_owned(), format!("(void *)&{local}"))
            }
            None => (local.to_owned(), format!("&{local}")),
        };
        match argument {
            Argument::Out { part, .. } => self.parts.push((value, *part)),
            Argument::Struct { fields, .. } => {
                let fields = fields.iter().enumerate();
                self.parts
                    .extend(fields.map(|(index, it)| (format!("{value}.field{index}"), it.part)));
            }
            _ => {}
        }
        pointer
    }
}

/// The type of a struct with these fields.
fn layout(fields: &[Field]) -> String {
    let members = fields.iter().enumerate().map(|(index, field)| {
        let kind = spell::scalar(field.part.scalar);
        match field.count {
            1 => format!("    {kind} field{index};\n"),
            count => format!("    {kind} field{index}[{count}];\n"),
        }
    });
    format!("struct {{\n{}}}", members.collect::<String>())
}

/// The call as a statement, when its return value is at most a status.
fn checked(call: &Call, invocation: &str) -> String {
    match failure(call, invocation) {
        Some(failed) => format!("if ({failed}) return false;"),
        None if call.returns.is_some() => format!("(void){invocation};"),
        None => format!("{invocation};"),
    }
}

/// The condition under which the call has failed.
fn failure(call: &Call, returned: &str) -> Option<String> {
    Some(match (call.success, call.returns?) {
        (Success::Always, _) => return None,
        (Success::Zero, Scalar::Bool) => returned.to_owned(),
        (Success::NonZero, Scalar::Bool) => format!("!{returned}"),
        (Success::Zero, _) => format!("{returned} != 0"),
        (Success::NonZero, _) => format!("{returned} == 0"),
        (Success::NonNegative, _) => format!("{returned} < 0"),
        (Success::Except(value), scalar) => {
            format!("{returned} == {}", spell::constant(scalar, value))
        }
    })
}
