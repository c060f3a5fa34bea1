//! The DS's chained timers, for longer than they take to wrap.

#![no_std]
#![no_main]

mod machine;

use dusk_time::{SelfCheck, dusk_platform, hz};
use machine::wait_for_vblank;
use measure::Probe;

// The date comes from the SDK's C library, which this program lacks.
dusk_platform!(
    nds,
    dynamic,
    toml = r#"
        [platform.nds]
        extends = "nds"
        real = false
    "#
);

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut machine::log());
    let video = hz!(33_513_982 / 560_190);
    probe.self_check(
        out,
        SelfCheck::against_frames(video, 120, &mut wait_for_vblank),
    );
    probe.readings(out, "counter", probe.raw_ticks().take(1_000_000));
    probe.frame_loop(out, 7_700, wait_for_vblank);
    report::end(out);
    machine::idle()
}
