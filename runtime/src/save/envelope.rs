//! What surrounds the fields of a saved part: a version, a kind and a checksum.

use super::Error;
use crate::checksum::checksum;
use crate::form::{Get, Put};

/// The version and the kind of part come before its fields, and the checksum comes after.
pub(super) const ENVELOPE_BYTES: usize = 6;

/// The byte that says which part a save holds. The numbers are part of the format.
#[derive(Clone, Copy)]
pub(super) enum Kind {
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

/// The version in which this kind of part is written.
pub(super) const fn latest_version(kind: u8) -> u8 {
    1 + (kind == Kind::AudioClock as u8) as u8
}

pub(super) fn write<'a>(
    kind: Kind,
    form: &impl Put,
    length: usize,
    buffer: &'a mut [u8],
) -> Result<&'a mut [u8], Error> {
    let (whole, rest) = buffer.split_at_mut_checked(length).ok_or(Error::NoRoom)?;
    let (body, sum) = whole.split_last_chunk_mut().ok_or(Error::NoRoom)?;
    let out = &mut &mut *body;
    [latest_version(kind as u8), kind as u8].put(out);
    form.put(out);
    *sum = checksum(body);
    Ok(rest)
}

/// Gives what `fields` reads, once the envelope is known to be sound, and the bytes after it.
pub(super) fn read<'a, F>(
    kind: Kind,
    bytes: &'a [u8],
    fields: impl FnOnce(&mut &'a [u8]) -> Result<F, Error>,
) -> Result<(F, &'a [u8]), Error> {
    let rest = &mut &*bytes;
    check_version(u8::get(rest)?, rest.first().map_or(kind as u8, |&it| it))?;
    if u8::get(rest)? != kind as u8 {
        return Err(Error::OtherPart);
    }
    let form = fields(rest)?;
    let body = bytes.get(..bytes.len() - rest.len()).unwrap_or_default();
    if <[u8; 4]>::get(rest)? != checksum(body) {
        return Err(Error::Damaged);
    }
    Ok((form, rest))
}

pub(super) const fn check_version(version: u8, kind: u8) -> Result<u8, Error> {
    match version {
        0 | 0xFF => Err(Error::Blank),
        _ if version > latest_version(kind) => Err(Error::UnknownVersion(version)),
        _ => Ok(version),
    }
}
