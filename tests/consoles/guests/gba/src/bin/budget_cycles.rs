//! Counts the cycles of the game's time code in each frame.

#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use gba_guest::{game, wait_for_vblank};

const WAIT_STATES: *mut u16 = 0x0400_0204 as _;
const TIMER_0_COUNT: *const u16 = 0x0400_0100 as _;
const TIMER_0_CONTROL: *mut u16 = 0x0400_0102 as _;

/// Enough to include frames with two steps, which come every 3.7 s.
const FRAMES: u32 = 1000;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let out = &mut gba_guest::log();
    // SAFETY: nothing else uses timer 0. This makes it count every cycle.
    unsafe { TIMER_0_CONTROL.write_volatile(0x80) };
    measure(out, "boot_wait_states");
    // SAFETY: 3/1 with prefetch is the setting of commercial cartridges.
    unsafe { WAIT_STATES.write_volatile(0x4317) };
    measure(out, "usual_wait_states");
    report::end(out);
    gba_guest::idle()
}

/// The figures include the call, and one reading of the timer.
fn measure(out: &mut impl Write, setting: &str) {
    // SAFETY: reading a timer has no side effect.
    let cycle = || unsafe { TIMER_0_COUNT.read_volatile() };
    let (mut steps, mut total, mut worst) = (0, 0, 0);
    wait_for_vblank();
    let mut time = game::start();
    for _ in 0..FRAMES {
        wait_for_vblank();
        let time = black_box(&mut time);
        let before = cycle();
        let due = game::begin_frame(time);
        let cycles = u32::from(cycle().wrapping_sub(before));
        steps += due;
        total += cycles;
        worst = worst.max(cycles);
    }
    report::figure(out, setting, "frames", FRAMES);
    report::figure(out, setting, "steps", steps);
    report::figure(out, setting, "mean", total.div_ceil(FRAMES));
    report::figure(out, setting, "worst", worst);
}
