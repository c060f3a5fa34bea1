//! A routine as `static bool name(its input, its result *dtm_value)`, false if it fails.

use serde::Serialize;

use super::preamble::Functions;
use super::{assembly, call, spell};
use crate::model::Scalar;
use crate::plan::{Input, Local, Location, Outcome, Retry, Role, Routine, Step, Store, Value};

#[derive(Serialize)]
pub struct RoutineView {
    name: String,
    /// The type that receives its result.
    value_type: Option<&'static str>,
    takes_reading: bool,
    definition: String,
}

impl RoutineView {
    pub fn new(routine: &Routine, functions: &Functions, platform: &str) -> Self {
        let name = match routine.role {
            Role::Reading(hook) => format!("dtm_read_{}", hook.name()),
            Role::Rate(hook) => format!("dtm_read_{}_rate", hook.name()),
            Role::ZoneTerm(index) => format!("dtm_read_zone_term{index}"),
            Role::Start(index) => format!("dtm_start_step{index}"),
            Role::Sleep => "dtm_call_sleep".to_owned(),
        };
        let value_type = routine.result().map(spell::widened).map(spell::scalar);
        let input = routine.input.map(|input| match input {
            Input::Reading => "int64_t dtm_reading".to_owned(),
            Input::Duration(kind) => format!("{} dtm_duration", spell::scalar(kind)),
        });
        let output = value_type.map(|kind| format!("{kind} *dtm_value"));
        let parameters = input.into_iter().chain(output);
        let parameters = parameters.reduce(|all, next| format!("{all}, {next}"));
        let parameters = parameters.as_deref().unwrap_or("void");

        let mut body = indented(Printer::new(functions).body(routine));
        if let Some(Step::Assembly(it)) = routine.steps.first() {
            let architecture = it.architecture.name();
            body.insert(0, format!("#if {}", assembly::condition(it.architecture)));
            body.extend([
                "#else".to_owned(),
                format!("#error \"`{platform}` has assembly for {architecture}, and this build is for another architecture\""),
                "    (void)dtm_value;".to_owned(),
                "    return false;".to_owned(),
                "#endif".to_owned(),
            ]);
        }
        Self {
            definition: format!(
                "static bool {name}({parameters}) {{\n{}\n}}",
                body.join("\n")
            ),
            takes_reading: routine.input == Some(Input::Reading),
            name,
            value_type,
        }
    }

    pub fn posix(name: String, clock: &str) -> Self {
        Self {
            definition: format!(
                "static bool {name}(struct timespec *dtm_value) {{\n    \
                 return clock_gettime({clock}, dtm_value) == 0;\n}}"
            ),
            name,
            value_type: Some("struct timespec"),
            takes_reading: false,
        }
    }
}

fn indented(lines: Vec<String>) -> Vec<String> {
    let indent = |line: String| {
        if line.is_empty() {
            line
        } else {
            format!("    {line}")
        }
    };
    lines.into_iter().map(indent).collect()
}

pub struct Printer<'a> {
    functions: &'a Functions<'a>,
    /// What the arguments of the latest call point to.
    pointees: Vec<String>,
}

impl<'a> Printer<'a> {
    pub fn new(functions: &'a Functions) -> Self {
        Self {
            functions,
            pointees: Vec::new(),
        }
    }

    fn body(&mut self, routine: &Routine) -> Vec<String> {
        let mut lines = self.steps(routine);
        let outcome = self.outcome(&routine.outcome);
        lines.extend(match &routine.retry {
            Some(retry) => self.retry(retry, outcome),
            None => outcome,
        });
        lines
    }

    pub fn steps(&mut self, routine: &Routine) -> Vec<String> {
        let lines = routine.steps.iter().flat_map(|step| match step {
            Step::Call(invocation) => {
                let statements = call::Statements::new(invocation, self.functions);
                let lines = statements.lines();
                self.pointees = statements.pointees;
                lines
            }
            Step::Assembly(it) => assembly::statements(it),
            Step::Store(it) => vec![format!("{};", store(it))],
        });
        lines.collect()
    }

    fn retry(&self, retry: &Retry, outcome: Vec<String>) -> Vec<String> {
        let reads = || retry.reads.iter().map(|it| self.value(it)).enumerate();
        let mut body: Vec<_> = reads()
            .map(|(index, read)| format!("const uint64_t dtm_part{index} = {read};"))
            .collect();
        body.push(String::new());
        let checked = reads().take(retry.checked);
        body.extend(
            checked.map(|(index, read)| format!("if (dtm_part{index} != {read}) continue;")),
        );
        body.extend(outcome);

        let attempts = retry.attempts;
        let mut lines = vec![
            "/* A higher part that changed means that a lower one rolled over in between. */"
                .to_owned(),
            format!("for (int dtm_attempt = 0; dtm_attempt < {attempts}; dtm_attempt++) {{"),
        ];
        lines.extend(indented(body));
        lines.extend(["}", "return false;"].map(str::to_owned));
        lines
    }

    fn outcome(&self, outcome: &Outcome) -> Vec<String> {
        let succeed = "return true;".to_owned();
        match outcome {
            Outcome::Nothing => vec![succeed],
            Outcome::Value(it) => vec![format!("*dtm_value = {};", self.value(it)), succeed],
        }
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Local(local, _) => self.local(*local),
            Value::Load(Location::Address(address), kind) => spell::register(*kind, *address),
            Value::Masked(whole, mask) => {
                format!("({} & {})", self.value(whole), spell::hexadecimal(*mask))
            }
            Value::Sum(terms, total) => {
                let terms = terms
                    .iter()
                    .map(|(term, weight)| (self.value(term), term.scalar(), *weight));
                spell::sum(&Vec::from_iter(terms), spell::widened(*total))
            }
            // The parts of a retry are widened already.
            Value::Joined(parts, _) => {
                let placed = parts.iter().map(|(part, below)| match below {
                    0 => self.value(part),
                    _ => format!("({} << {below})", self.value(part)),
                });
                Vec::from_iter(placed).join(" | ")
            }
        }
    }

    fn local(&self, local: Local) -> String {
        match local {
            Local::Returned => "dtm_result".to_owned(),
            Local::Argument(index) => self.pointees[index].clone(),
            Local::Field(index, field) => format!("{}.field{field}", self.pointees[index]),
            Local::Output(index) => format!("dtm_out{index}"),
            Local::Part(index) => format!("dtm_part{index}"),
        }
    }
}

fn store(store: &Store) -> String {
    let kind: Scalar = store.scalar;
    let value = match u64::try_from(store.value) {
        Ok(bits) if !kind.is_signed() => spell::hexadecimal(bits),
        _ => spell::constant(kind, store.value),
    };
    match store.location {
        Location::Address(address) => format!("{} = {value}", spell::register(kind, address)),
    }
}
