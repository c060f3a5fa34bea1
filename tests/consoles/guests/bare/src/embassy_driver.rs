//! A time driver for the MPS2 board, as a chip's Embassy HAL would supply.

use core::task::Waker;

use embassy_time_driver::{Driver, TICK_HZ, time_driver_impl};

const BOARD_CYCLES: *const u32 = 0x4002_8018 as _;
const BOARD_HZ: u64 = 25_000_000;

struct Board;

impl Driver for Board {
    fn now(&self) -> u64 {
        // SAFETY: the board has this counter. The run ends long before it wraps.
        u64::from(unsafe { BOARD_CYCLES.read_volatile() }) * TICK_HZ / BOARD_HZ
    }

    fn schedule_wake(&self, _at: u64, waker: &Waker) {
        waker.wake_by_ref();
    }
}

time_driver_impl!(static DRIVER: Board = Board);
