//! Shaping, governing and measuring frame times.

mod cap;
mod coarse_filter;
mod host_beat;
mod jitter_filter;
mod limiter;
mod oversleep;
mod pacer;
mod pacer_core;
mod pacer_line;
mod smoother;
mod spike_guard;
mod stats;

pub(crate) use cap::Cap;
pub(crate) use coarse_filter::CoarseFilter;
pub(crate) use jitter_filter::JitterFilter;
pub use limiter::{AfterMiss, Limiter, Waited};
pub use pacer::Pacer;
pub use smoother::Smoother;
pub use spike_guard::SpikeGuard;
pub use stats::FrameStats;
