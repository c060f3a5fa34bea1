//! Cutting frames into steps.

mod frame;
mod schedule;
mod stepper;
mod substeps;

pub use frame::Frame;
pub use schedule::{Schedule, Task};
pub use stepper::Stepper;
pub(crate) use stepper::StepperForm;
pub use substeps::substeps;
