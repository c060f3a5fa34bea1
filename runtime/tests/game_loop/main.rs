//! The parts of a game loop, on the manual clock.

#[path = "../common/mod.rs"]
mod common;
mod conservation;
mod events;
mod limiter;
mod policies;
mod stepping;
mod timelines;

use dusk_time::Span;

const fn ms(millis: u64) -> Span {
    Span::from_millis(millis)
}
