//! Figures that don't depend on what else the machine is doing.

use std::process::Command;

use crate::{Result, process, workspace};

/// The instructions that a command runs: all of them, or those under the functions that match.
pub fn instructions(command: &Command, functions: Option<&str>) -> Result<u64> {
    let mut valgrind = tool("callgrind")?;
    valgrind.args(functions.map(|pattern| format!("--toggle-collect={pattern}")));
    figure_after("Collected :", valgrind, command)
}

/// The most bytes that a command has allocated at once.
pub fn peak_heap(command: &Command) -> Result<u64> {
    figure_after("At t-gmax:", tool("dhat")?, command)
}

fn tool(name: &str) -> Result<Command> {
    let profile = workspace::scratch("profiles")?.join(format!("{name}.out"));
    let mut valgrind = Command::new("valgrind");
    valgrind.arg(format!("--tool={name}"));
    valgrind.arg(format!("--{name}-out-file={}", profile.display()));
    Ok(valgrind)
}

fn figure_after(label: &str, mut valgrind: Command, command: &Command) -> Result<u64> {
    valgrind.arg(command.get_program()).args(command.get_args());
    let log = process::succeed(&mut valgrind)?;
    let figure = log
        .split_once(label)
        .and_then(|(_, rest)| rest.split_whitespace().next())
        .and_then(|digits| digits.replace(',', "").parse().ok());
    // Zero would meet any goal, and means that nothing was measured.
    let figure = figure.filter(|&figure| figure > 0);
    Ok(figure.ok_or_else(|| format!("valgrind counted nothing:\n{log}"))?)
}
