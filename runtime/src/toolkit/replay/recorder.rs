use core::cell::{Cell, RefCell};

use super::BufferFull;
use super::format::{FOOTER_BYTES, HEADER_BYTES, MAGIC, Record, VERSION};
use crate::checksum::checksum;
use crate::clock::{Clock, TickSource, mask};
use crate::date::{ClockError, Epoch};
use crate::units::{Rate, Span};

/// A clock that passes another through, and writes what it answers into a buffer.
///
/// A reading takes 2 to 5 bytes at usual frame rates, and a date up to 16. The [module](super) has
/// an example.
#[derive(Debug)]
pub struct Recorder<'a, C> {
    clock: C,
    buffer: RefCell<&'a mut [u8]>,
    length: Cell<usize>,
    last_reading: Cell<u64>,
    full: Cell<bool>,
}

impl<'a, C: Clock> Recorder<'a, C> {
    /// Starts a recording. Lend the recorder by reference.
    pub fn new(clock: C, buffer: &'a mut [u8]) -> Self {
        Self {
            clock,
            full: Cell::new(buffer.len() < HEADER_BYTES + FOOTER_BYTES),
            buffer: RefCell::new(buffer),
            length: Cell::new(HEADER_BYTES),
            last_reading: Cell::new(0),
        }
    }

    /// Whether the buffer has filled up. The clock goes on working, but nothing more is recorded.
    pub fn is_full(&self) -> bool {
        self.full.get()
    }

    /// Ends the recording, and returns its bytes.
    ///
    /// # Errors
    /// If the buffer filled up. The error holds what was recorded until then.
    pub fn finish(self) -> Result<&'a [u8], BufferFull<'a>> {
        let (buffer, length) = (self.buffer.into_inner(), self.length.get());
        let Some(recording) = buffer.get_mut(..length + FOOTER_BYTES) else {
            return Err(BufferFull { partial: &[] });
        };
        let bits = mask(self.clock.bits()).count_ones() as u8;
        recording[..MAGIC.len()].copy_from_slice(MAGIC);
        recording[MAGIC.len()..HEADER_BYTES].copy_from_slice(&[VERSION, bits]);
        Record::End.write(&mut recording[length..]);
        let (body, sum) = recording.split_at_mut(length + 1);
        sum.copy_from_slice(&checksum(body));
        if self.full.get() {
            return Err(BufferFull { partial: recording });
        }
        Ok(recording)
    }

    fn write(&self, record: Record) {
        if self.full.get() {
            return;
        }
        let (mut buffer, length) = (self.buffer.borrow_mut(), self.length.get());
        let end = buffer.len() - FOOTER_BYTES;
        match record.write(&mut buffer[length..end]) {
            Some(written) => self.length.set(length + written),
            None => self.full.set(true),
        }
    }
}

impl<C: Clock> Clock for Recorder<'_, C> {
    fn start(&self) -> Option<Rate> {
        let rate = self.clock.start();
        self.write(Record::Start(rate));
        rate
    }

    fn bits(&self) -> u32 {
        self.clock.bits()
    }

    fn ticks(&self) -> Option<u64> {
        let mask = mask(self.bits());
        let reading = self.clock.ticks().map(|reading| reading & mask);
        let ahead = reading.map(|it| it.wrapping_sub(self.last_reading.replace(it)) & mask);
        self.write(Record::Ticks(ahead));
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
}

impl<C: TickSource> TickSource for Recorder<'_, C> {}
