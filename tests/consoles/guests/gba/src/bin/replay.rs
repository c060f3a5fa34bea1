//! Plays back the loops that releases recorded on a PC.

#![no_std]
#![no_main]

use core::hint::black_box;

use dusk_time::replay::Player;
use dusk_time_fixtures::recorded::{frames, readings as loops};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let out = &mut gba_guest::log();
    let names = ["paced", "unpaced", "capped"];
    for (name, (kind, recording, digest)) in names.into_iter().zip(loops::RECORDED) {
        // Hidden from the compiler, which could otherwise do the work on the host.
        let player = Player::open(black_box(recording)).expect("the recording is whole");
        report::figure(out, name, "digest", loops::run(kind, &player, |_| ()));
        report::figure(out, name, "recorded_digest", digest);
    }
    let player = Player::open(black_box(frames::RECORDING)).expect("the recording is whole");
    report::figure(out, "frames", "digest", frames::run(&player, |_| ()));
    report::figure(out, "frames", "recorded_digest", frames::DIGEST);
    report::end(out);
    gba_guest::idle()
}
