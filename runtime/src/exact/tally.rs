use super::Converter;
use crate::{Rate, Span, Ticks};

/// A running total of exact lengths. Adding only counts; reading converts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    settled: Span,
    /// Cycles of the converter's input rate that are not yet in `settled`.
    pending: u64,
    converter: Converter,
}

impl Tally {
    pub(crate) const ZERO: Self = Self::starting_at(Span::ZERO);

    pub(crate) const fn starting_at(start: Span) -> Self {
        Self {
            settled: start,
            pending: 0,
            converter: Converter::to(Rate::NANOSECONDS),
        }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, length: Ticks) {
        match self.pending.checked_add(length.count()) {
            Some(sum) if length.rate() == self.converter.input() => self.pending = sum,
            _ => self.settle_and_add(length),
        }
    }

    /// Adds cycles at the rate of the last length, and returns them.
    #[inline(always)]
    pub(crate) fn add_more(&mut self, count: u64) -> Ticks {
        let length = Ticks::new(count, self.converter.input());
        self.add(length);
        length
    }

    #[cold]
    #[inline(never)]
    fn settle_and_add(&mut self, length: Ticks) {
        self.settle();
        self.converter.set_input(length.rate());
        self.pending = length.count();
    }

    fn settle(&mut self) {
        let pending = Ticks::new(core::mem::take(&mut self.pending), self.converter.input());
        self.settled += Span::from_nanos(self.converter.add(pending));
    }

    pub(crate) fn total(&self) -> Span {
        let mut copy = *self;
        copy.settle();
        copy.settled
    }
}
