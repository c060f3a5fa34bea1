//! A mistake that must be caught: the GameCube's entry on a Wii.

#![no_std]
#![no_main]

use dolphin_guest::{Uart, machine, survey};
use measure::Probe;

dusk_time::dusk_platform!(gamecube_native, dynamic);

#[unsafe(no_mangle)]
extern "C" fn main() {
    machine::boot_as_wii();
    let probe = Probe::new(Platform::NAME, Platform);
    probe.frame_loop(&mut Uart, survey::FRAMES, machine::wait_for_frame);
    survey::calendar_rate(probe);
}
