//! Things that happen later.

mod heap;
mod queue;
mod stopwatch;
mod timer;

pub(crate) use heap::Key;
pub(crate) use queue::QueueLoader;
pub use queue::{EventHandle, EventQueue, QueueFull};
pub use stopwatch::Stopwatch;
pub use timer::Timer;
