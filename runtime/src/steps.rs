//! Fixed steps: what `Time` and `Stepper` have in common.

use crate::exact::{Countdown, Grains, Share};
use crate::units::{Rate, Span};

/// Finds the steps that fall due, and adds up those that are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Steps {
    next: Countdown,
    count: u64,
    rate: Rate,
    /// The count when the rate last changed, and the length of those steps.
    earlier_count: u64,
    earlier: Grains,
}

impl Steps {
    #[inline]
    pub(crate) const fn new(rate: Rate) -> Self {
        Self {
            rate,
            next: Countdown::new(rate.cycle),
            count: 0,
            earlier_count: 0,
            earlier: Grains::ZERO,
        }
    }

    /// Takes a frame, and returns the steps that fell due in it.
    #[inline]
    pub(crate) const fn due_after(&mut self, frame: Grains) -> u64 {
        self.next.advance(frame, &self.rate.cycle)
    }

    #[inline]
    pub(crate) const fn take(&mut self, steps: u64) {
        self.count = self.count.wrapping_add(steps);
    }

    /// Says how many steps have been taken, and how long they were.
    pub(crate) const fn renumber(&mut self, count: u64, time: Grains) {
        (self.count, self.earlier_count, self.earlier) = (count, count, time);
    }

    /// The exact length of all the steps so far.
    pub(crate) const fn length(&self) -> Grains {
        self.earlier.plus(self.rate.length_of(self.recent_count()))
    }

    /// Changes the rate. The time left over stays, less the whole new steps in it, which this
    /// returns.
    #[inline]
    pub(crate) const fn set_rate(&mut self, rate: Rate) -> u64 {
        if self.count != self.earlier_count {
            self.renumber(self.count, self.length());
        }
        let (excess, leftover) = match self.leftover() {
            leftover if leftover.is_under(rate.cycle) => (0, leftover),
            leftover => leftover.split(rate.cycle),
        };
        (self.rate, self.next) = (rate, Countdown::at(leftover, rate.cycle));
        excess
    }

    #[inline]
    pub(crate) const fn set_leftover(&mut self, leftover: Grains) {
        self.next = Countdown::at(leftover, self.rate.cycle);
    }

    #[inline]
    pub(crate) const fn rate(&self) -> &Rate {
        &self.rate
    }

    pub(crate) const fn count(&self) -> u64 {
        self.count
    }

    #[inline]
    pub(crate) const fn time(&self) -> Span {
        self.rate.span_after(self.earlier, self.recent_count())
    }

    const fn recent_count(&self) -> u64 {
        self.count.wrapping_sub(self.earlier_count)
    }

    #[inline]
    pub(crate) const fn leftover(&self) -> Grains {
        self.next.phase(self.rate.cycle)
    }

    #[inline]
    pub(crate) const fn alpha(&self) -> Share {
        self.next.share(self.rate.cycle)
    }

    /// The count when the rate last changed, and the length of those steps.
    pub(crate) const fn at_other_rates(&self) -> (u64, Grains) {
        (self.earlier_count, self.earlier)
    }
}
