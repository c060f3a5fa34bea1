//! What needs the standard library or another crate. Each part is behind its Cargo feature.

#[cfg(feature = "chrono")]
mod chrono;
#[cfg(feature = "jiff")]
mod jiff;
#[cfg(feature = "std")]
mod shared_clock;
#[cfg(feature = "std")]
mod system_time;

#[cfg(feature = "std")]
pub use shared_clock::SharedClock;
