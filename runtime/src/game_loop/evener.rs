//! Keeps the steps in each frame even, when frames are nearly a whole number or a whole part of a
//! step.
//!
//! Such frames can end close to a step's boundary for minutes, and the least wobble would then give
//! no step in one and two in the next. So from the first that would cross the boundary, they count
//! as exactly that length. The differences add up to an *offset*, by which game time is ahead of
//! the steps, of up to a quarter of a step either way. A real drift reaches that limit and then
//! crosses each boundary once. A frame that is off the beat gives a little of the offset back. No
//! frame changes by more than 1/32 of a step.

use crate::exact::Grains;
use crate::steps::Steps;

/// The most steps in a frame, or frames in a step, that count as a beat.
const LONGEST_BEAT: u64 = 8;

/// What to give the steps in place of the frame.
#[inline]
pub(super) fn even(frame: Grains, steps: &Steps, offset: i128) -> Grains {
    let step = steps.rate().cycle.as_elapsed();
    // Most frames are clearly one step long and clear of each limit, as their leading bits show.
    let lead = |length: u128| (length >> 64) as i64;
    let (whole, excess) = (lead(step.get()), lead(frame.get()) - lead(step.get()));
    let is_clear = |length: i64, limit: i64| length.unsigned_abs() + 2 < limit as u64;
    if is_clear(excess, whole >> 5) {
        if offset == 0
            && is_clear(
                lead(steps.leftover().get()) + excess - (whole >> 1),
                whole >> 1,
            )
        {
            return frame;
        }
        if offset != 0 && is_clear(lead(offset as u128) + excess, whole >> 2) {
            return step;
        }
    }
    even_any(frame, step, steps, offset)
}

#[inline(never)]
fn even_any(frame: Grains, step: Grains, steps: &Steps, offset: i128) -> Grains {
    // Over half a step is left from a slower rate of steps, and has to go back.
    let Some(beat) = beat(frame, step).filter(|_| offset == 0 || is_within(offset, step.get() / 2))
    else {
        let most = (frame.min(step).get() / 64) as i128;
        return Grains::new(frame.get().wrapping_add_signed(offset.max(-most).min(most)));
    };
    let excess = frame.get() as i128 - beat.get() as i128;
    // A frame of several steps is rarely on the beat by chance. A shorter one often is.
    if offset == 0 && beat <= step && !crosses(steps.leftover(), excess, beat) {
        return frame;
    }
    let limit = (step.get() / 4) as i128;
    let withheld = match excess {
        0.. => excess.min(limit - offset).max(0),
        _ => excess.max(-limit - offset).min(0),
    };
    Grains::new(frame.get().wrapping_sub(withheld as u128))
}

/// Whether [`even`] could have given this length. Under another scale or pause than it was
/// recorded with, a length belongs to a frame that the game doesn't have.
pub(super) fn could_give(evened: Grains, frame: Grains, steps: &Steps, offset: i128) -> bool {
    let step = steps.rate().cycle.as_elapsed().get();
    let withheld = frame.get() as i128 - evened.get() as i128;
    !frame.is_zero()
        && is_within(withheld, step / 32)
        && is_within(offset + withheld, offset.unsigned_abs().max(step / 2))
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
