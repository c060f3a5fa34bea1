//! `dusk-time verify`, against headers that are written here.

mod calls;
mod compiler;
mod names;
mod property;
mod tables;
mod targets;
mod values;

use std::process::Command;

use serde_json::Value;

use crate::common::{Folder, skip};

/// Needs no C library, which a cross compiler may lack.
pub const TYPES: &str = "typedef __UINT8_TYPE__ uint8_t; typedef __UINT16_TYPE__ uint16_t;
    typedef __UINT32_TYPE__ uint32_t; typedef __UINT64_TYPE__ uint64_t;
    typedef __INT32_TYPE__ int32_t; typedef __INT64_TYPE__ int64_t;\n";

const RETURNS_U32: &str = "call = 'f'\nreturns = 'u32'";
const OUT_U32: &str = "call = 'f'\nargs = [{ out = 'u32' }]";
const OUT_U64: &str = "call = 'f'\nargs = [{ out = 'u64' }]";
const TWO_FIELDS: &str = "call = 'f'\nargs = [{ fields = [
    { type = 'u32', weight = 1000 },
    { type = 'u16', weight = 1 },\n] }]";

pub fn have(cc: &str) -> bool {
    let program = cc.split(' ').next().unwrap();
    let is_there = Command::new(program).arg("--version").output().is_ok();
    if !is_there {
        skip(&format!("{program} is not installed"));
    }
    is_there
}

fn project(header: &str, spec: &str) -> Folder {
    let folder = Folder::new();
    folder
        .write("platforms.toml", spec)
        .write("sdk.h", format!("{TYPES}{header}\n"));
    folder
}

/// The reader's keys start on line 4.
fn tick(reader: &str) -> String {
    format!("[platform.box.tick]\nhz = 1000\nheader = 'sdk.h'\n{reader}\n")
}

fn report(folder: &Folder, cc: &str) -> (i32, Value) {
    let outcome = folder.dusk_time(&["verify", "box", "--json", "--cc", cc]);
    let report = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    (outcome.code.unwrap(), report)
}

/// What `verify` must say of a reader. Only the first confirms it.
#[derive(Clone, Copy, Debug)]
enum Verdict<'a> {
    Agrees,
    /// The one diagnostic is on this line of the reader's keys, and has these words.
    Error(usize, &'a str),
    Warning(usize, &'a str),
    Unchecked(&'a str),
}

/// Declarations, a reader's keys, and the verdict.
type Case<'a> = (&'a str, &'a str, Verdict<'a>);

/// Puts a case's number after each of the names that the cases share.
fn numbered(text: &str, number: usize) -> String {
    let is_break = |it: char| !it.is_alphanumeric() && it != '_';
    let pieces = text.split_inclusive(is_break).map(|piece| {
        let word = piece.trim_end_matches(is_break);
        match ["f", "g", "s", "A", "T"].contains(&word) {
            true => format!("{word}_{number}_{}", &piece[word.len()..]),
            false => piece.to_owned(),
        }
    });
    pieces.collect()
}

/// Checks all of the cases in one run, as the terms of one zone.
#[track_caller]
fn judge(cc: &str, cases: &[Case]) {
    judge_with(cc, "", cases);
}

/// `keys` are those of the zone itself.
#[track_caller]
fn judge_with(cc: &str, keys: &str, cases: &[Case]) {
    let mut spec =
        format!("[platform.box]\nreal.posix = 'CLOCK_REALTIME'\n[platform.box.zone]\n{keys}\n");
    let (mut header, mut lines) = (String::new(), Vec::new());
    for (number, (declarations, reader, _)) in cases.iter().enumerate() {
        header += &(numbered(declarations, number) + "\n");
        spec += "[[platform.box.zone.sum]]\nheader = 'sdk.h'\n";
        let before = spec.lines().count();
        spec += &(numbered(reader, number) + "\n");
        lines.push(before..spec.lines().count());
    }
    let (code, report) = report(&project(&header, &spec), cc);
    let list = |key: &str| report[key].as_array().unwrap().iter();
    for (number, (&(declarations, _, verdict), lines)) in cases.iter().zip(lines).enumerate() {
        let own = |key| {
            let texts = list(key).map(|it| it.as_str().unwrap());
            Vec::from_iter(texts.filter(|it| it.contains(&format!("_{number}_"))))
        };
        let line = |it: &Value| it["line"].as_u64().unwrap() as usize - 1;
        let diagnostics =
            Vec::from_iter(list("diagnostics").filter(|it| lines.contains(&line(it))));
        let says = |severity: &str, at: usize, words: &str| {
            matches!(diagnostics[..], [only] if only["severity"] == severity
                && line(only) + 1 == lines.start + at
                && text(only).contains(&numbered(words, number)))
        };
        let (agreed, unchecked) = (own("agreed"), own("unchecked"));
        let is_right = match verdict {
            Verdict::Agrees => diagnostics.is_empty() && unchecked.is_empty(),
            Verdict::Error(at, words) => says("error", at, words),
            Verdict::Warning(at, words) => says("warning", at, words),
            Verdict::Unchecked(words) => {
                diagnostics.is_empty() && unchecked.concat().contains(&numbered(words, number))
            }
        };
        assert!(
            is_right && agreed.is_empty() != matches!(verdict, Verdict::Agrees),
            "{cc}: {declarations}\n{verdict:?}, but {agreed:?} {unchecked:?} {diagnostics:#?}\n{}",
            report["diagnostics"][0]
        );
    }
    let has_error = cases.iter().any(|it| matches!(it.2, Verdict::Error(..)));
    assert_eq!(code, i32::from(has_error));
}

fn text(diagnostic: &Value) -> String {
    let parts = ["message", "help"].map(|key| diagnostic[key].as_str().unwrap());
    parts.join(" ")
}
