//! The arithmetic that keeps every clock free of drift.

mod countdown;
pub(crate) mod fraction;
mod grains;
mod share;

pub(crate) use countdown::Countdown;
pub(crate) use grains::Grains;
pub(crate) use share::Share;
