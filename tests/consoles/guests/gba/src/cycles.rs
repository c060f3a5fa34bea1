//! Counts the processor's cycles, with timers 0 and 1.

use core::hint::black_box;

const WAIT_STATES: *mut u16 = 0x0400_0204 as _;
const LOW_COUNT: *const u16 = 0x0400_0100 as _;
const LOW_CONTROL: *mut u16 = 0x0400_0102 as _;
const HIGH_COUNT: *const u16 = 0x0400_0104 as _;
const HIGH_CONTROL: *mut u16 = 0x0400_0106 as _;

/// Sets 3/1 wait states with prefetch, as commercial cartridges do.
pub fn use_usual_wait_states() {
    // SAFETY: every cartridge is that fast.
    unsafe { WAIT_STATES.write_volatile(0x4317) };
}

/// The cycles that some work takes, less those of an empty closure.
pub fn of(work: &mut dyn FnMut()) -> u32 {
    with_overhead(work) - with_overhead(&mut || {})
}

#[inline(never)]
fn with_overhead(work: &mut dyn FnMut()) -> u32 {
    let work = black_box(work);
    // SAFETY: nothing else uses these timers. Each starts from 0, and timer 1 counts the wraps.
    unsafe {
        HIGH_CONTROL.write_volatile(0x84);
        LOW_CONTROL.write_volatile(0x80);
        work();
        LOW_CONTROL.write_volatile(0);
        HIGH_CONTROL.write_volatile(0);
        u32::from(HIGH_COUNT.read_volatile()) << 16 | u32::from(LOW_COUNT.read_volatile())
    }
}
