//! A routine as `static bool name(its input, its result *dtm_value)`, false if it fails.

use serde::Serialize;

use super::contradiction::{self, Needed};
use super::dialect::{Dialect, HIDDEN_CLOCKS};
use super::symbols::{Declarer, Symbols};
use super::{assembly, call, spell};
use crate::model::{Change, Location, Scalar, Symbol, Write};
use crate::plan::{
    Date, DateNumber, Input, Invocation, Local, Outcome, Retry, Role, Routine, Step, Value,
};

#[derive(Serialize)]
pub struct RoutineView {
    pub name: String,
    /// The type that receives its result.
    value_type: Option<&'static str>,
    takes_reading: bool,
    definition: String,
}

impl RoutineView {
    pub fn new(
        routine: &Routine,
        symbols: &Symbols,
        platform: &str,
        counter_bits: Option<&str>,
    ) -> Self {
        let name = match routine.role {
            Role::Reading(source) => format!("dusk_hook_read_{}", source.key()),
            Role::Rate(source) => format!("dusk_hook_read_{}_rate", source.key()),
            Role::ZoneTerm(index) => format!("dusk_hook_read_zone_term{index}"),
            Role::Start(index) => format!("dusk_hook_start_step{index}"),
            Role::Sleep => "dusk_hook_call_sleep".to_owned(),
            Role::OpenTimer => "dusk_hook_open_timer".to_owned(),
            Role::Wait(index) => format!("dusk_hook_wait{index}"),
            Role::CloseTimer => "dusk_hook_close_timer".to_owned(),
        };
        let value_type = routine.result().map(spell::widened).map(spell::scalar);
        let input = routine.input.map(|input| match input {
            Input::Reading => "int64_t dtm_reading".to_owned(),
            Input::Duration(kind) => format!("{} dtm_duration", spell::scalar(kind)),
        });
        let output = value_type.map(|kind| format!("{kind} *dtm_value"));
        let handle = routine
            .takes_handle
            .then(|| "uint64_t dtm_handle".to_owned());
        let parameters = handle.into_iter().chain(input).chain(output);
        let parameters = parameters.reduce(|all, next| format!("{all}, {next}"));
        let parameters = parameters.as_deref().unwrap_or("void");

        let mut body =
            indented(Printer::new(symbols, Needed::by(routine, counter_bits)).body(routine));
        if let Some(Step::Assembly(it)) = routine.steps.first() {
            let architecture = it.architecture.name();
            body.insert(0, format!("#if {}", assembly::condition(it.architecture)));
            body.extend([
                "#else".to_owned(),
                format!("#error \"`{platform}` has assembly for {architecture}, and this build is for another architecture\""),
            ]);
            body.extend(value_type.map(|_| "    (void)dtm_value;".to_owned()));
            body.extend(["    return false;", "#endif"].map(str::to_owned));
        }
        let define =
            |name: &str, body: &str| format!("static bool {name}({parameters}) {{\n{body}\n}}");
        let (body, once) = (body.join("\n"), format!("{name}_once"));
        Self {
            definition: match routine.runs_to_agree {
                None => define(&name, &body),
                Some(runs) => {
                    define(&once, &body) + "\n\n" + &define(&name, &until_two_agree(runs, &once))
                }
            },
            takes_reading: routine.input == Some(Input::Reading),
            name,
            value_type,
        }
    }

    pub fn posix(name: String, clock: &str, dialect: &Dialect) -> Self {
        let Dialect {
            timespec, library, ..
        } = dialect;
        let read = |id: &str| format!("    return {library}clock_gettime({id}, dtm_value) == 0;");
        let mut body = read(&dialect.clock(clock));
        if let Some((_, system, number)) = HIDDEN_CLOCKS.iter().find(|it| it.0 == clock) {
            let by_number = read(&format!("(clockid_t){number}"));
            body = format!(
                "#if defined({system}) && !defined({clock})\n{by_number}\n#else\n{body}\n#endif"
            );
        }
        Self {
            definition: format!("static bool {name}({timespec} *dtm_value) {{\n{body}\n}}"),
            name,
            value_type: Some(timespec),
            takes_reading: false,
        }
    }
}

/// The body of a function that calls `read` for an `int64_t`.
fn until_two_agree(runs: u32, read: &str) -> String {
    format!(
        "    bool dtm_had = false;

    /* A result that was torn between two calls doesn't come twice in a row. */
    for (int dtm_run = 0; dtm_run < {runs}; dtm_run++) {{
        int64_t dtm_next = 0;
        const bool dtm_has = {read}(&dtm_next);

        if (dtm_had && dtm_has && dtm_next == *dtm_value) return true;
        dtm_had = dtm_has;
        *dtm_value = dtm_next;
    }}
    return false;"
    )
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

struct Printer<'a> {
    symbols: &'a Symbols<'a>,
    needed: Needed<'a>,
    /// What the arguments of the latest call point to.
    pointees: Vec<String>,
}

