use crate::{Rate, Ticks};

/// Counts stay under this, so that a policy can add thousands of them.
pub(super) const LARGEST_COUNT: u64 = 1 << 50;

/// A rate fine enough to count every frame that a policy has seen in whole ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unit {
    pub(super) rate: Rate,
    input: Rate,
    /// Ticks of this unit in one tick of the input.
    pub(super) per_input: u64,
}

impl Unit {
    pub(super) const fn new(rate: Rate) -> Self {
        Self {
            rate,
            input: rate,
            per_input: 1,
        }
    }

    /// The frame in this unit, and what counts in the old unit, up to `held`, must be multiplied by.
    ///
    /// If either would be too large, nothing changes, and the policy should let the frame through.
    pub(super) fn admit(&mut self, frame: Ticks, held: u64) -> Option<(u64, u64)> {
        let (mut unit, mut factor) = (*self, 1);
        if frame.rate() != self.input {
            unit.input = frame.rate();
            (unit.rate, factor, unit.per_input) = self.rate.common_with(unit.input)?;
        }
        let count = frame.count().checked_mul(unit.per_input)?;
        (count.max(held.checked_mul(factor)?) <= LARGEST_COUNT).then(|| {
            *self = unit;
            (count, factor)
        })
    }
}
