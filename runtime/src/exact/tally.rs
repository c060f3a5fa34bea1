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
        if !(length.rate().is(self.rate()) && self.try_add_more(length.count())) {
            self.settle_and_add(length.count(), length.rate());
        }
    }

    /// Adds cycles at the rate of the last length, unless the count would overflow.
    #[inline(always)]
    pub(crate) fn try_add_more(&mut self, count: u64) -> bool {
        let Some(sum) = self.pending.checked_add(count) else {
            return false;
        };
        self.pending = sum;
        true
    }

    /// The rate of the last length.
    pub(crate) const fn rate(&self) -> Rate {
        self.converter.input()
    }

    #[cold]
    #[inline(never)]
    fn settle_and_add(&mut self, count: u64, rate: Rate) {
        self.settle();
        self.converter.set_input(rate);
        self.pending = count;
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
