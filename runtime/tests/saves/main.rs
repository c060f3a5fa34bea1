//! Saving and loading. The files in format1/ are what the first release of the format wrote.

mod bad_bytes;
#[path = "../common/mod.rs"]
mod common;
mod layout;
mod restoring;
#[cfg(feature = "serde")]
mod through_serde;
mod world;
