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
    lines_of("gba-budget", |findings| {
        let line = |work, unit, ours: f64, most: Option<f64>| Line {
            work: format!("GBA, {work}"),
            unit,
            ours: ours.to_string(),
            goal: most.map_or_else(String::new, |most| format!("≤ {most}")),
            verdict: most.map_or(Verdict::NoGoal, |most| Verdict::of(ours <= most)),
            ..Line::default()
        };
        let [code, state, routines, cycles] = findings.splitn(4, "; ").collect::<Vec<_>>()[..]
        else {
            return None;
        };
        // Had the harness found one, it would have failed.
        let absent = routines.strip_prefix("no ")?.strip_suffix(" routine")?;
        let routines = format!("routines for {absent}");
        let (code, state) = (number_before(code, " of")?, number_before(state, " of")?);
        let mean = number_before(cycles, " cycles a frame")?;
        let worst = number_before(cycles, ") as Thumb")?;
        let slow = number_before(cycles, " with the 4/2")?;
        Some(vec![
            line("code", "bytes", code, Some(2048.0)),
            line("state", "bytes", state, Some(128.0)),
            line(&routines, "linked", 0.0, Some(0.0)),
            line("mean frame, 3/1 wait states", "cycles", mean, Some(699.0)),
            line("worst frame, 3/1 wait states", "cycles", worst, None),
            line("mean frame, 4/2 wait states", "cycles", slow, Some(699.0)),
        ])
    })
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
