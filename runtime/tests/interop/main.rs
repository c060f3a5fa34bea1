//! What the Cargo features add.

mod chrono;
mod clocks;
#[path = "../common/mod.rs"]
mod common;
mod jiff;
#[path = "../dates/samples.rs"]
mod samples;
mod system_time;
