//! Evens out the frames that the pacer doesn't vouch for, over whole nanoseconds.
//!
//! Where a long frame tends to be followed by a short one, the readings wobble more than the screen
//! does, and a running mean is nearer the truth. Any other frames pass through. So do frames that
//! take two lengths, because such a game skips refreshes and its readings are right.
//!
//! As in the pacer's core, everything fits 32 bits and nothing divides. A right shift of a negative
//! number rounds down. A constant named `_SHIFT` is the power of two of a ratio.

use super::pacer_core::Paced;

/// The most that this and the pacer owe together. It is just inside the loop's promise of 50 ms.
const MOST_OWED: i32 = 49_000_000;
/// A frame repays 1/128 of what is owed, since more would bring the wobble back. It also repays a
/// fixed amount, so that repaying comes to an end.
const REPAY_SHIFT: u32 = 7;
const LEAST_REPAID: i32 = 8_000;
/// A vouched frame within 1/16 of the mean says little, and is not worth a small processor's time.
const CALM_SHIFT: u32 = 4;
/// A frame of over 4 times the mean is a stall. Two in a row that are so far off are a new rate.
const STALL_SHIFT: u32 = 2;
/// The mean takes 1/8 of each difference, to keep up with a changing load. The difference counts
/// for at most 1/8 of the mean, so that a hitch hardly moves it.
const MEAN_SHIFT: u32 = 3;
const CLIP_SHIFT: u32 = 3;
/// Deviations are in units of 2,048 ns, and limited so that 8 times the square of one fits.
const UNIT_SHIFT: u32 = 11;
const MOST_DEVIATION: i32 = 32_000_000;
/// The variance covers about 32 frames. The balance covers 256, or chance would often tip it.
const VARIANCE_SHIFT: u32 = 5;
const BALANCE_SHIFT: u32 = 8;
/// Rounding alone can take the balance this far below 0.
const LEAST_EVIDENCE: i32 = 1 << BALANCE_SHIFT;
/// Fewer frames than the first are too few to judge. Until the second, it needs more evidence.
const AGE_TO_ACT: i32 = 32;
const FULL_AGE: i32 = 64;
/// A smaller change of length is not a refresh, even at 360 Hz.
const LEAST_REFRESH: i32 = 2_000_000;
/// Frames that differ by less than this are equal but for the clock's rounding.
const ROUNDING: i32 = 2_000;
/// What a change of length does to the regularity. Jitter often looks like a refresh by chance, but
/// a game that skips refreshes nearly always does.
const LIKE_A_REFRESH: i32 = 4;
const UNLIKE_A_REFRESH: i32 = -16;
/// The regularity at which it stands aside, and the most, which outlasts six odd changes.
const REGULAR: i32 = 24;
const MOST_REGULAR: i32 = 128;

/// The filter's whole state. All zeros is a new one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JitterFilter {
    /// The time that has come from the pacer, less the time that has gone out.
    owed: i32,
    /// The running mean of the frames, and the latest one.
    mean: i32,
    last: i32,
    /// The latest deviation from the mean, plus a quarter of what this was before.
    recent: i32,
    /// The mean square of a deviation.
    variance: i32,
    /// Is below 0 while deviations tend to undo the `recent` ones.
    balance: i32,
    /// The usual size of a large change of length. If the game skips refreshes, it is one of them.
    jump: i32,
    /// Rises while the frames keep to one length, or to two that are a refresh apart.
    regularity: i32,
    /// The frames that it has weighed, up to [`FULL_AGE`].
    age: i32,
}

impl JitterFilter {
    pub(crate) const NEW: Self = Self::starting_with(0, 0);

    const fn starting_with(frame: i32, owed: i32) -> Self {
        Self {
            owed,
            mean: frame,
            last: frame,
            recent: 0,
            variance: 0,
            balance: 0,
            jump: 0,
            regularity: 0,
            age: 0,
        }
    }

