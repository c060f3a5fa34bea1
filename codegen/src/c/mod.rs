//! The C back end: from a plan to the single header, or to the Dusk engine's files.
//!
//! `codegen/c/` holds the C that never varies. `templates/` lays out the rest from the views that
//! these modules build, in which every piece of a spec is already C.

// The macro checks names too, though it has no C back end.
pub mod reserved;

#[cfg(feature = "c")]
mod assembly;
#[cfg(feature = "c")]
mod call;
#[cfg(feature = "cli")]
pub mod choice;
#[cfg(feature = "c")]
mod contradiction;
#[cfg(feature = "c")]
mod dialect;
#[cfg(feature = "c")]
mod files;
#[cfg(feature = "c")]
mod helpers;
#[cfg(feature = "c")]
mod hooks;
#[cfg(feature = "c")]
mod includes;
#[cfg(feature = "c")]
mod parts;
#[cfg(feature = "c")]
mod preamble;
#[cfg(feature = "c")]
mod render;
#[cfg(feature = "c")]
mod routine;
#[cfg(feature = "cli")]
pub mod single_header;
#[cfg(feature = "c")]
pub mod spell;
#[cfg(feature = "c")]
mod symbols;
#[cfg(feature = "c")]
mod views;

#[cfg(feature = "cli")]
pub use files::MARK;
#[cfg(feature = "c")]
pub use files::{COptions, GeneratedFile, generate};
#[cfg(feature = "c")]
pub use includes::Folders;
