//! A mistake that must be caught: a GameCube's clock taken to count from 1970.

#![no_std]
#![no_main]

use dolphin_guest::{Uart, survey};
use measure::Probe;

dusk_time::dusk_platform!(
    no_epoch,
    toml = r#"
        [platform.no_epoch]
        extends = "gamecube"
        real.epoch_offset = 0
    "#
);

#[unsafe(no_mangle)]
extern "C" fn main() {
    let probe = Probe::new(Platform::NAME, Platform);
    probe.date(&mut Uart);
    survey::calendar_rate(probe);
}
