//! Varied inputs that are the same in every run.

use std::iter;
use std::ops::Range;

pub const OPERATIONS: usize = 40_000;

/// An endless series of numbers, spread evenly over `range`.
pub fn scattered(range: Range<u64>) -> impl Iterator<Item = u64> {
    let mut random = fastrand::Rng::with_seed(range.end);
    iter::repeat_with(move || random.u64(range.clone()))
}

/// Unix times from 1970 to 2100.
pub fn unix_seconds() -> Vec<i64> {
    let seconds = scattered(0..4_102_444_800).map(u64::cast_signed);
    seconds.take(OPERATIONS).collect()
}
