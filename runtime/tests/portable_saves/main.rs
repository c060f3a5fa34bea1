//! Saved parts on other machines, in later versions of a game, and in files that people write.

#[cfg(feature = "serde")]
#[path = "../common/mod.rs"]
mod common;
mod hashes;
#[cfg(feature = "serde")]
mod json_lists;
mod sizes;
mod stack;
#[cfg(feature = "serde")]
mod text;
mod updates;
