//! The core of the runtime: units, counters, the engine clock, dates and the self-check.

#[path = "../common/mod.rs"]
mod common;
mod counters;
mod dates;
mod engine_clock;
mod formatting;
mod self_check;
mod units;
