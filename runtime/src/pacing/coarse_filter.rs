//! Evens out the frames of a counter whose readings often repeat, over whole nanoseconds.
//!
//! Such a counter gives several frames of no length, and then a whole tick. The filter gives each
//! frame their running mean, plus a little of what it owes. It sets that length only as the counter
//! moves, so the frames of one tick are equal. It stays within a tick of the readings.

use super::pacer_core::Paced;

/// What a tick after a repeated reading adds to the evidence, and what a frame of any other length
/// takes off. A tick with no repeat before it takes off 1.
const WEIGHT: u8 = 6;
const ENOUGH_EVIDENCE: u8 = 24;
const MOST_EVIDENCE: u8 = 48;
/// The mean covers up to 2⁷ frames, and a frame repays as small a part of what is owed.
const MEMORY_SHIFT: u32 = 7;
/// A little over a second, so that a tick and a frame fit 32 bits.
const LONGEST_TICK: i32 = 1_010_000_000;

/// The filter's whole state. All zeros is a new one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CoarseFilter {
    is_watching: bool,
    has_repeated: bool,
    evidence: u8,
    /// The frames in the mean.
    age: u8,
    tick: i32,
    mean: i32,
    length: i32,
    /// The time that has come from the pacer, less the time that has gone out.
    owed: i32,
}

impl CoarseFilter {
    pub(crate) const NEW: Self = Self {
        is_watching: false,
        has_repeated: false,
        evidence: 0,
        age: 0,
        tick: 0,
        mean: 0,
        length: 0,
        owed: 0,
    };

    /// Returns what to add to the pacer's frame, if it acts. The sum is never negative.
    #[inline]
    pub(crate) fn correct(&mut self, paced: Paced) -> Option<i32> {
        if paced.frame != 0 && !self.is_watching {
            return None;
        }
        self.watch(paced.frame, paced.frame + paced.correction)
    }

    #[inline(never)]
    fn watch(&mut self, frame: i32, paced: i32) -> Option<i32> {
        self.age = (self.age + 1).min(1 << MEMORY_SHIFT);
        self.mean += (frame.min(self.tick) - self.mean) / i32::from(self.age);
        if frame != 0 {
            self.weigh(frame);
            self.length = (self.mean + (self.owed >> MEMORY_SHIFT)).max(0);
        }
        self.is_watching = frame == 0 || self.has_repeated || self.evidence != 0 || self.owed != 0;
        self.has_repeated = frame == 0;
        let available = self.owed + paced;
        let owed = match self.evidence {
            ENOUGH_EVIDENCE.. => (available - self.length).min(self.tick).max(-self.tick),
            _ if self.owed == 0 => return None,
            _ => 0,
        };
        let earlier = core::mem::replace(&mut self.owed, owed.min(available));
        Some(earlier - self.owed)
    }

    fn weigh(&mut self, frame: i32) {
        let is_a_tick = frame <= LONGEST_TICK && (frame - self.tick).abs() <= self.tick >> 3;
        self.evidence = match (is_a_tick, self.has_repeated) {
            (true, true) => MOST_EVIDENCE.min(self.evidence + WEIGHT),
            (true, false) => self.evidence.saturating_sub(1),
            (false, _) => self.evidence.saturating_sub(WEIGHT),
        };
        if self.evidence == 0 {
            self.age = 0;
        }
        if is_a_tick || self.evidence == 0 {
            self.tick = frame;
        }
    }
}
