//! Compiles and runs every call-based entry of platforms.toml, against stand-ins made from the
//! data. That proves the plumbing, and no more: a stand-in made from an entry shares its mistakes.

use toml::{Table, Value};

use crate::common::{Folder, read};

const READERS: [&str; 5] = ["call", "asm", "registers", "posix", "sum"];
/// Keys that these stand-ins don't mimic. `machines.rs` and the harness run the entries with them.
const BEYOND_STAND_INS: [&str; 4] = ["is", "macro", "points_to", "struct"];
const UNIX_TIME: i128 = 1_700_000_000;
const ZONE: i128 = 7200;
const MEASURED_HZ: i128 = 1_000_000;

/// A source after inheritance, worked out apart from the generator.
fn source(platforms: &Value, name: &str, key: &str) -> Table {
    let entry = &platforms[name];
    let parent = entry.get("extends").and_then(Value::as_str);
    let mut merged = parent.map_or_else(Table::new, |it| source(platforms, it, key));
    match entry.get(key) {
        Some(Value::Table(own)) => {
            lay_over(&mut merged, own);
            let in_rust = own.get("in_rust").and_then(Value::as_table);
            if let Some(in_rust) = in_rust.filter(|it| !it.contains_key("feature")) {
                lay_over(&mut merged, in_rust);
            }
        }
        Some(_) => merged.clear(),
        None => {}
    }
    merged
}

fn lay_over(merged: &mut Table, own: &Table) {
    if READERS.iter().any(|it| own.contains_key(*it)) {
        merged.retain(|key, _| ["hz", "counts", "epoch", "epoch_offset", "local"].contains(&key));
    }
    if own.contains_key("epoch") {
        merged.remove("epoch_offset");
    }
    merged.extend(own.clone());
}

fn is_beyond_stand_ins(value: &Value) -> bool {
    match value {
        Value::Table(table) => table
            .iter()
            .filter(|(key, _)| *key != "timer")
            .any(|(key, it)| BEYOND_STAND_INS.contains(&key.as_str()) || is_beyond_stand_ins(it)),
        Value::Array(items) => items.iter().any(is_beyond_stand_ins),
        _ => false,
    }
}

fn integer(table: &Table, key: &str) -> Option<i128> {
    table.get(key)?.as_integer().map(i128::from)
}

/// A function that gives `value`, as a weight of 1 would have it, and reports success.
fn stand_in(call: &Table, value: &str) -> String {
    let (mut parameters, mut body, mut has_out) = (Vec::new(), String::new(), false);
    let arguments = call
        .get("args")
        .and_then(Value::as_array)
        .cloned()
        .unwrap_or_default();
    let share = |part: &Value| match part.get("weight").and_then(Value::as_integer) {
        None | Some(1) => format!("({value}) as _"),
        Some(_) => "0 as _".to_owned(),
    };
    for (index, argument) in arguments.iter().enumerate() {
        let mut keys = argument.as_table().unwrap().iter();
        let (kind, detail) = keys
            .find(|it| !["weight", "c_type"].contains(&it.0.as_str()))
            .unwrap();
        let named = detail.as_str().unwrap_or_default();
        let kind = match kind.as_str() {
            "out" => {
                body += &format!("*a{index} = {};", share(argument));
                format!("&mut {named}")
            }
            "fields" => {
                let mut members = String::new();
                for (place, field) in detail.as_array().unwrap().iter().enumerate() {
                    let count = field.get("count").and_then(Value::as_integer).unwrap_or(1);
                    members += &format!("[{}; {count}],", field["type"].as_str().unwrap());
                    body += &format!("a{index}.{place}[0] = {};", share(field));
                }
                body = format!(
                    "#[repr(C)] struct S({members}); let a{index} = unsafe {{ &mut *a{index}.cast::<S>() }}; {body}"
                );
                "*mut u8".to_owned()
            }
            "reading_ptr" => format!("&{named}"),
            "reading" | "duration" => named.to_owned(),
            "null" => "*mut u8".to_owned(),
            constant => constant.to_owned(),
        };
        has_out |= argument.get("out").or(argument.get("fields")).is_some();
        parameters.push(format!("a{index}: {kind}"));
    }
    let returns = call.get("returns").and_then(Value::as_str);
    let status = call.get("ok").and_then(Value::as_str) == Some("non-zero");
    body += &match returns {
        None => String::new(),
        Some("bool") => status.to_string(),
        Some(_) if has_out || call.contains_key("ok") => format!("{} as _", u8::from(status)),
        Some(_) => format!("({value}) as _"),
    };
    let (name, parameters) = (call["call"].as_str().unwrap(), parameters.join(", "));
    let returns = returns.unwrap_or("()");
    format!(
        "#[unsafe(no_mangle)] extern \"system\" fn {name}({parameters}) -> {returns} {{ {body} }}\n"
    )
}

#[derive(Default)]
struct Program {
    stand_ins: std::collections::BTreeMap<String, String>,
    checks: String,
}

impl Program {
    /// Whether the reader is a call, which then has a stand-in.
    fn provide(&mut self, reader: &Table, value: &str) -> bool {
        let name = reader.get("call").and_then(Value::as_str);
        name.map(|name| self.stand_ins.insert(name.into(), stand_in(reader, value)))
            .is_some()
    }

    /// It can't be opened, so the plain sleep serves. `timer.rs` runs one that can.
    fn refuse_timer(&mut self, timer: &Value) {
        let wait = timer["wait"].as_array().unwrap();
        for call in wait.iter().chain([&timer["open"], &timer["close"]]) {
            let name = call["call"].as_str().unwrap();
            let function =
                format!("#[unsafe(no_mangle)] extern \"system\" fn {name}() -> usize {{ 0 }}\n");
            self.stand_ins.insert(name.into(), function);
        }
    }

