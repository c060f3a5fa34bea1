//! Whichever entry `auto` picks on Windows.

#![no_std]
#![no_main]

mod system;

use dusk_time::{SelfCheck, dusk_platform};
use measure::Probe;
use system::Stdout;

#[cfg(not(feature = "windows7"))]
dusk_platform!(auto, dynamic);
#[cfg(feature = "windows7")]
dusk_platform!(windows7, dynamic);

#[unsafe(no_mangle)]
extern "system" fn start() -> ! {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut Stdout);
    probe.real_time_loop(out, system::reference_nanos);
    probe.date(out);
    probe.self_check(out, SelfCheck::against_calendar(2));
    report::end(out);
    system::ExitProcess(0)
}
