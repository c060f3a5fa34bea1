use super::fraction::{below_one, divide, fit, fit_positive, greatest_common_divisor};
use crate::{Rate, Span};

/// Terms stay under this, so that the sum of two can't overflow.
const LARGEST_TERM: u64 = 1 << 62;
/// The product of two factors under this is a valid term.
const SMALL: u64 = 1 << 31;

/// Turns cycles of one rate into cycles of another, and carries the remainder.
///
/// The three fields share one unit, chosen to make both kinds of cycle whole. `add` is the frame
/// path of every clock, so it uses no float, no library division and nothing wider than 64 bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Accumulator {
    per_input: u64,
    per_output: u64,
    remainder: u64,
}

impl Accumulator {
    /// Inlined so that constant rates link no division.
    #[inline(always)]
    pub(crate) const fn new(input: Rate, output: Rate) -> Self {
        let (per_input, per_output) = output.over(input);
        let (per_input, per_output) =
            if per_input < SMALL as u128 && per_output <= LARGEST_TERM as u128 {
                (per_input as u64, per_output as u64)
            } else {
                fit_positive(per_input, per_output, LARGEST_TERM)
            };
        Self {
            per_input,
            per_output,
            remainder: 0,
        }
    }

    /// Returns the output cycles that this completes. Saturates.
    #[inline(always)]
    pub(crate) const fn add(&mut self, inputs: u64) -> u64 {
        // Most frames fit one 32-bit multiplication, where a wider one would be a library call.
        let product = if usize::BITS < 64 && inputs < 1 << 22 && self.per_input < 1 << 10 {
            (inputs as u32 * self.per_input as u32) as u64
        } else if inputs | self.per_input < SMALL {
            inputs * self.per_input
        } else {
            return self.add_bit_by_bit(inputs);
        };
        let mut total = self.remainder + product;
        let mut outputs = 0;
        // Few frames hold more than two steps, so few pay for the division.
        if total >= self.per_output {
            total -= self.per_output;
            outputs = 1;
            if total >= self.per_output {
                total -= self.per_output;
                outputs = 2;
                if total >= self.per_output {
                    (outputs, total) = divide(total, self.per_output);
                    outputs += 2;
                }
            }
        }
        self.remainder = total;
        outputs
    }

    /// Long multiplication, for a product that may not fit in 64 bits.
    #[cold]
    #[inline(never)]
    const fn add_bit_by_bit(&mut self, mut inputs: u64) -> u64 {
        let mut bit_worth = divide(self.per_input, self.per_output);
        let mut sum = (0, self.remainder);
        while inputs != 0 {
            if inputs & 1 == 1 {
                self.add_mixed(&mut sum, bit_worth);
            }
            let same = bit_worth;
            self.add_mixed(&mut bit_worth, same);
            inputs >>= 1;
        }
        self.remainder = sum.1;
        sum.0
    }

    /// Adds two numbers that are each whole outputs and a remainder.
    #[inline(never)]
    const fn add_mixed(&self, sum: &mut (u64, u64), (mut whole, part): (u64, u64)) {
        sum.1 += part;
        if sum.1 >= self.per_output {
            sum.1 -= self.per_output;
            whole = whole.saturating_add(1);
        }
        sum.0 = sum.0.saturating_add(whole);
    }

    /// Changes either rate. The time left over stays, less any whole cycles of the new output.
    ///
    /// Returns those cycles.
    #[inline(always)]
    pub(crate) const fn retune(&mut self, input: Rate, old_output: Rate, output: Rate) -> u64 {
        if self.remainder == 0 {
            *self = Self::new(input, output);
            return 0;
        }
        self.retune_with_remainder(input, old_output, output)
    }

    /// Exact where one unit suits both the remainder and the new rates without leaving the fast
    /// path. Otherwise it loses under a billionth of an input cycle.
    const fn retune_with_remainder(&mut self, input: Rate, old_output: Rate, output: Rate) -> u64 {
        let change = output.over(old_output);
        let change = fit_positive(change.0, change.1, LARGEST_TERM);
        let left = self.remainder as u128 * change.0 as u128;
        let cycle = self.per_output as u128 * change.1 as u128;
        let (part, whole) = fit(left % cycle, cycle, LARGEST_TERM);

        let ratio = output.over(input);
        let (per_input, per_output) = fit_positive(ratio.0, ratio.1, LARGEST_TERM);
        let mut refinement = whole / greatest_common_divisor(whole, per_output);
        refinement = min(refinement, (SMALL - 1) / per_input);
        refinement = min(refinement, LARGEST_TERM / per_output);
        if refinement == 0 {
            refinement = 1;
        }
        self.per_input = per_input * refinement;
        self.per_output = per_output * refinement;
        let remainder = part as u128 * self.per_output as u128 / whole as u128;
        self.remainder = min(remainder as u64, self.per_output - 1);
        (left / cycle) as u64
    }

    pub(crate) const fn clear(&mut self) {
        self.remainder = 0;
    }

    /// How far the next output cycle has come, in `[0, 1)`.
    pub(crate) const fn progress(&self) -> f32 {
        below_one(self.remainder, self.per_output)
    }

    /// How long ago an output cycle ended, given how many have since, as a fraction of inputs.
    pub(crate) const fn age(&self, later_outputs: u32) -> (u128, u128) {
        let units = self.remainder as u128 + later_outputs as u128 * self.per_output as u128;
        (units, self.per_input as u128)
    }

    /// The time left over, rounded down.
    pub(crate) const fn leftover(&self, output: Rate) -> Span {
        let (nanos, cycles) = Rate::NANOSECONDS.over(output);
        let (nanos, cycles) = fit_positive(nanos, cycles, u64::MAX);
        let left = self.remainder as u128 * nanos as u128 / self.per_output as u128;
        Span::from_nanos((left / cycles as u128) as u64)
    }
}

const fn min(a: u64, b: u64) -> u64 {
    if a < b { a } else { b }
}
