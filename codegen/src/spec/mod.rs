//! A spec as it was written: from bytes to a tree that knows where each value stands.

pub mod encoding;
pub mod keys;
mod parse;
pub mod shape;
mod source;
mod tree;

pub use parse::parse;
pub use source::{Spec, built_in_source};
pub use tree::{Item, Node, Table, Value};
