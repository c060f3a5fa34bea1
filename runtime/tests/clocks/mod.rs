//! Counters, the engine clock and the self-check.

mod counters;
mod engine_clock;
mod new_rate;
mod self_check;
