//! The Game Boy Advance's chained timers, for longer than they take to wrap.

#![no_std]
#![no_main]

use dusk_time::{SelfCheck, dusk_platform, hz};
use gba_guest::wait_for_vblank;
use measure::Probe;

dusk_platform!(gba, dynamic);

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (probe, out) = (Probe::new(Platform::NAME, Platform), &mut gba_guest::log());
    let video = hz!(16_777_216 / 280_896);
    probe.self_check(
        out,
        SelfCheck::against_frames(video, 120, &mut wait_for_vblank),
    );
    probe.readings(out, "counter", probe.raw_ticks().take(200_000));
    probe.frame_loop(out, 15_400, wait_for_vblank);
    report::end(out);
    gba_guest::idle()
}
