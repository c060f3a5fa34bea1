//! The bytes of a recording, which docs/recordings.md specifies. Later releases must read them.

use super::Error;
use crate::clock::recording::RecordedFrame;
use crate::date::{ClockError, Epoch};
use crate::exact::Grains;
use crate::form::Part;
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
const MARK: u8 = 10;
const STAMP: u8 = 11;
const REFRESH_RATE: u8 = 12;
const MODE: u8 = 13;
/// A tag with this bit is a frame, and its other bits are these flags.
const FRAME: u8 = 64;
const GIVEN: u8 = 1;
const CLOCK_FAILED: u8 = 2;
const CORRECTED: u8 = 4;
const CUT: u8 = 8;
const EVENED: u8 = 16;
const EVENED_AS_BEFORE: u8 = 32;
const ON_DISPLAY: u8 = 128;

const LOCAL_CLOCK: u64 = 1;
const ZONE_KNOWN: u64 = 2;

/// The answer to one call of a clock, or of a loop.
#[derive(Clone, Copy, Debug)]
pub(super) enum Record {
    Start(Option<Rate>),
    /// How far the reading is ahead of the last, within the counter's width.
    Ticks(Option<u64>),
    /// The counter was found to have stopped. That it hadn't is not recorded.
    Stopped,
    Date(Result<Epoch, ClockError>),
    /// The recording holds any loop's frames, and not only its readings.
    Mark,
    /// The ticks from a loop's latest frame to a stamp.
    Stamp(u64),
    Frame(RecordedFrame),
    RefreshRate(Option<Rate>),
    /// A loop found that the video mode had changed.
    Mode(Option<Rate>),
    End,
}

/// The latest of the values that frames tend to repeat. A frame is stored as a change from them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Latest {
    count: u64,
    evened: Grains,
}

impl Latest {
    pub(super) fn after(self, record: Record) -> Self {
        let Record::Frame(frame) = record else {
            return self;
        };
        Self {
            count: frame.given.map_or(frame.count, |_| self.count),
            evened: frame.evened.unwrap_or(self.evened),
        }
    }
}

impl Record {
    /// Returns the length, unless it doesn't fit.
    pub(super) fn write(self, latest: Latest, out: &mut [u8]) -> Option<usize> {
        let mut room = [0; 8];
        let (tag, numbers): (u8, &[u64]) = match self {
            Self::End => (END, &[]),
            Self::Start(Some(rate)) => (STARTED, &rate.form()),
            Self::RefreshRate(rate) => (REFRESH_RATE, &rate.map_or([0; 2], |it| it.form())),
            Self::Mode(rate) => (MODE, &rate.map_or([0; 2], |it| it.form())),
            Self::Start(None) => (START_FAILED, &[]),
            Self::Ticks(Some(ahead)) => (TICKS, &[ahead]),
            Self::Ticks(None) => (TICKS_FAILED, &[]),
            Self::Stopped => (STOPPED, &[]),
            Self::Mark => (MARK, &[]),
            Self::Stamp(count) => (STAMP, &[count]),
            Self::Frame(frame) => frame_numbers(frame, latest, &mut room),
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
    pub(super) fn read(bytes: &[u8], start: usize, latest: Latest) -> Result<(Self, usize), Error> {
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
            MARK => Self::Mark,
            STAMP => Self::Stamp(number()?),
            REFRESH_RATE => Self::RefreshRate(Rate::new(number()?, number()?).ok()),
            MODE => Self::Mode(Rate::new(number()?, number()?).ok()),
            tag if tag & FRAME != 0 => {
                Self::Frame(frame_from(tag, latest, &mut number)?.ok_or(damaged)?)
            }
            _ => return Err(damaged),
        };
        Ok((record, at))
    }
}

const fn zigzag(number: i64) -> u64 {
    ((number << 1) ^ (number >> 63)) as u64
}

const fn signed(number: u64) -> i64 {
    (number >> 1) as i64 ^ -((number & 1) as i64)
}

/// The tag of a frame, and its numbers.
fn frame_numbers(frame: RecordedFrame, latest: Latest, room: &mut [u64; 8]) -> (u8, &[u64]) {
    let (mut tag, mut length) = (FRAME, 0);
    let mut put = |flag, numbers: &[u64]| {
        room[length..][..numbers.len()].copy_from_slice(numbers);
        (tag, length) = (tag | flag, length + numbers.len());
    };
    let pair = |length: Grains| <[u64; 2]>::from(length.nanos_and_rest());
    match frame.given {
        Some(given) => put(GIVEN, &pair(given)),
        None => put(0, &[zigzag(frame.count.wrapping_sub(latest.count) as i64)]),
    }
    if frame.clock_failed {
        put(CLOCK_FAILED, &[]);
    }
    if frame.correction != 0 {
        put(CORRECTED, &[zigzag(frame.correction.into())]);
    }
    if let Some(kept) = frame.kept {
        put(CUT, &pair(kept));
    }
    match frame.evened {
        Some(evened) if evened == latest.evened => put(EVENED_AS_BEFORE, &[]),
        Some(evened) => put(EVENED, &pair(evened)),
        None => {}
    }
    if frame.refreshes != 0 {
        put(ON_DISPLAY, &[frame.refreshes.into()]);
    }
    (tag, &room[..length])
}

/// `None` if no loop could have had the frame.
fn frame_from(
    tag: u8,
    latest: Latest,
    number: &mut impl FnMut() -> Result<u64, Error>,
) -> Result<Option<RecordedFrame>, Error> {
    let has = |flag| tag & flag != 0;
    let mut if_set = |is_set| if is_set { number() } else { Ok(0) };
    let mut numbers = [0; 9];
    let flags = [
        GIVEN, GIVEN, CORRECTED, CUT, CUT, EVENED, EVENED, ON_DISPLAY,
    ];
    numbers[0] = if_set(!has(GIVEN))?;
    for (place, flag) in numbers[1..].iter_mut().zip(flags) {
        *place = if_set(has(flag))?;
    }
    let length = |flag, at: usize| {
        has(flag).then(|| Grains::from_nanos(numbers[at]).plus(Grains::new(numbers[at + 1].into())))
    };
    let (Ok(correction), Ok(refreshes)) = (signed(numbers[3]).try_into(), numbers[8].try_into())
    else {
        return Ok(None);
    };
    let frame = RecordedFrame {
        count: latest.count.wrapping_add(signed(numbers[0]) as u64),
        given: length(GIVEN, 1),
        clock_failed: has(CLOCK_FAILED),
        refreshes,
        correction,
        kept: length(CUT, 4),
        evened: length(EVENED, 6).or(has(EVENED_AS_BEFORE).then_some(latest.evened)),
    };
    Ok((!(has(EVENED) && has(EVENED_AS_BEFORE))).then_some(frame))
}

fn date_numbers(date: Epoch) -> [u64; 4] {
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
    let zone = i32::try_from(signed(zone)).ok()?;
    let zone = (flags & ZONE_KNOWN != 0).then_some(zone);
    let nanos = nanos.try_into().ok()?;
    let date = Epoch::new(signed(local_seconds), nanos, zone, flags & LOCAL_CLOCK != 0);
    date.ok().filter(|_| flags <= LOCAL_CLOCK | ZONE_KNOWN)
}
