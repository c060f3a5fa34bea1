//! `GameLoop`, and the parts that follow a device: the limiter's sleeps, and sound.

#[path = "../common/mod.rs"]
mod common;
mod controls;
mod even_steps;
#[path = "../pacer/scenes.rs"]
#[allow(dead_code, reason = "the pacer's tests use the rest")]
mod scenes;
mod sleeps;
mod sound;

use dusk_time::{ManualClock, Span, hz};

const fn ms(millis: u64) -> Span {
    Span::from_millis(millis)
}

const fn nanosecond_clock() -> ManualClock {
    ManualClock::new(hz!(1_000_000_000))
}
