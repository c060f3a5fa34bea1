//! Saved parts on other machines, in later versions of a game, and in files that people write.

mod hashes;
#[cfg(feature = "serde")]
mod json_lists;
mod sizes;
mod stack;
