//! Cutting frames into steps, and running a frame.

mod driver;
mod schedule;
mod stepper;
mod substeps;

pub use driver::{Driver, Flow, Frame, Game, Listener};
pub use schedule::{Schedule, Task};
pub use stepper::Stepper;
pub use substeps::substeps;
