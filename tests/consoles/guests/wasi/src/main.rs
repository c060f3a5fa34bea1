//! Whichever entry `auto` picks for WASI. `drivers/wasi.mjs` is the host.

#![no_std]
#![no_main]

use dusk_time::{SelfCheck, dusk_platform};
use measure::Probe;
use report::wasm_host::{log, reference_nanos};

dusk_platform!(auto, dynamic);

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut log());
    probe.real_time_loop(out, || reference_nanos());
    probe.date(out);
    probe.sleep(out);
    probe.self_check(out, SelfCheck::against_calendar(2));
    report::end(out);
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::panic(&mut log(), info);
    core::arch::wasm32::unreachable()
}
