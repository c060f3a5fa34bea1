//! The PSP's calendar clock alone, then whichever entry `auto` picks, then a replay.

#![no_std]
#![no_main]

mod report_file;

use core::hint::black_box;

use dusk_time::replay::Player;
use dusk_time::{SelfCheck, dusk_platform, hz};
use dusk_time_fixtures::recorded::building_blocks::{self as scenario, RECORDING};
use measure::Probe;
use report_file::ReportFile;

psp::module!("dusk-time", 1, 0);

dusk_platform!(auto, dynamic);
// Without `dynamic`, this entry needs no SDL.
dusk_platform!(psp, name = CalendarOnly);

const FRAMES: u32 = 60;

fn psp_main() {
    let out = &mut ReportFile::create();
    let video = hz!(60_000 / 1001);

    let probe = Probe::new(CalendarOnly::NAME, CalendarOnly);
    probe.date(out);
    probe.calendar_rate(out, FRAMES, wait_for_vblank);
    probe.self_check(
        out,
        SelfCheck::against_frames(video, FRAMES, &mut wait_for_vblank),
    );

    let probe = Probe::new(Platform::NAME, Platform);
    probe.date(out);
    probe.calendar_rate(out, FRAMES, wait_for_vblank);
    probe.frame_loop(out, FRAMES, wait_for_vblank);
    probe.self_check(
        out,
        SelfCheck::against_frames(video, FRAMES, &mut wait_for_vblank),
    );

    // This takes every part of the loop through the compiler's MIPS back end.
    let player = Player::open(black_box(RECORDING)).expect("the recording is whole");
    report::figure(out, "replay", "digest", scenario::run(&player));
    report::figure(out, "replay", "recorded_digest", scenario::DIGEST);

    report::end(out);
}

fn wait_for_vblank() {
    // SAFETY: the call only blocks this thread.
    unsafe { psp::sys::sceDisplayWaitVblankStart() };
}
