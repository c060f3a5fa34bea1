//! Generated Rust, linked against stand-ins for the SDKs.

mod consoles;
mod display;
mod every_entry;
mod in_parts;
mod inheritance;
mod machines;
#[cfg(target_os = "linux")]
mod posix;
mod readers;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod registers;
mod sdk;
mod signatures;
#[cfg(not(windows))]
mod timer;

use dusk_time::{ClockError, Epoch, Span, TickSource, Time};

/// The time that a platform measures between two readings of the stand-ins' counter.
fn between(clock: impl TickSource, first: u64, second: u64) -> Span {
    sdk::COUNTER.set(first);
    let mut time = Time::dynamic_with(clock);
    sdk::COUNTER.set(second);
    time.update();
    assert!(!time.clock_failed());
    time.dynamic_delta()
}

/// The date that a platform gives for a reading of the stand-ins' calendar clock.
fn date_at(clock: impl dusk_time::Clock, reading: u64) -> Result<Epoch, ClockError> {
    sdk::CALENDAR.set(reading);
    clock.now()
}

fn text(date: Result<Epoch, ClockError>) -> String {
    let date = date.unwrap();
    let zone = date
        .zone_seconds()
        .map_or("unknown".into(), |_| date.format("%z").to_string());
    format!(
        "{}.{:06} {zone}",
        date.format("%F %T"),
        date.subsec_nanos() / 1000
    )
}
