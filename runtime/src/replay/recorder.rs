use core::cell::{Cell, RefCell};

use super::BufferFull;
use super::format::{FOOTER_BYTES, HEADER_BYTES, Latest, MAGIC, Record, VERSION};
use crate::checksum::checksum;
use crate::clock::recording::{FrameReader, FrameWriter, RecordedFrame, Recording};
use crate::clock::{Clock, TickSource, mask};
use crate::date::{ClockError, Epoch};
use crate::units::{Rate, Span};

/// A clock that passes another through, and writes what it answers into a buffer.
///
/// A loop's frame takes 2 to 8 bytes, a reading 2 to 5, and a date up to 16. The [module](super)
/// has an example.
#[derive(Debug)]
pub struct Recorder<'a, C> {
    clock: C,
    buffer: RefCell<&'a mut [u8]>,
    length: Cell<usize>,
    last_reading: Cell<u64>,
    latest: Cell<Latest>,
    /// The first record that didn't fit.
    unwritten: Cell<Option<Record>>,
    muted: Cell<bool>,
}

impl<'a, C: Clock> Recorder<'a, C> {
    /// Starts a recording. Lend the recorder by reference.
    pub fn new(clock: C, buffer: &'a mut [u8]) -> Self {
        let is_too_short = buffer.len() < HEADER_BYTES + FOOTER_BYTES;
        let recorder = Self {
            clock,
            unwritten: Cell::new(is_too_short.then_some(Record::End)),
            buffer: RefCell::new(buffer),
            length: Cell::new(HEADER_BYTES),
            last_reading: Cell::new(0),
            latest: Cell::default(),
            muted: Cell::new(false),
        };
        if !matches!(recorder.recording(), Recording::Readings(_)) {
            recorder.write(Record::Mark);
        }
        recorder
    }

    /// Whether the buffer has filled up. The clock goes on working, but nothing more is recorded.
    pub fn is_full(&self) -> bool {
        self.unwritten.get().is_some()
    }

    /// Ends the recording, and returns its bytes.
    ///
    /// # Errors
    /// If the buffer filled up. The error holds what was recorded until then.
    pub fn finish(self) -> Result<&'a [u8], BufferFull<'a>> {
        let (buffer, length) = (self.buffer.into_inner(), self.length.get());
        let unwritten = self.unwritten.get();
        let ends_in_readings = matches!(unwritten, Some(Record::Ticks(_)));
        let Some(recording) = buffer.get_mut(..length + FOOTER_BYTES) else {
            return Err(BufferFull {
                partial: &[],
                ends_in_readings,
            });
        };
        let bits = mask(self.clock.bits()).count_ones() as u8;
        recording[..MAGIC.len()].copy_from_slice(MAGIC);
        recording[MAGIC.len()..HEADER_BYTES].copy_from_slice(&[VERSION, bits]);
        Record::End.write(self.latest.get(), &mut recording[length..]);
        let (body, sum) = recording.split_at_mut(length + 1);
        sum.copy_from_slice(&checksum(body));
        if unwritten.is_some() {
            return Err(BufferFull {
                partial: recording,
                ends_in_readings,
            });
        }
        Ok(recording)
    }

    fn write(&self, record: Record) {
        if self.is_full() || self.muted.get() {
            return;
        }
        let (mut buffer, length) = (self.buffer.borrow_mut(), self.length.get());
        let end = buffer.len() - FOOTER_BYTES;
        let latest = self.latest.replace(self.latest.get().after(record));
        match record.write(latest, &mut buffer[length..end]) {
            Some(written) => self.length.set(length + written),
            None => self.unwritten.set(Some(record)),
        }
    }
}

impl<C: Clock> Clock for Recorder<'_, C> {
    fn start(&self) -> Option<Rate> {
        let rate = self.clock.start();
        self.write(Record::Start(rate));
        rate
    }

    fn tick_rate(&self) -> Option<Rate> {
        let rate = self.clock.tick_rate();
        self.write(Record::Start(rate));
        rate
    }

    fn refresh_rate(&self) -> Option<Rate> {
        let rate = self.clock.refresh_rate();
        self.write(Record::RefreshRate(rate));
        rate
    }

    fn bits(&self) -> u32 {
        self.clock.bits()
    }

    fn ticks(&self) -> Option<u64> {
        let mask = mask(self.bits());
        let reading = self.clock.ticks().map(|reading| reading & mask);
        if !self.muted.get() {
            let ahead = reading.map(|it| it.wrapping_sub(self.last_reading.replace(it)) & mask);
            self.write(Record::Ticks(ahead));
        }
        reading
    }

    fn has_stopped(&self) -> bool {
        let stopped = self.clock.has_stopped();
        if stopped {
            self.write(Record::Stopped);
        }
        stopped
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        let date = self.clock.now();
        self.write(Record::Date(date));
        date
    }

    fn sleep(&self, span: Span) {
        self.clock.sleep(span);
    }

    fn recording(&self) -> Recording<'_> {
        match self.clock.recording() {
            // A recording of a replay holds the same readings as the first.
            readings @ Recording::Readings(_) => readings,
            Recording::Frames(_) => Recording::Frames(self),
            _ => Recording::Writing(self),
        }
    }
}

impl<C: Clock> Recorder<'_, C> {
    fn played(&self) -> Option<&dyn FrameReader> {
        match self.clock.recording() {
            Recording::Frames(playing) => Some(playing),
            _ => None,
        }
    }
}

/// Records the frames of a replay as it passes them on.
impl<C: Clock> FrameReader for Recorder<'_, C> {
    fn has_other_answer(&self) -> bool {
        self.played().is_some_and(FrameReader::has_other_answer)
    }

    fn read_frame(&self) -> Option<RecordedFrame> {
        self.played()?
            .read_frame()
            .inspect(|&it| self.write_frame(it))
    }

    fn read_mode(&self) -> Option<Option<Rate>> {
        self.played()?
            .read_mode()
            .inspect(|&it| self.write_mode(it))
    }

    fn read_stamp(&self) -> Option<u64> {
        self.played()?
            .read_stamp()
            .inspect(|&it| self.write_stamp(it))
    }
}

impl<C: Clock> FrameWriter for Recorder<'_, C> {
    fn set_muted(&self, muted: bool) {
        self.muted.set(muted);
    }

    fn write_frame(&self, frame: RecordedFrame) {
        self.write(Record::Frame(frame));
    }

    fn write_mode(&self, rate: Option<Rate>) {
        self.write(Record::Mode(rate));
    }

    fn write_stamp(&self, count: u64) {
        self.write(Record::Stamp(count));
    }
}

impl<C: TickSource> TickSource for Recorder<'_, C> {}
