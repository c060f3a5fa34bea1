//! Reads the time and each share, to show that this links no floating point. It is never run.

#![no_std]
#![no_main]

use core::hint::black_box;

use dusk_time::{LocalTimeline, Span, Stepper, Timer, hz};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    black_box(black_box(gba_guest::game::start()).alpha_q16());
    black_box(black_box(gba_guest::game::start()).time());
    black_box(black_box(gba_guest::game::start()).alpha());
    black_box(black_box(Stepper::new(hz!(60))).alpha_q16());
    black_box(black_box(Timer::every(hz!(2))).progress_q16());
    if let Ok(clip) = black_box(LocalTimeline::once(Span::from_secs(1))) {
        black_box(clip.progress_q16());
    }
    gba_guest::idle()
}
