//! Rates, lengths and shares as values.

mod lengths;
mod operators;
mod rates;
mod shares;
