//! Rates, lengths and shares as values, and the state of parts as one.

#[path = "../common/mod.rs"]
mod common;
mod operators;
mod rates;
mod shares;
mod state;
