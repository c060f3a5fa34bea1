//! Seeded fuzzing of the checker. `PROPTEST_CASES` makes a longer run.

use dusk_time_codegen::{COptions, RustOptions, Spec, c, check, rust};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::plausible::{RUST_ITEMS, plausible_spec};
use crate::common::{Folder, Outcome};
use dusk_time_fixtures::seeded;

const SEEDS: [&str; 6] = [
    include_str!("golden/spec.toml"),
    include_str!("../c_back_end/specs/machine.toml"),
    include_str!("../c_back_end/specs/awkward_readers.toml"),
    include_str!("../../platforms.toml"),
    include_str!("../stand_ins/readers.toml"),
    super::MYBOX,
];

const KEYS_OF_READERS: &str = "call registers variable table rust points_to return_weight is bcd \
    choose constant when set once settle utc_offset one_unit struct";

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
    "'f32'",
    "'busy'",
    "'crate::x'",
    "63",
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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    #[ignore = "slow: CI runs it"]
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
#[ignore = "slow: CI runs it"]
fn a_sample_of_accepted_specs_compiles_as_rust_and_as_c() {
    let mut runner = TestRunner::new(seeded());
    let wanted = runner.config().cases as usize / 4;
    let generated =
        std::iter::repeat_with(|| plausible_spec().new_tree(&mut runner).unwrap().current());
    let accepted = generated
        .take(wanted * 200)
        .filter(|text| check(&Spec::text("", text)).is_ok());
    let accepted: Vec<_> = accepted.take(wanted).collect();
    assert_eq!(accepted.len(), wanted);

    for key in KEYS_OF_READERS.split(' ') {
        let is_used = |text: &String| text.contains(&format!(" {key} = "));
        assert!(accepted.iter().any(is_used), "no sample has `{key}`");
    }

    let folder = Folder::new();
    let mut library = "#![no_std]\n#![deny(warnings)]\n".to_owned() + RUST_ITEMS;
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

        let header = folder.write("fuzzed.toml", text).dusk_time(&[
            "header",
            "fuzzed",
            "--spec",
            "fuzzed.toml",
        ]);
        folder.write("header.c", header.succeeds());
        let mut compiler = folder.command("cc");
        let outcome = Outcome::of(
            compiler
                .args(flags.split(' '))
                .args(["-DDUSK_TIME_IMPLEMENTATION", "header.c"]),
        );
        assert_eq!(outcome.code, Some(0), "{text}{}", outcome.stderr);
    }
    folder
        .manifest(".", "fuzzed", "2024", "")
        .write("src/lib.rs", library);
    folder.run_cargo(&["build"]).succeeds();
}
