//! What the Cargo features add.

mod chrono;
mod clocks;
mod jiff;
mod system_time;
