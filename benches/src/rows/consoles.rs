//! The rows that need cross compilers and an emulator, which the console harness measures.

use std::process::Command;

use crate::table::{Figure, Line, Verdict};
use crate::{Result, process, workspace};

pub fn hook_cost() -> Result<Vec<Line>> {
    lines_of("hook-cost", |findings| {
        let hooks = findings.strip_prefix("in instructions; ")?.split("; ");
        hooks.map(hook_line).collect()
    })
}

/// Reads `MIPS psp: 7 generated, 7 by hand`.
fn hook_line(finding: &str) -> Option<Line> {
    let work = format!("Hook, {}", finding.split_once(':')?.0);
    let ours = Figure::new(number_before(finding, " generated")?, 0);
    let by_hand = Figure::new(number_before(finding, " by hand")?, 0);
    let line = Line::ratio(&work, "instructions", ours, "by hand", by_hand, Some(1.0));
    Some(line)
}

pub fn gba_budget() -> Result<Vec<Line>> {
    lines_of("gba-budget", gba_lines)
}

pub fn i686_frame() -> Result<Vec<Line>> {
    lines_of("i686-frame", |findings| figures("i686", findings))
}

pub fn gba_calls() -> Result<Vec<Line>> {
    lines_of("gba-calls", gba_lines)
}

pub fn header_budget() -> Result<Vec<Line>> {
    lines_of("header-budget", gba_lines)
}

fn gba_lines(findings: &str) -> Option<Vec<Line>> {
    figures("GBA", findings)
}

/// Reads findings such as `code: 1864 of 2048 bytes`, or `worst: 551 cycles`, and prints the others.
fn figures(machine: &str, findings: &str) -> Option<Vec<Line>> {
    let line = |finding: &str| {
        let (work, figures) = finding.rsplit_once(": ")?;
        let (ours, most, unit) = match figures.split(' ').collect::<Vec<_>>()[..] {
            [ours, "of", most, unit] => (ours, Some(most.parse().ok()?), unit),
            [ours, unit] => (ours, None, unit),
            _ => return None,
        };
        let unit = ["bytes", "cycles", "instructions"]
            .into_iter()
            .find(|it| *it == unit)?;
        let ours = Figure::new(ours.parse().ok()?, 0);
        Some(Line::alone(&format!("{machine}, {work}"), unit, ours, most))
    };
    let lines = findings.split("; ").filter_map(|finding| {
        line(finding).or_else(|| {
            eprintln!("{finding}");
            None
        })
    });
    Some(lines.collect::<Vec<_>>()).filter(|lines| !lines.is_empty())
}

/// Runs a check, which prints `NAME VERDICT [PROOF] FINDINGS`.
fn lines_of(check: &str, read: fn(&str) -> Option<Vec<Line>>) -> Result<Vec<Line>> {
    let harness = workspace::root().join("tests/consoles/run");
    let output = process::output(Command::new(harness).arg(check))?;
    let report = String::from_utf8(output.stdout)?;
    match report.trim().splitn(3, ' ').collect::<Vec<_>>()[..] {
        [_, "ok", rest] => {
            let lines = rest
                .split_once("] ")
                .and_then(|(_, findings)| read(findings));
            Ok(lines.ok_or_else(|| format!("can't read the figures in: {report}"))?)
        }
        [_, "skipped", _] => {
            eprint!("{report}");
            Ok(vec![Line {
                work: check.to_owned(),
                verdict: Verdict::Skipped,
                ..Line::default()
            }])
        }
        _ => Err((report + &String::from_utf8_lossy(&output.stderr)).into()),
    }
}

fn number_before(text: &str, marker: &str) -> Option<f64> {
    text.split_once(marker)?.0.rsplit(' ').next()?.parse().ok()
}
