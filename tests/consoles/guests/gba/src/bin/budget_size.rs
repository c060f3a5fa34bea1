//! The game's time code and nothing else, to be measured and never run.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::mem::MaybeUninit;

use dusk_time::Time;
use gba_guest::game::{self, Platform};

/// A static, so that its size shows in the linked program.
static mut TIME: MaybeUninit<Time<Platform>> = MaybeUninit::uninit();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // Hidden from the compiler, which would otherwise drop the fields that this never reads.
    let place = black_box(&raw mut TIME);
    // SAFETY: this is the only use of the static.
    let time = unsafe { &mut *place }.write(game::start());
    loop {
        black_box(game::begin_frame(time));
    }
}
