//! A call of a C function.

use super::preamble::{Declarer, Functions};
use super::spell;
use crate::model::{Argument, Field, Scalar};
use crate::plan::{Invocation, Test};

/// A call as statements, which return `false` if it fails.
#[derive(Default)]
pub struct Statements {
    locals: Vec<String>,
    /// `None` if the call is all of a local's initialiser.
    last: Option<String>,
    /// What each argument points to, where that is a local.
    pub pointees: Vec<String>,
}

impl Statements {
    pub fn new(invocation: &Invocation, functions: &Functions) -> Self {
        let (mut this, call) = (Self::default(), invocation.call);
        let declarer = functions.declarer(call);
        this.pointees.resize(call.arguments.len(), String::new());
        let arguments = call.arguments.iter().enumerate();
        let arguments: Vec<_> = arguments
            .map(|(index, it)| this.argument(index, it, declarer))
            .collect();
        let mut result = format!("{}({})", call.function, arguments.join(", "));

        let kept = call.returns.filter(|_| invocation.keeps_result);
        if let Some(kind) = kept.map(spell::scalar) {
            if declarer == Declarer::TimeHeader {
                result = format!("({kind}){result}");
            }
            this.locals
                .push(format!("const {kind} dtm_result = {result};"));
            result = "dtm_result".to_owned();
        }
        this.last = match (&invocation.fails_if, call.returns) {
            (Some(it), Some(kind)) => {
                Some(format!("if ({}) return false;", test(it, &result, kind)))
            }
            _ if kept.is_some() => None,
            (_, Some(_)) => Some(format!("(void){result};")),
            (_, None) => Some(format!("{result};")),
        };
        this
    }

    pub fn lines(&self) -> Vec<String> {
        let locals = self.locals.iter().flat_map(|it| it.lines());
        let gap = (!self.locals.is_empty()).then_some("");
        locals
            .chain(gap)
            .chain(self.last.as_deref())
            .map(str::to_owned)
            .collect()
    }

    fn argument(&mut self, index: usize, argument: &Argument, declarer: Declarer) -> String {
        let local = format!("dtm_arg{index}");
        let reading = |to| spell::cast("dtm_reading", Scalar::I64, to);
        let (kind, initial, c_type) = match argument {
            Argument::Integer(scalar, value) => return spell::constant(*scalar, *value),
            Argument::Float(value) => return spell::float(*value),
            Argument::Null => return "NULL".to_owned(),
            Argument::Reading(to) => return reading(*to),
            Argument::Duration(to) => return format!("({})dtm_duration", spell::scalar(*to)),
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
                (local.clone(), format!("(void *)&{local}"))
            }
            None => (local.clone(), format!("&{local}")),
        };
        self.pointees[index] = value;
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

fn test(test: &Test, returned: &str, kind: Scalar) -> String {
    match *test {
        Test::True => returned.to_owned(),
        Test::False => format!("!{returned}"),
        Test::Zero => format!("{returned} == 0"),
        Test::NonZero => format!("{returned} != 0"),
        Test::Negative => format!("{returned} < 0"),
        Test::AllOnes => format!("{returned} == {}", spell::constant(kind, -1)),
        Test::Equals(value) => format!("{returned} == {}", spell::constant(kind, value)),
    }
}