impl<'a> Printer<'a> {
    fn new(symbols: &'a Symbols, needed: Needed<'a>) -> Self {
        Self {
            needed,
            symbols,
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

    fn steps(&mut self, routine: &Routine) -> Vec<String> {
        let lines = routine.steps.iter().flat_map(|step| match step {
            Step::Call(invocation) => self.call(invocation),
            Step::Gather(invocation, kept) => {
                let mut block = self.call(invocation);
                block.extend(
                    kept.iter()
                        .map(|(index, it)| format!("dtm_part{index} = {};", self.value(it))),
                );
                let parts = kept
                    .iter()
                    .map(|(index, _)| format!("uint64_t dtm_part{index};"));
                let opened = parts.chain(["{".to_owned()]).chain(indented(block));
                opened.chain(["}".to_owned()]).collect()
            }
            Step::Assembly(it) => assembly::statements(it),
            Step::Write(it) => vec![format!("{};", write(it))],
            Step::Link(symbol, kind) => self.link(symbol, *kind),
            // A cast alone would drop the fraction of 59.94 without a word.
            Step::Macro(Symbol { name, .. }, kind) => vec![
                format!(
                    "const {0} dtm_result = ({0})(({name}) | 0); /* it must be an integer */",
                    spell::scalar(*kind)
                ),
                String::new(),
            ],
            Step::RustConstant(..) => unreachable!("C refuses a plan that names Rust"),
            Step::ZeroUnless(kind, status) => vec![
                "*dtm_value = 0;".to_owned(),
                format!(
                    "if (dtm_result != {}) return true;",
                    spell::constant(*kind, *status)
                ),
            ],
        });
        lines.collect()
    }

    fn call(&mut self, invocation: &Invocation) -> Vec<String> {
        let statements = call::Statements::new(invocation, self.symbols, self.needed);
        let lines = statements.lines();
        self.pointees = statements.pointees;
        lines
    }

    fn link(&self, symbol: &Symbol, kind: Scalar) -> Vec<String> {
        let (name, check) = (&symbol.name, contradiction::of_variable(&symbol.name, kind));
        let kind = spell::scalar(kind);
        // In the function, so that no local elsewhere shadows it.
        let is_undeclared = self.symbols.declarer(symbol) == Declarer::Generated;
        if is_undeclared && self.symbols.dialect.is_header {
            return vec![format!("DUSK_TIME_LINK({kind}, {name});"), String::new()];
        }
        let declaration = if is_undeclared {
            format!("extern volatile {kind} {name};")
        } else {
            check
        };
        // Through `void`, since a header may spell the same type in another way.
        let pointer = format!("const volatile void *const dtm_variable = &{name};");
        declaration
            .lines()
            .map(str::to_owned)
            .chain([pointer, String::new()])
            .collect()
    }

    fn retry(&self, retry: &Retry, outcome: Vec<String>) -> Vec<String> {
        let reads = || retry.reads.iter().enumerate();
        let mut body = Vec::from_iter(reads().map(|(index, read)| {
            let kind = spell::scalar(spell::widened(read.scalar()));
            format!("const {kind} dtm_part{index} = {};", self.value(read))
        }));
        body.push(String::new());
        body.extend(
            retry
                .busy
                .iter()
                .map(|it| format!("if ({} != 0) continue;", self.value(it))),
        );
        let may_tear = retry.unless_whole.map_or(String::new(), |kind| {
            format!(
                "(sizeof(int) < 4 || sizeof({}) > sizeof(void *)) &&\n            ",
                spell::scalar(kind)
            )
        });
        body.extend(reads().take(retry.checked).map(|(index, read)| {
            format!(
                "if ({may_tear}dtm_part{index} != {}) continue;",
                self.value(read)
            )
        }));
        body.extend(outcome);

        let attempts = retry.attempts;
        let mut lines = vec![
            "/* What changes between two reads may have been torn. */".to_owned(),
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
            Outcome::Choice {
                subject,
                arms,
                otherwise,
            } => {
                let (kind, number) = (subject.scalar(), |it: i64| {
                    spell::constant(Scalar::I64, it.into())
                });
                let mut lines = vec![format!(
                    "const {} dtm_choice = {};",
                    spell::scalar(kind),
                    self.value(subject)
                )];
                lines.extend(arms.iter().enumerate().map(|(index, (reading, result))| {
                    let lead = if index == 0 { "if" } else { "else if" };
                    format!(
                        "{lead} (dtm_choice == {}) *dtm_value = {};",
                        spell::constant(kind, *reading),
                        number(*result)
                    )
                }));
                lines.push(otherwise.map_or("else return false;".to_owned(), |it| {
                    format!("else *dtm_value = {};", number(it))
                }));
                lines.push(succeed);
                lines
            }
            Outcome::Date(date) => self.date(date),
        }
    }

    fn date(&self, date: &Date) -> Vec<String> {
        let clear = date
            .clear
            .iter()
            .map(|it| format!("{} != 0", self.value(it)));
        let set = date.set.iter().map(|it| format!("{} == 0", self.value(it)));
        let numbers = date.numbers.iter().enumerate();
        let numbers = numbers.map(|(index, it)| format!("!{}", self.date_number(it, index)));
        let mut lines = vec!["int32_t dtm_date[6]; /* from the year to the second */".to_owned()];
        lines.extend(
            clear
                .chain(set)
                .chain(numbers)
                .map(|it| format!("if ({it}) return false;")),
        );
        lines.push("return dusk_hook_date_seconds(dtm_date, dtm_value);".to_owned());
        lines
    }

    /// An expression that stores the number at this index of the date, and is false if there is none.
    fn date_number(&self, number: &DateNumber, index: usize) -> String {
        match number {
            DateNumber::Digits { bits, bcd, add } => {
                let bits = self.value(bits);
                format!("dusk_hook_date_number({bits}, {bcd}, {add}, &dtm_date[{index}])")
            }
            DateNumber::HalfDay { hour, pm } => {
                let (hour, pm) = (self.date_number(hour, index), self.value(pm));
                format!("({hour} && dusk_hook_hour_of_day({pm} != 0, &dtm_date[{index}]))")
            }
            DateNumber::ByFlag {
                flag,
                if_set,
                if_clear,
            } => {
                let [if_set, if_clear] = [if_set, if_clear].map(|it| self.date_number(it, index));
                format!("({} != 0 ? {if_set} : {if_clear})", self.value(flag))
            }
        }
    }

    fn value(&self, value: &Value) -> String {
        match value {
            Value::Local(local, _) => self.local(*local),
            Value::Constant(constant) => spell::constant(Scalar::I64, (*constant).into()),
            Value::Handle => "(uint64_t)(uintptr_t)dtm_result".to_owned(),
            Value::Load(location, kind, before) if before.is_empty() => read(*location, *kind),
            Value::Load(location, kind, before) => {
                let writes = String::from_iter(before.iter().map(|it| write(it) + ", "));
                format!("({writes}{})", read(*location, *kind))
            }
            Value::Variable(kind) => {
                format!("*(const volatile {} *)dtm_variable", spell::scalar(*kind))
            }
            Value::Cast(whole, to) => format!("({})({})", spell::scalar(*to), self.value(whole)),
            Value::ShiftedRight(whole, bits) => format!("({} >> {bits})", self.value(whole)),
            Value::Masked(whole, mask) => {
                format!("({} & {})", self.value(whole), spell::hexadecimal(*mask))
            }
            Value::ZeroUnless(whole, kind, status) => {
                let status = spell::constant(*kind, *status);
                format!("(dtm_result == {status} ? {} : 0)", self.value(whole))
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
            Local::Pointee(field) => format!("dtm_result->field{field}"),
            Local::Output(index) => format!("dtm_out{index}"),
            Local::Part(index) => format!("dtm_part{index}"),
        }
    }
}

fn read(location: Location, kind: Scalar) -> String {
    match location {
        Location::Address(address) => spell::register(kind, address),
        Location::Port(port) => spell::port("READ", kind, port, ""),
    }
}

/// An expression.
fn write(write: &Write) -> String {
    let Write {
        location,
        scalar: kind,
        change,
    } = *write;
    let value = match change {
        Change::Value(value) => match u64::try_from(value) {
            Ok(bits) if !kind.is_signed() => spell::hexadecimal(bits),
            _ => spell::constant(kind, value),
        },
        Change::Bits { set, clear } => {
            let kept = spell::hexadecimal(*kind.range().end() as u64 & !clear);
            let (old, set) = (read(location, kind), spell::hexadecimal(set));
            format!("({})(({old} & {kept}) | {set})", spell::scalar(kind))
        }
    };
    match location {
        Location::Address(address) => format!("{} = {value}", spell::register(kind, address)),
        Location::Port(port) => spell::port("WRITE", kind, port, &format!(", {value}")),
    }
}
