//! Saved games: the exact state of each part, in a form that every later release opens.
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

#[macro_use]
mod field;
mod error;
mod lists;
mod parts;
#[cfg(feature = "serde")]
mod with_serde;

pub use error::Error;

use crate::checksum::checksum;
use field::{Get, Put};

const VERSION: u8 = 1;
/// The version and the kind of part come before its fields, and the checksum comes after.
const ENVELOPE_BYTES: usize = 6;

/// A part that can be written as bytes, and read back exactly.
///
/// The events of a queue, and the names of a schedule's tasks, must convert to and from `u32`.
pub trait Save: Sized + sealed::Sealed {
    /// How many bytes [`save`](Self::save) writes.
    const BYTES: usize;

    /// Writes the part at the start of `buffer`. It returns the rest of the buffer, in which you
    /// can save the next part.
    ///
    /// # Errors
    /// If the buffer is too short. Nothing is written then.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::save::Save;
    /// use dusk_time::Span;
    ///
    /// let mut memory = [0; 64];
    /// let rest = Span::from_secs(90).save(&mut memory)?;
    /// assert_eq!(rest.len(), 64 - Span::BYTES);
    /// # Ok::<(), dusk_time::save::Error>(())
    /// ```
    fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error>;

    /// Reads a part from the start of `bytes`, and moves `bytes` past it, so that the next call
    /// reads the next part.
    ///
    /// # Errors
    /// If the bytes are cut short or damaged, hold an impossible state or another kind of part, or
    /// are from a later release. `bytes` is then left as it was.
    ///
    /// # Examples
    /// ```
    /// use dusk_time::save::Save;
    /// use dusk_time::{Span, Timer};
    ///
    /// let (played, cooldown) = (Span::from_secs(90), Timer::once(Span::from_secs(3)));
    /// let mut memory = [0; Span::BYTES + Timer::BYTES];
    /// cooldown.save(played.save(&mut memory)?)?;
    ///
    /// let mut bytes = &memory[..];
    /// assert_eq!(Span::load_next(&mut bytes)?, played);
    /// assert_eq!(Timer::load_next(&mut bytes)?, cooldown);
    /// # Ok::<(), dusk_time::save::Error>(())
    /// ```
    fn load_next(bytes: &mut &[u8]) -> Result<Self, Error>;

    /// Reads a part from the start of `bytes`, and ignores what follows.
    ///
    /// # Errors
    /// As for [`load_next`](Self::load_next).
    ///
    /// # Examples
    /// ```
    /// use dusk_time::save::Save;
    /// use dusk_time::Span;
    ///
    /// let mut memory = [0; Span::BYTES];
    /// assert!(Span::load(&memory).is_err()); // nothing has been saved yet
    ///
    /// Span::from_secs(90).save(&mut memory)?;
    /// assert_eq!(Span::load(&memory)?.as_secs(), 90);
    /// # Ok::<(), dusk_time::save::Error>(())
    /// ```
    fn load(mut bytes: &[u8]) -> Result<Self, Error> {
        Self::load_next(&mut bytes)
    }
}

mod sealed {
    pub trait Sealed {}
}

/// The byte that says which part a save holds. The numbers are part of the format.
#[derive(Clone, Copy)]
enum Kind {
    Timeline = 1,
    LocalTimeline = 2,
    AudioClock = 3,
    Stepper = 4,
    Schedule = 5,
    Timer = 6,
    Stopwatch = 7,
    EventQueue = 8,
    EventHandle = 9,
    GameTime = 10,
    Span = 11,
    Epoch = 12,
}

fn write<'a>(
    kind: Kind,
    form: &impl Put,
    length: usize,
    buffer: &'a mut [u8],
) -> Result<&'a mut [u8], Error> {
    let (whole, rest) = buffer.split_at_mut_checked(length).ok_or(Error::NoRoom)?;
    let (body, sum) = whole.split_last_chunk_mut().ok_or(Error::NoRoom)?;
    let out = &mut &mut *body;
    [VERSION, kind as u8].put(out);
    form.put(out);
    *sum = checksum(body);
    Ok(rest)
}

/// `part` refuses a form that no part could have had.
fn read<F: Get, P>(
    kind: Kind,
    bytes: &mut &[u8],
    part: impl FnOnce(F) -> Result<P, Error>,
) -> Result<P, Error> {
    let rest = &mut &**bytes;
    check_version(u8::get(rest)?)?;
    if u8::get(rest)? != kind as u8 {
        return Err(Error::OtherPart);
    }
    let form = F::get(rest)?;
    let body = bytes.get(..bytes.len() - rest.len()).unwrap_or_default();
    if <[u8; 4]>::get(rest)? != checksum(body) {
        return Err(Error::Damaged);
    }
    let part = part(form)?;
    *bytes = rest;
    Ok(part)
}

const fn check_version(version: u8) -> Result<(), Error> {
    match version {
        VERSION => Ok(()),
        0 | 0xFF => Err(Error::Blank),
        _ => Err(Error::UnknownVersion(version)),
    }
}
