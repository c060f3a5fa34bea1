//! Whichever entry `auto` picks for WASI. `drivers/wasi.mjs` is the host.

#![no_std]
#![no_main]

use dusk_time::{SelfCheck, dusk_platform};
use measure::Probe;
use report::Lines;

dusk_platform!(auto, dynamic);

#[link(wasm_import_module = "harness")]
unsafe extern "C" {
    /// The host only reads the text, and checks its bounds.
    safe fn print_line(text: *const u8, length: usize);
    safe fn reference_nanos() -> u64;
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut log());
    probe.real_time_loop(out, || reference_nanos());
    probe.date(out);
    probe.sleep(out);
    probe.self_check(out, SelfCheck::against_calendar(2));
    report::end(out);
}

fn log() -> Lines {
    Lines::new(|line| print_line(line.as_ptr(), line.len() - 1))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::panic(&mut log(), info);
    core::arch::wasm32::unreachable()
}
