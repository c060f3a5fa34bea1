//! The entries that suit a GameCube.

#![no_std]
#![no_main]

use dolphin_guest::survey;
use dusk_time::dusk_platform;
use measure::Probe;

dusk_platform!(dolphin, name = Either);
dusk_platform!(gamecube, name = CalendarOnly);
dusk_platform!(gamecube_native, dynamic);

#[unsafe(no_mangle)]
extern "C" fn main() {
    survey::console(
        Probe::new(Either::NAME, Either),
        Probe::new(CalendarOnly::NAME, CalendarOnly),
        Probe::new(Platform::NAME, Platform),
    );
}
