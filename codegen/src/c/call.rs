//! A call of a function.

use super::contradiction::{self, Needed};
use super::dialect::Dialect;
use super::symbols::{Declarer, Symbols};
use super::{preamble, spell};
use crate::model::{Argument, Callee, Field, Scalar};
use crate::plan::{Invocation, Test};

/// A call as statements, which return `false` if it fails.
#[derive(Default)]
pub struct Statements {
    /// What finds the function in a table.
    look_up: String,
    locals: Vec<String>,
    /// `None` if the call is all of a local's initialiser.
    last: Option<String>,
    /// What each argument points to, where that is a local.
    pub pointees: Vec<String>,
}

impl Statements {
    pub fn new(invocation: &Invocation, symbols: &Symbols, needed: Needed) -> Self {
        let (mut this, call) = (Self::default(), invocation.call);
        let (function, declarer) = match &call.callee {
            Callee::Symbol(symbol) => (symbols.function(symbol), symbols.declarer(symbol)),
            Callee::Table { slots, .. } => {
                this.look_up = look_up(
                    slots,
                    &preamble::prototype(call, &invocation.parameters, "*dtm_function_t"),
                );
                ("dtm_function".to_owned(), Declarer::Generated)
            }
            Callee::Rust { .. } => unreachable!("C refuses a plan that names Rust"),
        };
        this.pointees.resize(call.arguments.len(), String::new());
        let arguments = call.arguments.iter().enumerate();
        let arguments: Vec<_> = arguments
            .map(|(index, it)| this.argument(index, it, invocation, declarer, symbols.dialect))
            .collect();
        let mut result = format!("{function}({})", arguments.join(", "));
        if declarer == Declarer::Header {
            let parameters = Vec::from_iter(
                invocation
                    .parameters
                    .iter()
                    .map(|it| preamble::parameter(*it)),
            );
            let checks = contradiction::of_call(call, &function, &result, &parameters, needed);
            this.locals.extend(checks);
        }

        if !call.points_to.is_empty() {
            // Volatile, so that the compiler takes nothing from the type that the SDK gives it.
            let kind = layout(&call.points_to).replacen("struct", "struct dtm_pointee", 1);
            this.locals.push(format!(
                "{kind};\nconst volatile struct dtm_pointee *const dtm_result =\n    \
                 (const volatile struct dtm_pointee *)(const volatile void *){result};"
            ));
            result = "dtm_result".to_owned();
        }
        if call.returns_handle {
            this.locals
                .push(format!("const void *const dtm_result = {result};"));
            result = "dtm_result".to_owned();
        }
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
            (Some(it), _) => Some(format!(
                "if ({}) return false;",
                test(it, &result, call.returns.unwrap_or(Scalar::U64))
            )),
            _ if kept.is_some() => None,
            (None, Some(_)) => Some(format!("(void){result};")),
            (None, None) => Some(format!("{result};")),
        };
        this
    }

    pub fn lines(&self) -> Vec<String> {
        let locals = [&self.look_up]
            .into_iter()
            .chain(&self.locals)
            .flat_map(|it| it.lines());
        let gap = (!self.locals.is_empty()).then_some("");
        locals
            .chain(gap)
            .chain(self.last.as_deref())
            .map(str::to_owned)
            .collect()
    }

    fn argument(
        &mut self,
        index: usize,
        argument: &Argument,
        invocation: &Invocation,
        declarer: Declarer,
        dialect: &Dialect,
    ) -> String {
        let loose = |argument| match declarer {
            Declarer::Generated => argument,
            Declarer::Header | Declarer::TimeHeader => dialect.loose(argument),
        };
        let local = format!("dtm_arg{index}");
        let reading = |to| spell::cast("dtm_reading", Scalar::I64, to);
        let (kind, initial, c_type) = match argument {
            Argument::Integer(scalar, value) => return loose(spell::constant(*scalar, *value)),
            Argument::Float(kind, value) => return spell::typed_float(*kind, *value),
            Argument::Filled { members, c_type } => {
                let kinds = members.iter().map(|it| preamble::parameter(it.parameter()));
                let kinds = kinds
                    .enumerate()
                    .map(|(index, kind)| format!("    {kind} field{index};\n"));
                let values = members
                    .iter()
                    .map(|it| self.argument(index, it, invocation, Declarer::Generated, dialect));
                let (kinds, values) = (String::from_iter(kinds), Vec::from_iter(values).join(", "));
                (
                    format!("struct {{\n{kinds}}}"),
                    format!("{{{values}}}"),
                    c_type,
                )
            }
            Argument::Handle(Some(to)) => return format!("({})dtm_handle", spell::scalar(*to)),
            Argument::Handle(None) => return loose("(void *)(uintptr_t)dtm_handle".to_owned()),
            Argument::Null => return "NULL".to_owned(),
            Argument::Reading(to) => return reading(*to),
            Argument::Duration(part, to) => {
                let to = spell::scalar(*to);
                return match invocation.split(*part) {
                    Some((operator, units)) => format!("({to})(dtm_duration {operator} {units}u)"),
                    None => format!("({to})dtm_duration"),
                };
            }
            Argument::ReadingPointer { scalar, c_type } => {
                (spell::scalar(*scalar).to_owned(), reading(*scalar), c_type)
            }
            Argument::Out { part, c_type } => {
                let kind = spell::scalar(part.scalar);
                (kind.to_owned(), "0".to_owned(), c_type)
            }
            Argument::Struct { fields, c_type } => {
                (layout(fields), dialect.zeroed().to_owned(), c_type)
            }
        };
        let is_filled = matches!(argument, Argument::Filled { .. });
        let is_struct = is_filled || matches!(argument, Argument::Struct { .. });
        let c_type = c_type.as_deref();
        let c_type = c_type.filter(|it| declarer != Declarer::Generated && *it != "void");

        // A union gives the SDK the type that it wants, with its alignment and no aliasing.
        self.locals.push(match c_type {
            Some(c_type) if is_struct => {
                let kind = kind.replace('\n', "\n    ");
                let initial = if is_filled {
                    format!("{{{initial}}}")
                } else {
                    initial
                };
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
                (local.clone(), loose(format!("(void *)&{local}")))
            }
            None => (local.clone(), format!("&{local}")),
        };
        self.pointees[index] = value;
        pointer
    }
}

/// Statements that leave the function in `dtm_function`, unless a pointer on the way is null.
fn look_up(slots: &[u32], pointer_type: &str) -> String {
    let check = |name| format!("if ({name} == NULL) return false;");
    let mut lines = vec![
        format!("typedef {pointer_type};"),
        "const void *dtm_slots = dusk_hook_table;".to_owned(),
        String::new(),
        check("dtm_slots"),
    ];
    let (last, leading) = slots.split_last().expect("a table has a slot");
    for slot in leading {
        lines.push(format!(
            "dtm_slots = ((const void *const volatile *)dtm_slots)[{slot}];"
        ));
        lines.push(check("dtm_slots"));
    }
    lines.push(format!(
        "const dtm_function_t dtm_function = ((const volatile dtm_function_t *)dtm_slots)[{last}];"
    ));
    lines.push(check("dtm_function"));
    lines.join("\n")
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
        Test::Null => format!("{returned} == NULL"),
        Test::NoneOf(ref values) => {
            let each = values
                .iter()
                .map(|it| format!("{returned} != {}", spell::constant(kind, *it)));
            Vec::from_iter(each).join(" && ")
        }
        Test::AllOnes => format!("{returned} == {}", spell::constant(kind, -1)),
        Test::Equals(value) => format!("{returned} == {}", spell::constant(kind, value)),
    }
}
