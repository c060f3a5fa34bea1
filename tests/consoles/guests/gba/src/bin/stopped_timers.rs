//! Stops the entry's timers under a running game, as a framework that resets them does.

#![no_std]
#![no_main]

use gba_guest::{game, wait_for_vblank};

const TIMER_2_CONTROL: *mut u16 = 0x0400_010A as _;
const TIMER_3_CONTROL: *mut u16 = 0x0400_010E as _;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut time, out) = (game::start(), &mut gba_guest::log());
    let (mut steps, mut failed, mut most) = (0, 0, 0);
    for frame in 0..600 {
        wait_for_vblank();
        let due = game::begin_frame(&mut time);
        (steps, most) = (steps + due, most.max(due));
        failed += u32::from(time.clock_failed());
        if frame == 300 {
            // SAFETY: stopping a timer touches no memory.
            unsafe {
                TIMER_2_CONTROL.write_volatile(0);
                TIMER_3_CONTROL.write_volatile(0);
            }
        }
    }
    report::figure(out, "stopped", "steps", steps);
    report::figure(out, "stopped", "most", most);
    report::figure(out, "stopped", "failed", failed);
    report::end(out);
    gba_guest::idle()
}
