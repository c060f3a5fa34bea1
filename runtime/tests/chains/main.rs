//! The parts of a loop in combination.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod plan;
mod random;
mod stopped_timer;
