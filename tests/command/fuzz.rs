//! Seeded fuzzing of the checker. `PROPTEST_CASES` makes a longer run.

use dusk_time_codegen::{COptions, RustOptions, Spec, c, check, rust};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::{Folder, Outcome};
use crate::properties::seeded;

const SEEDS: [&str; 3] = [
    include_str!("../../platforms.toml"),
    include_str!("../stand_ins/readers.toml"),
    crate::MYBOX,
];

/// Values at the edges of what keys take, and beyond them.
const SPLINTERS: &[&str] = &[
    "0",
    "-1",
    "0x7FFF_FFFF_FFFF_FFFF",
    "18446744073709551615",
    "1e400",
    "nan",
    "false",
    "true",
    "[]",
    "{}",
    "[[]]",
    "[{}]",
    "''",
    "'f64'",
    "'bool'",
    "'{'",
    "'é'",
    "12:00:00",
    "0000-01-01",
    "\"",
    "[",
    "}",
    "\n",
    "\r",
    "\u{FEFF}",
    "箱",
    ".",
    ",",
    "=",
    "\\",
    "\t",
    "\u{301}",
    "#",
];

/// A few entries of a good spec, with values replaced, lines lost or moved, and text spliced in.
fn damaged_spec() -> impl Strategy<Value = String> {
    let edit = (any::<[Index; 2]>(), 0..6_u8, select(SPLINTERS));
    let parts = (
        select(&SEEDS[..]),
        any::<Index>(),
        prop::collection::vec(edit, 1..5),
    );
    parts.prop_map(|(seed, start, edits)| {
        let tables: Vec<_> = seed
            .split("\n[")
            .skip(1)
            .map(|it| format!("[{it}\n"))
            .collect();
        let chosen: String = tables
            .into_iter()
            .cycle()
            .skip(start.index(80))
            .take(4)
            .collect();
        let mut lines: Vec<_> = chosen.lines().map(str::to_owned).collect();
        for ([here, there], kind, splinter) in edits {
            let other = there.get(&lines).clone();
            let line = here.get_mut(&mut lines);
            match (kind, line.rsplit_once(" = ")) {
                (0..=2, Some((key, rest))) => {
                    let closing = rest.trim_start_matches(|it| !" }],".contains(it));
                    *line = format!("{key} = {splinter}{closing}");
                }
                (3, _) => line.clear(),
                (4, _) => *line = other,
                _ => {
                    let at = line
                        .char_indices()
                        .nth(there.index(40))
                        .map_or(0, |it| it.0);
                    line.insert_str(at, splinter);
                }
            }
        }
        lines.join("\n")
    })
}

const INTEGERS: &[&str] = &[
    "u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "c_int", "c_uint", "c_long", "c_ulong",
    "time_t",
];

fn number_type() -> impl Strategy<Value = &'static str> {
    prop_oneof![6 => select(INTEGERS), 1 => Just("f64")]
}

fn constants() -> impl Strategy<Value = String> {
    let all = &[
        "{ i64 = -9223372036854775808 },",
        "{ u64 = 18446744073709551615 },",
        "{ i32 = -2147483648 },",
        "{ f64 = -1e300 },",
        "{ f64 = 3 },",
        "{ bool = true },",
        "{ null = true },",
        "{ c_ulong = 4294967295 },",
        "{ u8 = 255 },",
        "{ time_t = -1 },",
    ][..];
    prop::collection::vec(select(all), 0..3).prop_map(|each| each.concat())
}

/// The keys of a reader. Function names include those of generated locals and helpers.
fn reader(extra: BoxedStrategy<String>) -> impl Strategy<Value = String> {
    let names = &[
        "Read",
        "reading",
        "returned",
        "date",
        "now",
        "zone",
        "value",
        "status",
        "result",
        "rate",
        "ticks",
        "sdk",
        "None",
        "u64",
        "_x",
        "seconds",
        "high",
        "out",
        "timeUpdate",
        "class",
    ][..];
    let weight = || select(&["1", "0", "1000", "-60", "9223372036854775807"][..]);
    let status = || {
        select(
            &[
                "",
                "returns = 'bool', ok = 'zero',",
                "returns = 'c_long', ok = 'non-negative',",
                "returns = 'u8', ok = 'always',",
            ][..],
        )
    };
    let result = prop_oneof![
        (
            number_type(),
            select(&["", "failure = -1,", "failure = 0,"][..])
        )
            .prop_map(|(kind, failure)| (String::new(), format!("returns = '{kind}', {failure}"))),
        (number_type(), status())
            .prop_map(|(kind, status)| (format!("{{ out = '{kind}' }}"), status.into())),
        (
            select(INTEGERS),
            weight(),
            select(INTEGERS),
            weight(),
            status()
        )
            .prop_map(|(a, x, b, y, status)| {
                let fields = format!(
                    "[{{ type = 'u8', count = 3, weight = 0 }}, {{ type = '{b}', weight = {y} }}]"
                );
                (
                    format!("{{ out = '{a}', weight = {x} }}, {{ fields = {fields} }}"),
                    status.into(),
                )
            }),
    ];
    let call = (select(names), constants(), extra, result).prop_map(
        |(name, constants, extra, (outs, rest))| {
            format!("call = '{name}', args = [{constants} {extra} {outs}], {rest}")
        },
    );
    let register = (select(&INTEGERS[..8]), select(&["", ", bits = 7"][..]))
        .prop_map(|(kind, bits)| format!("{{ address = 0x1000, type = '{kind}'{bits} }},"));
    let registers = prop::collection::vec(register, 1..4)
        .prop_map(|it| format!("registers = [{}],", it.concat()));
    prop_oneof![4 => call, 1 => registers]
}

