//! How `dusk-time check` grows with the spec.

use std::fs;
use std::process::Command;
use std::time::Instant;

use crate::table::{Figure, Line};
use crate::{Result, process, valgrind, workspace};

const TIMED_ROUNDS: usize = 21;

pub fn measure() -> Result<Vec<Line>> {
    let mut commands = [check_command(2000)?, check_command(200)?];
    let mut millis = [Vec::new(), Vec::new()];
    for _ in 0..TIMED_ROUNDS {
        for (command, millis) in commands.iter_mut().zip(&mut millis) {
            let start = Instant::now();
            process::succeed(command)?;
            millis.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    let millions = |count: fn(&Command) -> Result<u64>| -> Result<[Figure; 2]> {
        let counts = [count(&commands[0])?, count(&commands[1])?];
        Ok(counts.map(|count| Figure::new(count as f64 / 1e6, 1)))
    };
    let line = |unit, [large, small]: [Figure; 2]| {
        let work = "Check 2,000 entries";
        Line::ratio(work, unit, large, "200 entries", small, None)
    };
    let instructions = millions(|command| valgrind::instructions(command, None))?;
    Ok(vec![
        line("million instructions", instructions),
        line("ms", millis.map(|rounds| Figure::of_repeats(rounds, 1))),
        line("MB of heap", millions(valgrind::peak_heap)?),
    ])
}

fn check_command(entries: usize) -> Result<Command> {
    let spec = workspace::scratch("check")?.join(format!("{entries}.toml"));
    fs::write(&spec, (0..entries).map(entry).collect::<String>())?;
    let mut command = Command::new(workspace::dusk_time_command()?);
    command.arg("check").arg(spec);
    Ok(command)
}

/// In turn: a whole entry, its child, its grandchild, and a child of a built-in entry.
fn entry(number: usize) -> String {
    let (name, hertz) = (format!("platform.box{number}"), 1000 + number);
    match number % 4 {
        0 => format!(
            r#"
[{name}]
title = "Box {number}"

[{name}.tick]
call = "Box{number}Ticks"
returns = "u32"
hz = {hertz}
header = "box{number}/timer.h"

[{name}.real]
call = "Box{number}Clock"
args = [{{ i32 = 0 }}, {{ out = "u64" }}]
returns = "i32"
ok = "zero"
hz = 1_000_000
epoch = 2000-01-01

[{name}.zone]
call = "Box{number}Zone"
returns = "i32"
seconds_per_unit = -60
"#
        ),
        1 | 2 => format!(
            "[{name}]\nextends = \"box{}\"\ntick.hz = {hertz}\n",
            number - 1
        ),
        _ => format!("[{name}]\nextends = \"psp\"\ntick.hz = {hertz}\n"),
    }
}
