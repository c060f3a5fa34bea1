//! Saved games: the exact state of a game's time, in a form that every later release opens.
//!
//! The types that implement [`Save`] can be saved. A loop is saved as its
//! [`GameTime`](crate::game_loop::GameTime). [`Time`](crate::Time), real clocks and the parts in
//! [`pacing`](crate::pacing) have no saved form.
//!
//! A restored part equals the one that was saved, and stays so in every later frame, on any platform
//! and with any counter. There are two forms, and neither needs a heap:
//!
//! - [`Save`] gives a few bytes of fixed length, for a cartridge's save memory and for C.
//! - With the feature `serde`, the same types are `Serialize` and `Deserialize`.
//!
//! ```
//! use dusk_time::save::Save;
//! use dusk_time::{Span, Timer};
//!
//! let mut cooldown = Timer::once(Span::from_secs(3));
//! cooldown.advance(Span::from_secs(1));
//!
//! let mut memory = [0; Timer::BYTES];
//! cooldown.save(&mut memory)?;
//! assert_eq!(Timer::load(&memory)?, cooldown);
//!
//! memory[5] ^= 1;
//! assert!(Timer::load(&memory).is_err());
//! # Ok::<(), dusk_time::save::Error>(())
//! ```
//!
//! # Stack
//!
//! A queue or a schedule is filled in place. In a release build on x86-64, a load takes twice the
//! part's size in stack, counting the result, and up to 3 KB more. Each further move of the result,
//! by your code or by a serde format, may take the part's size again.

// Each file uses only those above it.
mod envelope;

#[macro_use]
mod parts;

#[macro_use]
mod lists;

mod bytes;
#[cfg(feature = "serde")]
mod in_place;
#[cfg(feature = "serde")]
mod with_serde;
#[cfg(feature = "serde")]
mod with_serde_lists;

#[cfg(feature = "serde")]
pub mod text;

pub use bytes::Save;

pub use crate::form::Error;
