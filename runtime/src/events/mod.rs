//! Things that happen later.

mod heap;
mod queue;
mod stopwatch;
mod timer;

pub use queue::{EventHandle, EventQueue, QueueFull};
pub use stopwatch::Stopwatch;
pub use timer::Timer;
