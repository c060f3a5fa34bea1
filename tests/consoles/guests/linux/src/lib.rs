//! What the Linux programs share.

use std::time::Instant;

use dusk_time::{SelfCheck, TickSource};
use measure::Probe;

/// Measures an entry, and prints the report.
pub fn run(entry: &'static str, clock: impl TickSource + Copy) {
    let (probe, mut out) = (Probe::new(entry, clock), String::new());
    let start = Instant::now();
    probe.real_time_loop(&mut out, || start.elapsed().as_nanos() as u64);
    probe.date(&mut out);
    probe.sleep(&mut out);
    probe.self_check(&mut out, SelfCheck::against_calendar(2));
    report::end(&mut out);
    print!("{out}");
}