    /// The counter's rate as a fraction, unless it can't be read here.
    fn counter(&mut self, source: &Table) -> Option<(i128, i128)> {
        self.provide(source, "VALUE.get()").then_some(())?;
        match &source["hz"] {
            Value::Table(reader) => self
                .provide(reader, &MEASURED_HZ.to_string())
                .then(|| (MEASURED_HZ, integer(reader, "divide_by").unwrap_or(1))),
            Value::String(text) => {
                let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
                Some((numerator.parse().unwrap(), denominator.parse().unwrap()))
            }
            _ => Some((integer(source, "hz")?, 1)),
        }
    }

    fn tick(&mut self, tick: &Table) {
        let start = tick
            .get("start")
            .and_then(Value::as_array)
            .cloned()
            .unwrap_or_default();
        let startable = start
            .iter()
            .all(|step| self.provide(step.as_table().unwrap(), "0"));
        if let Some((numerator, denominator)) = self.counter(tick).filter(|_| startable) {
            let step = if tick.get("counts").and_then(Value::as_str) == Some("down") {
                -100
            } else {
                100
            };
            let nanos = 100 * 1_000_000_000 * denominator / numerator;
            self.checks += &format!(
                "VALUE.set(101); let mut time = dusk_time::Time::<Platform>::dynamic();
                 VALUE.set(101 + {step}); time.update();
                 assert_eq!(time.dynamic_delta().as_nanos(), {nanos});"
            );
        }
    }

    fn real(&mut self, real: &Table, zone: &Table) {
        let terms = zone
            .get("sum")
            .and_then(Value::as_array)
            .cloned()
            .unwrap_or_default();
        for term in terms {
            self.provide(term.as_table().unwrap(), "0");
        }
        let units = ZONE * integer(zone, "hz").unwrap_or(1)
            / integer(zone, "seconds_per_unit").unwrap_or(1);
        let base = if zone.contains_key("minus_reading") {
            "VALUE.get()"
        } else {
            "0"
        };
        let has_zone = self.provide(zone, &format!("{base} + {units}_i128"));
        let Some((numerator, denominator)) = self.counter(real) else {
            return;
        };
        let offset = integer(real, "epoch_offset").unwrap_or_else(|| {
            let midnight = format!("{}T00:00Z", real["epoch"].as_datetime().unwrap());
            midnight
                .parse::<jiff::Timestamp>()
                .unwrap()
                .as_second()
                .into()
        });
        let reading = ((UNIX_TIME - offset) * numerator + denominator - 1) / denominator;
        let shown = if real.contains_key("local") {
            "local_seconds"
        } else {
            "unix_seconds"
        };
        self.checks += &format!(
            "VALUE.set({reading}); let date = Platform.now().unwrap(); assert_eq!(date.{shown}(), {UNIX_TIME});"
        );
        if has_zone {
            self.checks += &format!("assert_eq!(date.zone_seconds(), Some({ZONE}));");
        }
    }
}

#[cfg(unix)]
#[test]
fn every_call_based_entry_runs_against_stand_ins_made_from_its_data() {
    let spec: Table = read("platforms.toml").parse().unwrap();
    let (platforms, folder) = (&spec["platform"], Folder::new());
    let mut names = Vec::new();
    for name in platforms.as_table().unwrap().keys() {
        let [tick, real, zone, sleep] =
            ["tick", "real", "zone", "sleep"].map(|it| source(platforms, name, it));
        if is_beyond_stand_ins(&platforms[name]) {
            continue;
        }
        let mut program = Program::default();
        program.tick(&tick);
        program.real(&real, &zone);
        if let Some(timer) = sleep.get("timer") {
            program.refuse_timer(timer);
        }
        if program.provide(&sleep, "0") && !tick.is_empty() {
            program.checks += "Platform.sleep(dusk_time::Span::from_secs(1));";
        }
        let has_assembly = [&tick, &real, &zone]
            .iter()
            .any(|it| it.contains_key("asm"));
        // An entry that names one system's clock doesn't build on another.
        let has_own_clock = tick.contains_key("posix") && !real.contains_key("call");
        if program.checks.is_empty() || has_assembly || has_own_clock {
            continue;
        }
        let dynamic = if tick.is_empty() { "" } else { "dynamic," };
        let stand_ins: String = program.stand_ins.into_values().collect();
        let main = format!(
            "#![allow(warnings)] use std::{{cell::Cell, ffi::*}}; use dusk_time::Clock; type time_t = c_long;
             dusk_time::dusk_platform!({name}, {dynamic} link = false);
             thread_local! {{ static VALUE: Cell<i128> = Cell::new(0); }}
             {stand_ins} fn main() {{ {} }}",
            program.checks
        );
        folder.write(format!("src/bin/entry_{name}.rs"), main);
        names.push(name.as_str());
    }
    folder.manifest(".", "every_entry", "2024", "");
    folder.run_cargo(&["build"]).succeeds();
    for name in &names {
        folder
            .run_cargo(&["run", "--bin", &format!("entry_{name}")])
            .succeeds();
    }
    for expected in [
        "linux",
        "psp",
        "windows",
        "web",
        "sdl3",
        "switch",
        "n64",
        "dreamcast",
        "nds",
        "ps3",
        "arduino",
    ] {
        assert!(names.contains(&expected), "{expected} was left out");
    }
}
