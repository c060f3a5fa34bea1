//! The bytes of a recording, which docs/recordings.md specifies. Later releases must read them.

use super::Error;
use crate::date::{ClockError, Epoch};
use crate::units::Rate;

pub(super) const MAGIC: &[u8; 7] = b"DUSKREC";
pub(super) const VERSION: u8 = 1;
/// The magic, the version and the counter's width.
pub(super) const HEADER_BYTES: usize = MAGIC.len() + 2;
/// The end mark and the checksum.
pub(super) const FOOTER_BYTES: usize = 5;

const END: u8 = 0;
const STARTED: u8 = 1;
const START_FAILED: u8 = 2;
const TICKS: u8 = 3;
const TICKS_FAILED: u8 = 4;
const DATE: u8 = 5;
const DATE_MISSING: u8 = 6;
const DATE_FAILED: u8 = 7;
const DATE_OUT_OF_RANGE: u8 = 8;
const STOPPED: u8 = 9;

const LOCAL_CLOCK: u64 = 1;
const ZONE_KNOWN: u64 = 2;

/// The answer to one call of a clock.
#[derive(Clone, Copy)]
pub(super) enum Record {
    Start(Option<Rate>),
    /// How far the reading is ahead of the last, within the counter's width.
    Ticks(Option<u64>),
    /// The counter was found to have stopped. That it hadn't is not recorded.
    Stopped,
    Date(Result<Epoch, ClockError>),
    End,
}

impl Record {
    /// Returns the length, unless it doesn't fit.
    pub(super) fn write(self, out: &mut [u8]) -> Option<usize> {
        let (tag, numbers): (u8, &[u64]) = match self {
            Self::End => (END, &[]),
            Self::Start(Some(rate)) => (STARTED, &[rate.numerator(), rate.denominator()]),
            Self::Start(None) => (START_FAILED, &[]),
            Self::Ticks(Some(ahead)) => (TICKS, &[ahead]),
            Self::Ticks(None) => (TICKS_FAILED, &[]),
            Self::Stopped => (STOPPED, &[]),
            Self::Date(Ok(date)) => (DATE, &date_numbers(date)),
            Self::Date(Err(ClockError::Missing)) => (DATE_MISSING, &[]),
            Self::Date(Err(ClockError::Failed)) => (DATE_FAILED, &[]),
            Self::Date(Err(ClockError::OutOfRange)) => (DATE_OUT_OF_RANGE, &[]),
        };
        let mut length = 0;
        let mut put = |byte| {
            *out.get_mut(length)? = byte;
            length += 1;
            Some(())
        };
        put(tag)?;
        for mut number in numbers.iter().copied() {
            while number >= 0x80 {
                put(number as u8 | 0x80)?;
                number >>= 7;
            }
            put(number as u8)?;
        }
        Some(length)
    }

    /// The record at `start`, and where the next one starts.
    pub(super) fn read(bytes: &[u8], start: usize) -> Result<(Self, usize), Error> {
        let damaged = Error::Damaged(start);
        let mut at = start + 1;
        let mut number = || {
            let mut number = 0;
            for shift in (0..64).step_by(7) {
                let byte = *bytes.get(at).ok_or(Error::Cut)?;
                at += 1;
                number |= u64::from(byte & 0x7F) << shift;
                if byte < 0x80 {
                    return (shift < 63 || byte < 2).then_some(number).ok_or(damaged);
                }
            }
            Err(damaged)
        };
        let record = match *bytes.get(start).ok_or(Error::Cut)? {
            END => Self::End,
            STARTED => Self::Start(Some(Rate::new(number()?, number()?).map_err(|_| damaged)?)),
            START_FAILED => Self::Start(None),
            TICKS => Self::Ticks(Some(number()?)),
            TICKS_FAILED => Self::Ticks(None),
            STOPPED => Self::Stopped,
            DATE => {
                let numbers = [number()?, number()?, number()?, number()?];
                Self::Date(Ok(date_from(numbers).ok_or(damaged)?))
            }
            DATE_MISSING => Self::Date(Err(ClockError::Missing)),
            DATE_FAILED => Self::Date(Err(ClockError::Failed)),
            DATE_OUT_OF_RANGE => Self::Date(Err(ClockError::OutOfRange)),
            _ => return Err(damaged),
        };
        Ok((record, at))
    }
}

fn date_numbers(date: Epoch) -> [u64; 4] {
    let zigzag = |number: i64| ((number << 1) ^ (number >> 63)) as u64;
    let local = if date.is_local_clock() {
        LOCAL_CLOCK
    } else {
        0
    };
    let (known, zone) = date
        .zone_seconds()
        .map_or((0, 0), |zone| (ZONE_KNOWN, zone));
    [
        zigzag(date.local_seconds()),
        date.subsec_nanos().into(),
        local | known,
        zigzag(zone.into()),
    ]
}

fn date_from([local_seconds, nanos, flags, zone]: [u64; 4]) -> Option<Epoch> {
    let signed = |number: u64| (number >> 1) as i64 ^ -((number & 1) as i64);
    let zone = i32::try_from(signed(zone)).ok()?;
    let zone = (flags & ZONE_KNOWN != 0).then_some(zone);
    let nanos = nanos.try_into().ok()?;
    let date = Epoch::new(signed(local_seconds), nanos, zone, flags & LOCAL_CLOCK != 0);
    date.ok().filter(|_| flags <= LOCAL_CLOCK | ZONE_KNOWN)
}
