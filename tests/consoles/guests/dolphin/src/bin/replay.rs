//! Plays back the recording that the runtime's own tests made on a little-endian host.

#![no_std]
#![no_main]

use core::hint::black_box;

use dolphin_guest::Uart;
use dusk_time::replay::Player;
use dusk_time_fixtures::recorded::building_blocks::{self as scenario, RECORDING};

#[unsafe(no_mangle)]
extern "C" fn main() {
    // Hidden from the compiler, which could otherwise do the work on the host.
    let player = Player::open(black_box(RECORDING)).expect("the recording is whole");
    let figure = |key, value| report::figure(&mut Uart, "replay", key, format_args!("{value:x}"));
    figure("digest", scenario::run(&player));
    figure("recorded_digest", scenario::DIGEST);
    figure(
        "first_byte_of_one",
        black_box(1_u32).to_ne_bytes()[0].into(),
    );
}
