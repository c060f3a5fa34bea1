//! One module for each kind of work.

mod build;
mod c_formatter;
mod calendar;
mod check;
mod consoles;
mod engine;
mod events;
mod format;
mod frame;
mod limiter;
mod pacer;

use crate::Result;
use crate::contest::Contender;
use crate::table::Line;

pub struct Row {
    pub name: &'static str,
    pub measure: fn() -> Result<Vec<Line>>,
}

pub const ROWS: &[Row] = &[
    row("frame", frame::measure),
    row("engine", engine::measure),
    row("calendar", calendar::measure),
    row("format", format::measure),
    row("hook-cost", consoles::hook_cost),
    row("events", events::measure),
    row("pacer", pacer::measure),
    row("limiter", limiter::measure),
    row("build", build::measure),
    row("check", check::measure),
    row("gba-budget", consoles::gba_budget),
    row("i686-frame", consoles::i686_frame),
    row("gba-calls", consoles::gba_calls),
    row("header-budget", consoles::header_budget),
];

const fn row(name: &'static str, measure: fn() -> Result<Vec<Line>>) -> Row {
    Row { name, measure }
}

/// Everything that callgrind may be asked to count.
pub fn contenders() -> impl Iterator<Item = &'static Contender> {
    let lists: [&[Contender]; _] = [
        &frame::ADVANCE,
        &frame::ADVANCE_AND_READ,
        &frame::PACED,
        &frame::BEVY_UNDER_VSYNC,
        &engine::UPDATE,
        &engine::ODD_UPDATE,
        &engine::EASING,
        &engine::FLOAT_EASING,
        &calendar::CONTENDERS,
        &format::CONTENDERS,
        &format::MEAN,
        &format::DISPLAY,
        &format::DISPLAY_MEAN,
        &format::STRFTIME_MEAN,
        &events::FEW,
        &events::MANY,
        &events::IDLE,
    ];
    lists.into_iter().flatten()
}
