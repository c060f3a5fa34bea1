//! Cutting frames into steps, and running a frame.

mod driver;
mod frame;
mod schedule;
mod stepper;
mod substeps;

pub use driver::{Driver, Flow, Game, Listener};
pub use frame::Frame;
pub use schedule::{Schedule, Task};
pub use stepper::Stepper;
pub(crate) use stepper::StepperForm;
pub use substeps::substeps;
