//! The PSP's calendar clock alone, then whichever entry `auto` picks.

#![no_std]
#![no_main]

mod report_file;

use dusk_time::{SelfCheck, dusk_platform, hz};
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

    report::end(out);
}

fn wait_for_vblank() {
    // SAFETY: the call only blocks this thread.
    unsafe { psp::sys::sceDisplayWaitVblankStart() };
}
