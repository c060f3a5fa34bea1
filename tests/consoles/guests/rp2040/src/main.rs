//! A game loop beside rp2040-hal, which starts the clocks. It is linked, but not run.

#![no_std]
#![no_main]

use core::hint::black_box;

use dusk_time::{Epoch, Time, dusk_platform, hz};
use rp2040_hal::{Watchdog, clocks::init_clocks_and_plls, pac::Peripherals};

dusk_platform!(rp2040, dynamic);

const CRYSTAL_HZ: u32 = 12_000_000;

#[rp2040_hal::entry]
fn main() -> ! {
    let mut chip = Peripherals::take().expect("nothing else has them");
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut Watchdog::new(chip.WATCHDOG),
    );
    assert!(clocks.is_ok());

    let mut time = Time::<Platform>::dynamic().with_step(hz!(60));
    loop {
        black_box((time.update_multi(8), Epoch::now::<Platform>().ok()));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
