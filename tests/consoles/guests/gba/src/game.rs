//! The time code of a game, which is what the budget covers.

use dusk_time::{Time, dusk_platform, hz};

dusk_platform!(gba, dynamic);

/// Starts the timers.
#[inline(always)]
pub fn start() -> Time<Platform> {
    Time::<Platform>::dynamic().with_step(hz!(60))
}

/// Returns how many steps to simulate in this frame.
#[inline(never)]
pub fn begin_frame(time: &mut Time<Platform>) -> u32 {
    time.update_multi(8)
}
