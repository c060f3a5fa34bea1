//! What a Game Boy Advance program needs to run on mGBA. It supplies `main`.

#![no_std]

pub mod cycles;
pub mod game;

use core::arch::{asm, global_asm};
use report::Lines;

const DISPLAY_STATUS: *mut u16 = 0x0400_0004 as _;
const INTERRUPTS_ENABLED: *mut u16 = 0x0400_0200 as _;
const INTERRUPTS_RAISED: *mut u16 = 0x0400_0202 as _;

const DEBUG_TEXT: *mut u8 = 0x04FF_F600 as _;
const DEBUG_SEND: *mut u16 = 0x04FF_F700 as _;
const DEBUG_ENABLE: *mut u16 = 0x04FF_F780 as _;

global_asm!(include_str!("boot.s"));

/// Halts until the vertical blank. Unlike polling, this wakes on the same cycle of each frame.
pub fn wait_for_vblank() {
    const RAISE_ON_VBLANK: u16 = 1 << 3;
    const VBLANK: u16 = 1;
    // SAFETY: the master enable stays off, so the interrupt ends the halt and calls no handler.
    unsafe {
        DISPLAY_STATUS.write_volatile(RAISE_ON_VBLANK);
        INTERRUPTS_ENABLED.write_volatile(VBLANK);
        INTERRUPTS_RAISED.write_volatile(VBLANK);
        asm!("swi 2", clobber_abi("C"));
    }
}

/// Prints to mGBA's log.
pub fn log() -> Lines {
    Lines::new(|line| {
        // SAFETY: mGBA's debug port takes 256 bytes, which is the most that `Lines` sends.
        unsafe {
            DEBUG_ENABLE.write_volatile(0xC0DE);
            for (index, &byte) in line.iter().enumerate() {
                DEBUG_TEXT.add(index).write_volatile(byte);
            }
            DEBUG_SEND.write_volatile(0x103);
        }
    })
}

/// Waits for the harness to stop the emulator.
pub fn idle() -> ! {
    loop {
        wait_for_vblank();
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::panic(&mut log(), info);
    idle()
}
