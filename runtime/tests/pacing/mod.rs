//! Smoothing, capping and measuring frames.

mod caps;
mod invariants;
mod limiter;
mod locking;
mod policies;
mod sleeps;
mod smoothness;

use dusk_time::{Pacer, Span};

/// The nanoseconds that a pacer makes of a frame.
fn pace(pacer: &mut Pacer, nanos: u64) -> u64 {
    pacer.apply(Span::from_nanos(nanos)).span().as_nanos()
}
