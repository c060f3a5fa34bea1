//! The arithmetic that keeps every clock free of drift.

mod accumulator;
mod converter;
pub(crate) mod fraction;
mod tally;

pub(crate) use accumulator::Accumulator;
pub(crate) use converter::Converter;
pub(crate) use tally::Tally;
