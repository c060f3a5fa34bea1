use core::cell::Cell;

use super::Error;
use super::format::{HEADER_BYTES, Latest, MAGIC, Record, VERSION};
use super::readings::Rules;
use crate::checksum::checksum;
use crate::clock::recording::{FrameReader, RecordedFrame, Recording};
use crate::clock::{Clock, TickSource, mask};
use crate::date::{ClockError, Epoch};
use crate::units::Rate;

/// A clock that gives the answers in a recording, in their order.
///
/// If the game asks a different question from the one that was recorded, or goes past the end,
/// every reading fails from then on. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Player<'a> {
    recording: &'a [u8],
    bits: u8,
    has_only_readings: bool,
    position: Cell<usize>,
    last_reading: Cell<u64>,
    latest: Cell<Latest>,
    diverged: Cell<bool>,
}

impl<'a> Player<'a> {
    /// Checks the whole of a recording, and gets ready to play it. Lend the player by reference.
    ///
    /// # Errors
    /// If it is not a recording, is from a later release, or is cut or damaged.
    pub fn open(recording: &'a [u8]) -> Result<Self, Error> {
        let bits = match recording.strip_prefix(MAGIC) {
            None if MAGIC.starts_with(recording) => return Err(Error::Cut),
            None => return Err(Error::NotARecording),
            Some([] | [VERSION]) => return Err(Error::Cut),
            Some([VERSION, bits @ 1..=64, ..]) => *bits,
            Some([VERSION, ..]) => return Err(Error::Damaged(HEADER_BYTES - 1)),
            Some([version, ..]) => return Err(Error::UnknownVersion(*version)),
        };
        let (mut position, mut has_only_readings) = (HEADER_BYTES, true);
        let (body, sum) = loop {
            match Record::read(recording, position, Latest::default())? {
                (Record::End, end) => break recording.split_at(end),
                (Record::Mark | Record::Frame(_), next) => {
                    (position, has_only_readings) = (next, false)
                }
                (_, next) => position = next,
            }
        };
        match checksum(body) {
            expected if sum == expected => Ok(Self {
                recording,
                bits,
                has_only_readings,
                latest: Cell::default(),
                position: Cell::new(HEADER_BYTES),
                last_reading: Cell::new(0),
                diverged: Cell::new(false),
            }),
            expected if expected.starts_with(sum) => Err(Error::Cut),
            _ => Err(Error::Damaged(body.len())),
        }
    }

    /// Whether there is nothing more to play.
    pub fn is_finished(&self) -> bool {
        matches!(self.peek(), None | Some((Record::End, _)))
    }

    /// Confirms that the game asked for exactly what was recorded.
    ///
    /// # Errors
    /// If it asked for something else, for more, or for less.
    pub fn finish(&self) -> Result<(), Error> {
        match self.peek() {
            Some((Record::End, _)) => Ok(()),
            _ => Err(Error::Diverged(self.position.get())),
        }
    }

    fn peek(&self) -> Option<(Record, usize)> {
        while !self.diverged.get() {
            match Record::read(self.recording, self.position.get(), self.latest.get()).ok()? {
                (Record::Mark, next) => self.position.set(next),
                answer => return Some(answer),
            }
        }
        None
    }

    /// The next record's answer, if it is to this question. Otherwise nothing is read.
    fn optional<T>(&self, question: fn(Record) -> Option<T>) -> Option<T> {
        let (record, next) = self.peek()?;
        question(record).inspect(|_| self.position.set(next))
    }

    /// The same, for a question that the recording must answer.
    fn answer<T>(&self, question: fn(Record) -> Option<T>) -> Option<T> {
        let answer = self.optional(question);
        self.diverged.set(answer.is_none());
        answer
    }
}

impl Clock for Player<'_> {
    fn start(&self) -> Option<Rate> {
        // An earlier release asked for no rate before the reading of a resync.
        if self.position.get() > HEADER_BYTES && matches!(self.peek(), Some((Record::Ticks(_), _)))
        {
            return None;
        }
        self.answer(|record| match record {
            Record::Start(rate) => Some(rate),
            _ => None,
        })?
    }

    fn bits(&self) -> u32 {
        self.bits.into()
    }

    fn ticks(&self) -> Option<u64> {
        let ahead = self.answer(|record| match record {
            Record::Ticks(ahead) => Some(ahead),
            _ => None,
        })??;
        let reading = self.last_reading.get().wrapping_add(ahead) & mask(self.bits());
        self.last_reading.set(reading);
        Some(reading)
    }

    fn has_stopped(&self) -> bool {
        self.optional(|record| matches!(record, Record::Stopped).then_some(()))
            .is_some()
    }

    fn refresh_rate(&self) -> Option<Rate> {
        self.optional(|record| match record {
            Record::RefreshRate(rate) => Some(rate),
            _ => None,
        })?
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        let date = self.answer(|record| match record {
            Record::Date(date) => Some(date),
            _ => None,
        });
        date.unwrap_or(Err(ClockError::Failed))
    }

    fn recording(&self) -> Recording<'_> {
        match self.has_only_readings {
            true => Recording::Readings(&Rules),
            false => Recording::Frames(self),
        }
    }
}

impl FrameReader for Player<'_> {
    fn has_other_answer(&self) -> bool {
        !matches!(self.peek(), None | Some((Record::Frame(_), _)))
    }

    fn read_frame(&self) -> Option<RecordedFrame> {
        let frame = self.answer(|record| match record {
            Record::Frame(frame) => Some(frame),
            _ => None,
        })?;
        self.latest
            .set(self.latest.get().after(Record::Frame(frame)));
        Some(frame)
    }

    fn read_mode(&self) -> Option<Option<Rate>> {
        self.optional(|record| match record {
            Record::Mode(rate) => Some(rate),
            _ => None,
        })
    }

    fn read_stamp(&self) -> Option<u64> {
        self.answer(|record| match record {
            Record::Stamp(count) => Some(count),
            _ => None,
        })
    }
}

impl TickSource for Player<'_> {}
