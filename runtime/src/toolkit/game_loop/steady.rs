use crate::exact::Grains;

/// The most steps in a frame, or frames in a step, that count as a beat.
const LONGEST_BEAT: u64 = 8;
/// Each frame on the beat earns 1 of trust, and each stray one costs 2. With the most, it rides out
/// the time that the pacer takes to lock again.
const LEAST_TRUST: u8 = 8;
pub(super) const MOST_TRUST: u8 = 64;

/// Keeps the steps in each frame even, when frames are nearly a whole number or a whole part of a
/// step.
///
/// Such frames can end close to a step's boundary for minutes, and the least wobble would then give
/// no step in one and two in the next. So they count as exactly that length, and the difference is
/// accumulated, up to a quarter of a step either way. A real drift reaches that limit and then
/// crosses each boundary once. For stray frames among them, the limit is half a step. Any other
/// frame gives a little of the difference back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Steady {
    /// The grains that have gone in, less those that have come out.
    pub(super) held: i128,
    pub(super) trust: u8,
}

impl Steady {
    pub(super) const NEW: Self = Self { held: 0, trust: 0 };

    #[inline]
    pub(super) fn apply(&mut self, frame: Grains, step: Grains) -> Grains {
        // Most frames are one step long, and well within the limit.
        let step = step.as_elapsed();
        let excess = frame.get() as i128 - step.get() as i128;
        let held = self.held.wrapping_add(excess);
        if is_within(excess, step.get() / 32) && is_within(held, step.get() / 4) {
            (self.held, self.trust) = (held, MOST_TRUST.min(self.trust + 1));
            return step;
        }
        self.apply_to_any(frame, step)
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

    #[inline(never)]
    fn apply_to_any(&mut self, frame: Grains, step: Grains) -> Grains {
        let (length, held, trust) = (frame.get() as i128, self.held, self.trust);
        // Over half a step is left from a slower rate of steps, and has to go back.
        let beat = self
            .beat_and_limit(frame, step)
            .filter(|_| is_within(held, step.get() / 2));
        self.trust *= u8::from(beat.is_some());
        let change = match beat {
            Some((beat, limit)) => {
                let (least, most) = ((-limit - held).min(0), (limit - held).max(0));
                let excess = length - beat.get() as i128;
                // A stray frame that reaches the limit means that the beat has ended.
                if (excess < least || excess > most) && self.trust < trust {
                    self.trust = 0;
                }
                excess.max(least).min(most)
            }
            None if held == 0 => return frame,
            None => (-held).max(-(length >> 6)).min(length >> 6),
        };
        self.held += change;
        Grains::new(frame.get().wrapping_sub(change as u128))
    }

    #[inline]
    fn beat_and_limit(&mut self, frame: Grains, step: Grains) -> Option<(Grains, i128)> {
        let trust = core::mem::take(&mut self.trust);
        if let Some(beat) = beat(frame, step, step.get() / 32) {
            if beat >= step {
                self.trust = MOST_TRUST.min(trust + 1);
            }
            return Some((beat, (step.get() / 4) as i128));
        }
        if trust < LEAST_TRUST {
            return None;
        }
        let beat = beat(frame, step, step.get() / 2).filter(|&it| it >= step)?;
        self.trust = trust - 2;
        Some((beat, (step.get() / 2) as i128))
    }
}

#[inline]
const fn is_within(number: i128, limit: u128) -> bool {
    (number as u128).wrapping_add(limit) <= 2 * limit
}

/// The multiple or the part of a step that the frame is close to, if any.
fn beat(frame: Grains, step: Grains, tolerance: u128) -> Option<Grains> {
    let (short, long) = (frame.min(step), frame.max(step));
    let (mut multiple, mut times) = (short, 1);
    while multiple.get() + tolerance < long.get() && times < LONGEST_BEAT {
        (multiple, times) = (multiple.plus(short), times + 1);
    }
    if multiple.get().abs_diff(long.get()) > tolerance {
        None
    } else if frame >= step {
        Some(multiple)
    } else {
        Some(if times == 1 { step } else { step.part(times) })
    }
}
