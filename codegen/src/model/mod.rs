//! Platforms after checking and inheritance. A model is always valid; back ends see nothing else.

mod action;
mod architecture;
pub mod calendar;
mod call;
mod catalogue;
mod date;
mod headers;
mod platform;
mod reader;
mod scalar;
mod source;

pub use action::*;
pub use architecture::Architecture;
pub use call::*;
pub use catalogue::{Catalogue, refuse_too_many};
pub use date::*;
pub use headers::HeaderOrder;
pub use platform::*;
pub use reader::*;
pub use scalar::{ByInt, Scalar};
pub use source::Source;
