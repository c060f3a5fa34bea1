//! The pacer, against displays whose flips are known.

#[path = "../common/mod.rs"]
mod common;
mod invariants;
mod locking;
mod scenes;
mod smoothness;

use dusk_time::{Pacer, Span};

/// The nanoseconds that a pacer makes of a frame.
fn pace(pacer: &mut Pacer, nanos: u64) -> u64 {
    pacer.apply(Span::from_nanos(nanos)).span().as_nanos()
}
