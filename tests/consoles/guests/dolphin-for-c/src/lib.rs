//! What a C program needs to run on Dolphin. `c/dolphin.c` declares these.
//!
//! Being a Rust static library, it also brings `memcpy` and the 64-bit arithmetic routines.

#![no_std]

use core::ffi::{CStr, c_char};

use dolphin_guest::{Uart, machine};

#[unsafe(export_name = "bootAsWii")]
extern "C" fn boot_as_wii() {
    machine::boot_as_wii();
}

#[unsafe(export_name = "waitForFrame")]
extern "C" fn wait_for_frame() {
    machine::wait_for_frame();
}

#[unsafe(export_name = "reportPrint")]
unsafe extern "C" fn print(text: *const c_char) {
    // SAFETY: the caller passes a C string.
    Uart.write_bytes(unsafe { CStr::from_ptr(text) }.to_bytes());
}
