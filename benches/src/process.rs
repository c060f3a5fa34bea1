//! Runs other programs, and reads the CPU time used.

use std::process::{Command, Output};
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;

use crate::Result;

/// Runs a command to its end, however that is.
pub fn output(command: &mut Command) -> Result<Output> {
    let program = command.get_program().display().to_string();
    let output = command.output();
    Ok(output.map_err(|error| format!("can't run {program}: {error}"))?)
}

/// Runs a command that must succeed, and returns its standard error.
pub fn succeed(command: &mut Command) -> Result<String> {
    let output = output(command)?;
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    if !output.status.success() {
        return Err(format!("{command:?} failed:\n{messages}").into());
    }
    Ok(messages)
}

/// User and system time of all the child processes that have ended, with their own children's.
pub fn cpu_time_of_children() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(micros.try_into()?))
}

pub fn cpu_time_of_this_thread() -> Result<Duration> {
    Ok(ClockId::CLOCK_THREAD_CPUTIME_ID.now()?.into())
}
