//! Start-up and the few registers that the programs need.

use core::arch::{asm, global_asm};

/// The emulator puts the bus clock here, as a console's loader does.
const BUS_HZ: *const u32 = 0x8000_00F8_usize as _;
const VIDEO_LINE: *const u16 = 0xCC00_202C_usize as _;

global_asm!(
    ".section .text.start, \"ax\"",
    ".global _start",
    "_start:",
    "lis 1, __stack_top@ha",
    "addi 1, 1, __stack_top@l",
    "stwu 1, -16(1)",
    // Turn on the floating-point unit.
    "mfmsr 3",
    "ori 3, 3, 0x2000",
    "mtmsr 3",
    "isync",
    // Dolphin starts with interlaced timing on the progressive clock, which is no mode of a
    // console's. Clear the video clock's bit, as an SDK does for 480i.
    "lis 3, -0x3400",
    "li 4, 0",
    "sth 4, 0x206C(3)",
    "bl main",
    "b {finish}",
    finish = sym crate::finish,
);

/// Dolphin boots a program as a Wii if it contains a write to HID4, which a GameCube lacks.
pub fn boot_as_wii() {
    // SAFETY: writes back the value that the register holds.
    unsafe { asm!("mfspr {0}, 1011", "mtspr 1011, {0}", out(reg) _, options(nomem, nostack)) }
}

/// 162 MHz on a GameCube, 243 MHz on a Wii.
pub fn bus_hz() -> u32 {
    // SAFETY: low memory is always mapped.
    unsafe { BUS_HZ.read_volatile() }
}

/// Waits for the next field. The line counter runs to 525 over two of them.
pub fn wait_for_frame() {
    // SAFETY: reading the video interface's line counter has no side effect.
    let is_first_field = || unsafe { VIDEO_LINE.read_volatile() } < 263;
    let was_first = is_first_field();
    while is_first_field() == was_first {}
}

/// The time base, without the carry check: only for use far from a rollover.
pub fn time_base_high() -> u32 {
    let high;
    // SAFETY: reads a register.
    unsafe { asm!("mftbu {}", out(reg) high, options(nomem, nostack)) }
    high
}

/// Sets the time base, and with it the date.
pub fn set_time_base(high: u32, low: u32) {
    // SAFETY: nothing here runs on timer interrupts. The low word is cleared first, so
    // that it can't carry between the writes.
    unsafe {
        asm!(
            "mttbl {zero}",
            "mttbu {high}",
            "mttbl {low}",
            zero = in(reg) 0,
            high = in(reg) high,
            low = in(reg) low,
            options(nostack),
        );
    }
}
