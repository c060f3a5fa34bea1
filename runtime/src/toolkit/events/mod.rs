//! Things that happen later.

pub(crate) mod heap;
mod queue;
mod stopwatch;
pub(crate) mod timer;

pub use queue::{EventHandle, EventQueue, QueueFull};
pub use stopwatch::Stopwatch;
pub use timer::Timer;
