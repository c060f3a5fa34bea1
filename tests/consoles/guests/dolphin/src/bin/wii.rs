//! The entries that suit a Wii.

#![no_std]
#![no_main]

use dolphin_guest::{machine, survey};
use dusk_time::dusk_platform;
use measure::Probe;

dusk_platform!(dolphin, name = Either);
dusk_platform!(wii, name = CalendarOnly);
dusk_platform!(wii_native, dynamic);

#[unsafe(no_mangle)]
extern "C" fn main() {
    machine::boot_as_wii();
    survey::console(
        Probe::new(Either::NAME, Either),
        Probe::new(CalendarOnly::NAME, CalendarOnly),
        Probe::new(Platform::NAME, Platform),
    );
}
