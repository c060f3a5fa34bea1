//! Rates, lengths and shares as values.

mod counts;
mod lengths;
mod operators;
mod rates;
mod shares;