    /// Returns what to add to the pacer's frame. The sum is never negative.
    #[inline]
    pub(crate) fn correct(&mut self, paced: Paced) -> i32 {
        let (frame, length) = (paced.frame, paced.frame + paced.correction);
        let last = core::mem::replace(&mut self.last, frame);
        if paced.vouched && self.owed == 0 && (frame - self.mean).abs() < self.mean >> CALM_SHIFT {
            (self.mean, self.recent) = (length, (frame - length) >> UNIT_SHIFT);
            if (frame - last).abs() < ROUNDING {
                self.regularity = MOST_REGULAR.min(self.regularity + 1);
            }
            return 0;
        }
        let (short, long) = (frame.min(last), frame.max(last));
        if short >> STALL_SHIFT > self.mean || long < self.mean >> STALL_SHIFT {
            *self = Self::starting_with(frame, self.owed);
        }
        let mut wanted = 0;
        if frame >> STALL_SHIFT <= self.mean {
            // A lock that begins in a rough stretch can take long frames for missed refreshes.
            let trusts_pacer = paced.vouched && (self.owed == 0 || !self.is_rough());
            self.weigh(frame);
            self.note_jump(long - short, short);
            // A long frame and the short one after it cancel in the pair's mean.
            let pair = short + ((long - short) >> 1);
            let target = if trusts_pacer { length } else { pair };
            self.mean += within(target - self.mean, self.mean >> CLIP_SHIFT) >> MEAN_SHIFT;
            if !trusts_pacer && self.is_jitter(short, long) {
                wanted = self.mean - length;
            }
            let least = within(self.owed, LEAST_REPAID);
            wanted += least + ((self.owed - least) >> REPAY_SHIFT);
        }
        let total = self.owed + paced.debt;
        let correction = (total - within(total - wanted, MOST_OWED)).max(-length);
        self.owed -= correction;
        correction
    }

    /// Whether the frames before this one deviated by over about a sixth of the mean.
    fn is_rough(&self) -> bool {
        let quarter = self.mean.min(MOST_DEVIATION) >> (UNIT_SHIFT + 2);
        self.variance > (quarter * quarter) >> 1
    }

    /// Adds a frame to the evidence.
    fn weigh(&mut self, frame: i32) {
        let most = self.mean.min(MOST_DEVIATION);
        let deviation = within(frame - self.mean, most) >> UNIT_SHIFT;
        let square = deviation * deviation;
        // It takes a correlation under -1/8 to outweigh the square.
        let weight = deviation * self.recent + (square >> 3);
        // The two limits keep one hitch from hiding the pattern for hundreds of frames.
        self.balance += (weight.min(self.variance << 3) - self.balance) >> BALANCE_SHIFT;
        self.variance += (square - self.variance) >> VARIANCE_SHIFT;
        self.balance = self.balance.min(self.variance >> 4);
        self.recent = deviation + (self.recent >> 2);
        self.age = FULL_AGE.min(self.age + 1);
    }

    /// A refresh is the same size each time, and no longer than a frame. Late readings blur both.
    fn note_jump(&mut self, jump: i32, short: i32) {
        let mut change = if jump < ROUNDING { 1 } else { -1 };
        if jump >= LEAST_REFRESH {
            let fits = (jump - self.jump).abs() <= self.jump >> 2 && jump <= short + (short >> 1);
            change = if fits {
                LIKE_A_REFRESH
            } else {
                UNLIKE_A_REFRESH
            };
            self.jump += (jump - self.jump) >> 1;
        }
        self.regularity = (self.regularity + change).clamp(0, MOST_REGULAR);
    }

    fn is_jitter(&self, short: i32, long: i32) -> bool {
        // Two frames that are both far off on one side mean that the rate is changing.
        let is_near = short - self.mean <= self.mean >> 1 && self.mean - long <= self.mean >> 1;
        let has_pattern = match self.age {
            ..AGE_TO_ACT => false,
            AGE_TO_ACT..FULL_AGE => self.balance < -LEAST_EVIDENCE - (self.variance >> 6),
            _ => self.balance < -LEAST_EVIDENCE,
        };
        is_near && has_pattern && self.regularity < REGULAR
    }
}

/// The nearest to `value` that is at most `most` from 0.
#[inline]
fn within(value: i32, most: i32) -> i32 {
    value.min(most).max(-most)
}
