use super::Accumulator;
use crate::{Rate, Span, Ticks};

/// An accumulator that takes lengths at any rate, and retunes when that rate changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Converter {
    input: Rate,
    output: Rate,
    accumulator: Accumulator,
}

impl Converter {
    pub(crate) const fn to(output: Rate) -> Self {
        Self {
            input: Rate::NANOSECONDS,
            output,
            accumulator: Accumulator::new(Rate::NANOSECONDS, output),
        }
    }

    /// Returns the output cycles that this completes.
    #[inline(always)]
    pub(crate) fn add(&mut self, length: Ticks) -> u64 {
        if length.rate().is(self.input) {
            self.accumulator.add(length.count())
        } else {
            self.set_input_and_add(length.count(), length.rate())
        }
    }

    #[cold]
    #[inline(never)]
    fn set_input_and_add(&mut self, count: u64, input: Rate) -> u64 {
        self.set_input(input);
        self.accumulator.add(count)
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn set_input(&mut self, input: Rate) {
        self.accumulator.retune(input, self.output, self.output);
        self.input = input;
    }

    /// Returns the whole new cycles that the time left over held.
    pub(crate) fn set_output(&mut self, output: Rate) -> u64 {
        let old_output = core::mem::replace(&mut self.output, output);
        self.accumulator.retune(self.input, old_output, output)
    }

    pub(crate) const fn input(&self) -> Rate {
        self.input
    }

    pub(crate) const fn output(&self) -> Rate {
        self.output
    }

    pub(crate) const fn clear(&mut self) {
        self.accumulator.clear();
    }

    pub(crate) const fn progress(&self) -> f32 {
        self.accumulator.progress()
    }

    pub(crate) const fn age(&self, later_outputs: u32) -> (u128, u128) {
        self.accumulator.age(later_outputs)
    }

    pub(crate) const fn leftover(&self) -> Span {
        self.accumulator.leftover(self.output)
    }
}
