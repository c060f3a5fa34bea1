//! Must fail to compile for a target that doesn't say which machine it is for.

#![no_std]

use dusk_time::{Time, dusk_platform};

dusk_platform!(auto, dynamic);

/// Using the platform must add no second error.
pub fn start() -> Time<Platform> {
    Time::dynamic()
}