/// An entry made of parts that are each legal, though not always together.
fn plausible_spec() -> impl Strategy<Value = String> {
    let plain = || reader(Just(String::new()).boxed());
    let hz = || {
        let fixed = select(&["1", "10_000_000_000", "'1/1000000'", "'9999999999/999998'"][..]);
        prop_oneof![3 => fixed.prop_map(String::from), 1 => plain().prop_map(|it| format!("{{ {it} divide_by = 4 }}"))]
    };
    let start = "start = [{ call = 'Start', args = [{ null = true }] }, { address = 8, type = 'i16', value = -1 }],";
    let tick = (
        plain(),
        hz(),
        select(vec!["", "bits = 1,", "counts = 'down',", start]),
    );
    let real = (
        plain(),
        hz(),
        select(
            &[
                "epoch = 0001-01-01",
                "epoch_offset = 1000000000000, local = true",
            ][..],
        ),
    );
    let reading = (select(&["reading", "reading_ptr"][..]), number_type())
        .prop_map(|(kind, scalar)| format!("{{ {kind} = '{scalar}' }},"));
    let unit = select(
        &[
            "",
            "seconds_per_unit = -86400",
            "minus_reading = true, hz = 10000000000",
        ][..],
    );
    let term = (
        reader(prop_oneof![Just(String::new()), reading].boxed()),
        unit,
    );
    let terms = prop::collection::vec(
        term.prop_map(|(reader, unit)| format!("{{ {reader} {unit} }},")),
        1..3,
    );
    (tick, real, terms, number_type()).prop_map(|(tick, real, terms, duration)| {
        format!(
            "[platform.fuzzed]\ntick = {{ {} hz = {}, {} }}\nreal = {{ {} hz = {}, {} }}\nzone.sum = [{}]\n\
             sleep = {{ call = 'Sleep', args = [{{ duration = '{duration}' }}], hz = 1 }}\n",
            tick.0, tick.1, tick.2, real.0, real.1, real.2, terms.concat()
        )
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_spec_panics_and_every_error_shows_its_line(text in prop_oneof![damaged_spec(), plausible_spec(), "\\PC*"]) {
        let spec = Spec::text("fuzzed.toml", &text);
        match check(&spec) {
            Ok(_) => prop_assert!(rust(&spec, "auto", &RustOptions::default()).is_ok()),
            Err(errors) => {
                let report = errors.to_string();
                prop_assert!(report.contains("--> fuzzed.toml:") && report.contains("help: "), "{report}");
            }
        }
    }
}

#[test]
fn a_sample_of_accepted_specs_compiles_as_rust_and_as_c() {
    let mut runner = TestRunner::new(seeded());
    let wanted = runner.config().cases as usize / 4;
    let generated =
        std::iter::repeat_with(|| plausible_spec().new_tree(&mut runner).unwrap().current());
    let accepted = generated
        .take(wanted * 50)
        .filter(|text| check(&Spec::text("", text)).is_ok());
    let accepted: Vec<_> = accepted.take(wanted).collect();
    assert_eq!(accepted.len(), wanted);

    let folder = Folder::new();
    let mut library = "#![no_std]\n#![deny(warnings)]\n".to_owned();
    for (index, text) in accepted.iter().enumerate() {
        library += &format!(
            "dusk_time::dusk_platform!(fuzzed, dynamic, name = P{index}, toml = r\"{text}\");\n"
        );
        for file in c(&Spec::text("", text), "fuzzed", &COptions::default()).unwrap() {
            folder.write(&file.path, &file.text);
        }
        let flags = "-std=c99 -Wall -Wextra -Wpedantic -Wconversion -Werror -fsyntax-only -DDUSK_TIME_DYNAMIC";
        let mut compiler = folder.command("cc");
        let outcome = Outcome::of(
            compiler
                .args(flags.split(' '))
                .args(["-Iduskfuzzed", "duskfuzzed/time/timefuzzed.c"]),
        );
        assert_eq!(outcome.code, Some(0), "{text}{}", outcome.stderr);
    }
    folder
        .manifest(".", "fuzzed", "2024", "")
        .write("src/lib.rs", library);
    folder.run_cargo(&["build"]).succeeds();
}
