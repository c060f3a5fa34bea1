//! Platforms after checking and inheritance. A model is always valid; back ends see nothing else.

mod architecture;
pub mod calendar;
mod catalogue;
mod platform;
mod reader;
mod scalar;

pub use architecture::Architecture;
pub use catalogue::Catalogue;
pub use platform::*;
pub use reader::*;
pub use scalar::Scalar;
