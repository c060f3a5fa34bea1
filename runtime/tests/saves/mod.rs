//! Saving and loading. The files in format1/ are what releases wrote.

mod audio_versions;
mod bad_bytes;
mod equality;
mod hashes;
#[cfg(feature = "serde")]
mod json_lists;
mod layout;
mod restoring;
mod sizes;
#[cfg(feature = "serde")]
mod text;
#[cfg(feature = "serde")]
mod through_serde;
mod updates;
mod world;
