//! Lengths of time and rates, as integers.

pub(crate) mod constant;
mod error;
mod operators;
mod rate;
mod span;
mod ticks;

pub use error::ValueError;
pub use rate::Rate;
pub use span::{SignedSpan, Span};
pub use ticks::Ticks;

pub(crate) const NANOS_PER_SECOND: u64 = 1_000_000_000;
