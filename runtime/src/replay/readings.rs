//! The rules of release 14ea0cd, whose recordings hold only readings. They may never change, and
//! nor may the results of [`Pacer`](crate::pacing::Pacer).

use crate::clock::recording::ReadingRules;
use crate::exact::Grains;

pub(super) struct Rules;

impl ReadingRules for Rules {
    /// It read nothing in the last tick before a deadline.
    fn least_wait(&self, tick: Grains) -> Grains {
        tick.minus(Grains::UNIT)
    }

    fn even(&self, frame: Grains, step: Grains, offset: i128, trust: &mut u8) -> Grains {
        let (length, step, earlier_trust) = (frame.get() as i128, step.as_elapsed(), *trust);
        let stray =
            || beat(frame, step, step.get() / 2).filter(|&it| it >= step && earlier_trust >= 8);
        let aim;
        (aim, *trust) = match (beat(frame, step, step.get() / 32), stray()) {
            (Some(beat), _) if beat >= step => (Some((beat, 4)), (earlier_trust + 1).min(64)),
            (Some(beat), _) => (Some((beat, 4)), 0),
            (None, Some(beat)) => (Some((beat, 2)), earlier_trust - 2),
            (None, None) => (None, 0),
        };
        let change = match aim {
            Some((beat, parts)) => {
                let (limit, excess) = ((step.get() / parts) as i128, length - beat.get() as i128);
                let change = excess.clamp((-limit - offset).min(0), (limit - offset).max(0));
                if change != excess && *trust < earlier_trust {
                    *trust = 0;
                }
                change
            }
            None => (-offset).clamp(-(length >> 6), length >> 6),
        };
        Grains::new(frame.get().wrapping_sub(change as u128))
    }
}

fn beat(frame: Grains, step: Grains, tolerance: u128) -> Option<Grains> {
    let (short, long) = (frame.min(step), frame.max(step));
    let times = (1..8).find(|&it| short.times(it).get() + tolerance >= long.get());
    let times = times.unwrap_or(8);
    let beat = if frame >= step {
        step.times(times)
    } else {
        step.part(times)
    };
    (short.times(times).get().abs_diff(long.get()) <= tolerance).then_some(beat)
}
