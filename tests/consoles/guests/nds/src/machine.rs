//! Start-up, the vertical blank and DeSmuME's debug output.

use core::arch::{asm, global_asm};
use report::Lines;

const DISPLAY_STATUS: *mut u16 = 0x0400_0004 as _;
const INTERRUPT_MASTER: *mut u32 = 0x0400_0208 as _;
const INTERRUPTS_ENABLED: *mut u32 = 0x0400_0210 as _;
const INTERRUPTS_RAISED: *mut u32 = 0x0400_0214 as _;

global_asm!(
    ".section .text.start, \"ax\"",
    ".global _start",
    "_start:",
    // System mode, with interrupts masked.
    "msr cpsr_c, #0xDF",
    "ldr sp, =__stack_top",
    "b main",
    ".pool",
);

/// Halts until the vertical blank.
pub fn wait_for_vblank() {
    const RAISE_ON_VBLANK: u16 = 1 << 3;
    const VBLANK: u32 = 1;
    // SAFETY: the CPU masks interrupts, so this one ends the halt and calls no handler.
    unsafe {
        DISPLAY_STATUS.write_volatile(RAISE_ON_VBLANK);
        INTERRUPTS_ENABLED.write_volatile(VBLANK);
        INTERRUPTS_RAISED.write_volatile(VBLANK);
        INTERRUPT_MASTER.write_volatile(1);
        asm!("mcr p15, 0, {}, c7, c0, 4", in(reg) 0, options(nostack));
    }
}

/// Prints to DeSmuME's standard output.
pub fn log() -> Lines {
    Lines::new(|line| {
        for text in [line, b"\n\0"] {
            // SAFETY: DeSmuME's debug call prints the C string in r0.
            unsafe { asm!("swi 0xFC0000", in("r0") text.as_ptr(), clobber_abi("C")) }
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
