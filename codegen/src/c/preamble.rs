//! What the hooks need before their first function: headers, declarations and macros.

use std::collections::HashMap;

use serde::Serialize;

use super::spell;
use crate::model::{Call, LinkKind, Parameter, Pointee, Scalar, Sources};
use crate::plan::Needs;

const TIME_HEADER: &str = "time.h";

/// What C and POSIX put in `<time.h>`. A second declaration beside that one would conflict.
const IN_TIME_HEADER: &str = "asctime asctime_r clock clock_getcpuclockid clock_getres \
    clock_gettime clock_gettime_nsec_np clock_nanosleep clock_settime ctime ctime_r difftime \
    dysize gmtime gmtime_r localtime localtime_r mktime nanosleep strftime strftime_l time timegm \
    timelocal timer_create timer_delete timer_getoverrun timer_gettime timer_settime timespec_get \
    tzset";

/// GCC warns about a constant address below this.
const FIRST_PAGE: u64 = 4096;

fn needs_time_header(needs: &Needs) -> bool {
    needs.posix || needs.calls.iter().any(|call| names_time_t(call))
}

/// The libraries that the program must link.
pub fn libraries<'a>(needs: &Needs<'a>) -> Vec<&'a str> {
    let links = needs.calls.iter().map(|call| &call.link);
    let links = links.filter(|link| link.kind != LinkKind::WasmModule);
    distinct(links.filter_map(|link| link.c.as_deref()), &[])
}

fn names_time_t(call: &Call) -> bool {
    let in_parameter = call.arguments.iter().any(|argument| {
        matches!(
            argument.parameter(),
            Parameter::Value(Scalar::TimeT)
                | Parameter::Pointer(
                    Pointee::Mutable(Scalar::TimeT) | Pointee::Constant(Scalar::TimeT)
                )
        )
    });
    let in_part = call.parts().iter().any(|it| it.scalar == Scalar::TimeT);
    in_parameter || in_part || call.returns == Some(Scalar::TimeT)
}

/// The first of each name, in order, without those that are `known`.
fn distinct<'a>(names: impl Iterator<Item = &'a str>, known: &[&str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for name in names {
        if !kept.contains(&name) && !known.contains(&name) {
            kept.push(name);
        }
    }
    kept
}

/// Where a function's prototype comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Declarer {
    Generated,
    Header,
    /// The entry names no header, so its types may differ from those that `<time.h>` has.
    TimeHeader,
}

/// The header of each function that has one. If any call names it, it serves them all.
pub struct Functions<'a>(HashMap<&'a str, (Declarer, &'a str)>);

impl<'a> Functions<'a> {
    pub fn new(calendar: &Needs<'a>, tick: &Needs<'a>) -> Self {
        let calls = || calendar.calls.iter().chain(&tick.calls);
        let mut headers = HashMap::new();
        for call in calls() {
            if let Some(header) = call.header.as_deref() {
                let function = headers.entry(call.function.as_str());
                function.or_insert((Declarer::Header, header));
            }
        }
        // Any SDK's header may include <time.h>.
        if needs_time_header(calendar) || needs_time_header(tick) || !headers.is_empty() {
            for function in IN_TIME_HEADER.split(' ') {
                let function = headers.entry(function);
                function.or_insert((Declarer::TimeHeader, TIME_HEADER));
            }
        }
        Self(headers)
    }

    pub fn declarer(&self, call: &Call) -> Declarer {
        let found = self.0.get(call.function.as_str());
        found.map_or(Declarer::Generated, |(declarer, _)| *declarer)
    }

    fn header(&self, call: &'a Call) -> Option<&'a str> {
        let shared = self.0.get(call.function.as_str());
        call.header.as_deref().or(shared.map(|(_, header)| *header))
    }
}

#[derive(Serialize)]
pub struct Preamble<'a> {
    system_headers: bool,
    system_abi: bool,
    registers: bool,
    low_address: bool,
    calendar: Imports<'a>,
    /// Only what the calendar lacks.
    tick: Imports<'a>,
}

#[derive(Default, Serialize)]
struct Imports<'a> {
    headers: Vec<&'a str>,
    declarations: Vec<Declaration<'a>>,
    /// The highest address, if it needs more than 32 bits.
    wide_address: Option<String>,
}

#[derive(Serialize)]
struct Declaration<'a> {
    name: &'a str,
    prototype: String,
    wasm_module: Option<String>,
}

impl<'a> Preamble<'a> {
    pub fn new(
        calendar: &Needs<'a>,
        tick: &Needs<'a>,
        functions: &Functions<'a>,
        sources: &Sources,
    ) -> Self {
        let addresses = || calendar.addresses.iter().chain(&tick.addresses);
        let mut calls = calendar.calls.iter().chain(&tick.calls);
        let first = Imports::new(calendar, functions, sources, &Imports::default());
        let second = Imports::new(tick, functions, sources, &first);
        Self {
            system_headers: !(first.headers.is_empty() && second.headers.is_empty()),
            system_abi: calls
                .any(|call| call.system_abi && functions.declarer(call) == Declarer::Generated),
            registers: addresses().next().is_some(),
            low_address: addresses().any(|address| *address < FIRST_PAGE),
            calendar: first,
            tick: second,
        }
    }
}

impl<'a> Imports<'a> {
    fn new(
        needs: &Needs<'a>,
        functions: &Functions<'a>,
        sources: &Sources,
        earlier: &Self,
    ) -> Self {
        let headers = needs.calls.iter().filter_map(|call| functions.header(call));
        let time_header = needs_time_header(needs).then_some(TIME_HEADER);
        let mut declarations: Vec<Declaration> = Vec::new();
        for call in &needs.calls {
            let mut declared = earlier.declarations.iter().chain(&declarations);
            let is_declared = declared.any(|it| it.name == call.function);
            if !is_declared && functions.declarer(call) == Declarer::Generated {
                declarations.push(Declaration::new(call, &sources.parameters[&call.function]));
            }
        }
        let highest = needs.addresses.iter().copied().max();
        let wide = highest.filter(|address| u32::try_from(*address).is_err());
        Self {
            headers: distinct(time_header.into_iter().chain(headers), &earlier.headers),
            declarations,
            wide_address: wide.map(|address| format!("{address:#X}u")),
        }
    }
}

impl<'a> Declaration<'a> {
    fn new(call: &'a Call, parameters: &[Parameter]) -> Self {
        let parameters = parameters.iter().copied().map(parameter);
        let parameters = parameters.reduce(|all, next| format!("{all}, {next}"));
        let parameters = parameters.as_deref().unwrap_or("void");
        let returns = call.returns.map_or("void", spell::scalar);
        let abi = if call.system_abi {
            " DUSK_TIME_SYSTEM_ABI"
        } else {
            ""
        };
        // The module is part of the import's name, whichever language the entry gives it for.
        let library = call.link.c.as_deref().or(call.link.rust.as_deref());
        let module = library.filter(|_| call.link.kind == LinkKind::WasmModule);
        Self {
            name: &call.function,
            prototype: format!("{returns}{abi} {}({parameters})", call.function),
            wasm_module: module.map(spell::string),
        }
    }
}

fn parameter(parameter: Parameter) -> String {
    match parameter {
        Parameter::Value(kind) => spell::scalar(kind).to_owned(),
        Parameter::Pointer(Pointee::Mutable(kind)) => format!("{} *", spell::scalar(kind)),
        Parameter::Pointer(Pointee::Constant(kind)) => format!("const {} *", spell::scalar(kind)),
        Parameter::Pointer(Pointee::Opaque) => "void *".to_owned(),
    }
}
