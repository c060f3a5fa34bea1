//! Shaping, governing and measuring frame times.

mod limiter;
mod smoother;
mod snap;
mod spike_guard;
mod stats;

pub use limiter::{AfterMiss, Limiter, Waited};
pub use smoother::Smoother;
pub use snap::Snap;
pub use spike_guard::SpikeGuard;
pub use stats::FrameStats;
