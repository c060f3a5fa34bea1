use crate::exact::Grains;
use crate::steps::Steps;

/// The most steps in a frame, or frames in a step, that count as a beat.
const LONGEST_BEAT: u64 = 8;
pub(super) const MOST_TRUST: u8 = 64;

/// Keeps the steps in each frame even, when frames are nearly a whole number or a whole part of a
/// step.
///
/// Such frames can end close to a step's boundary for minutes, and the least wobble would then give
/// no step in one and two in the next. So from the first that would cross the boundary, they count
/// as exactly that length, and the difference is accumulated, up to a quarter of a step either way.
/// A real drift reaches that limit and then crosses each boundary once. A frame that is off the beat
/// gives a little of the difference back. No frame changes by more than 1/32 of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Steady {
    /// The grains that have gone in, less those that have come out.
    pub(super) held: i128,
    /// A field of the save format, which only the replay of a recording of readings uses.
    pub(super) trust: u8,
}

impl Steady {
    pub(super) const NEW: Self = Self { held: 0, trust: 0 };

    #[inline]
    pub(super) fn apply(&mut self, frame: Grains, steps: &Steps) -> Grains {
        let (step, held) = (steps.rate().cycle.as_elapsed(), self.held);
        // Most frames are one step long, and need no search.
        let is_one_step = is_within(frame.get() as i128 - step.get() as i128, step.get() / 32);
        let beat = if is_one_step {
            Some(step)
        } else {
            beat(frame, step)
        };
        // Over half a step is left from a slower rate of steps, and has to go back.
        let Some(beat) = beat.filter(|_| held == 0 || is_within(held, step.get() / 2)) else {
            return if held == 0 {
                frame
            } else {
                self.give_back(frame, step)
            };
        };
        let (excess, limit) = (
            frame.get() as i128 - beat.get() as i128,
            (step.get() / 4) as i128,
        );
        // A frame of several steps is rarely on the beat by chance. A shorter one often is.
        if held == 0 && beat <= step && !crosses(steps.leftover(), excess, beat) {
            return frame;
        }
        self.held = match excess {
            0.. if held < limit => (held + excess).min(limit),
            ..0 if held > -limit => (held + excess).max(-limit),
            _ => return frame,
        };
        Grains::new(frame.get().wrapping_add_signed(held - self.held))
    }

    #[inline(never)]
    fn give_back(&mut self, frame: Grains, step: Grains) -> Grains {
        let most = (frame.min(step).get() / 64) as i128;
        let given = self.held.clamp(-most, most);
        self.held -= given;
        Grains::new(frame.get().wrapping_add_signed(given))
    }

    /// Holds the difference between the frame that it gave and the one that a recording has.
    pub(super) fn overrule(&mut self, given: Grains, recorded: Grains) -> Grains {
        let held = self
            .held
            .saturating_add(given.get() as i128 - recorded.get() as i128);
        // Only a forged recording reaches this bound, which keeps the arithmetic here in range.
        self.held = held.clamp(-(1 << 125), 1 << 125);
        recorded
    }
}

#[inline]
const fn is_within(number: i128, limit: u128) -> bool {
    (number as u128).wrapping_add(limit) <= 2 * limit
}

/// Whether the excess takes the phase over a boundary. With several frames to a step, each one's
/// share has its own, since a crossing there changes which frame gets the step.
#[inline]
fn crosses(mut phase: Grains, excess: i128, share: Grains) -> bool {
    while phase >= share {
        phase = phase.minus(share);
    }
    phase.get().wrapping_add_signed(excess) >= share.get()
}

/// The multiple or the part of a step that the frame is within 1/32 of a step of, if any.
#[inline(never)]
fn beat(frame: Grains, step: Grains) -> Option<Grains> {
    let (short, long, tolerance) = (frame.min(step), frame.max(step), step.get() / 32);
    let (mut multiple, mut times) = (short, 1);
    while multiple.get() + tolerance < long.get() && times < LONGEST_BEAT {
        (multiple, times) = (multiple.plus(short), times + 1);
    }
    let is_near = multiple.get().abs_diff(long.get()) <= tolerance;
    is_near.then(|| {
        if frame >= step {
            multiple
        } else {
            step.part(times)
        }
    })
}
