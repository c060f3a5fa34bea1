//! Whichever entry `auto` picks on Windows.

#![no_std]
#![no_main]

mod system;

use dusk_time::{Clock, SelfCheck, Span, dusk_platform};
use measure::Probe;
use system::Stdout;

#[cfg(not(feature = "windows7"))]
dusk_platform!(auto, dynamic);
#[cfg(feature = "windows7")]
dusk_platform!(windows7, dynamic);

fn short_sleep_nanos() -> u64 {
    let before = system::reference_nanos();
    Platform.sleep(Span::from_micros(300));
    system::reference_nanos() - before
}

#[unsafe(no_mangle)]
extern "system" fn start() -> ! {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut Stdout);
    probe.real_time_loop(out, system::reference_nanos);
    probe.date(out);
    let shortest = (0..100).map(|_| short_sleep_nanos()).min().unwrap_or(0);
    report::figure(out, Platform::NAME, "short_sleep_nanos", shortest);
    probe.self_check(out, SelfCheck::against_calendar(2));
    report::end(out);
    system::ExitProcess(0)
}
