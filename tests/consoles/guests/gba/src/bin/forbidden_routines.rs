//! Links each kind of routine that the budget forbids, to show that the search finds it.

#![no_std]
#![no_main]

use core::hint::black_box;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    black_box(black_box(1.0_f32) * black_box(3.0));
    // Dividing can panic, and the handler formats the message.
    black_box(black_box(1_u64) / black_box(3));
    gba_guest::idle()
}
