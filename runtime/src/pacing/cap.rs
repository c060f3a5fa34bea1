//! The deadlines of a frame cap, and the waiting for them, on a clock that the caller keeps.

use super::host_beat::HostBeat;
use super::oversleep::Oversleep;
use super::{AfterMiss, Waited};
use crate::clock::recording::Recording;
use crate::clock::{RealClock, TickSource, mask};
use crate::exact::Grains;
use crate::units::{Rate, Span};

const EQUAL_READINGS_BEFORE_GIVING_UP: u32 = 1_000_000;
/// A counter can stand for that many quick readings, so the last are a millisecond apart.
const SLOW_READINGS: u32 = 64;
/// A longer tick is not worth spinning through.
const COARSE_TICK: Grains = Grains::from_nanos(1_500_000);
/// A sleep that is later than this was a stall, and is not made up for.
const MOST_OVERSLEEP_CREDIT: Grains = Grains::from_nanos(100_000_000);
/// After this, about 85 years, its times count from 0 again. One nonsense reading can get there.
const LATEST_NOW: Grains = Grains::new(1 << 124);

/// Its times count from the start of the beat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cap {
    rate: Rate,
    /// The clock's total when it last looked, and the time then.
    seen: u64,
    now: Grains,
    deadline: Grains,
    pub(super) spin: Grains,
    pub(super) after_miss: AfterMiss,
    oversleep: Oversleep,
    host: HostBeat,
    /// How much of the lateness is the fault of its own sleep.
    oversleep_credit: Grains,
    /// The clock's total when it last gave up.
    stalled_at: u64,
}

impl Cap {
    /// The first deadline is one period after the clock's total was `start`.
    pub(crate) fn new(rate: Rate, start: u64) -> Self {
        Self {
            rate,
            seen: start,
            now: Grains::ZERO,
            deadline: rate.cycle,
            spin: const { Grains::from_nanos(125_000) },
            after_miss: AfterMiss::default(),
            oversleep: Oversleep::NONE,
            host: HostBeat::NONE,
            oversleep_credit: Grains::ZERO,
            stalled_at: 0,
        }
    }

    pub(crate) const fn rate(&self) -> Rate {
        self.rate
    }

    /// Starts a new beat, from when the clock's total was `start`.
    pub(crate) fn restart(&mut self, rate: Rate, start: u64) {
        (self.rate, self.oversleep_credit) = (rate, Grains::ZERO);
        (self.seen, self.now, self.deadline) = (start, Grains::ZERO, rate.cycle);
    }

    fn read(&mut self, real: &mut RealClock<impl TickSource>) -> Grains {
        if self.now > LATEST_NOW {
            (self.now, self.deadline) = (Grains::ZERO, self.deadline.minus(self.now));
        }
        real.count();
        self.catch_up(real)
    }

    /// Moves on to the clock's latest reading, and returns how far that is.
    fn catch_up(&mut self, real: &RealClock<impl TickSource>) -> Grains {
        let count = real.total().wrapping_sub(self.seen);
        let passed = real.rate().rough_length_of(count);
        (self.seen, self.now) = (real.total(), self.now.plus(passed));
        passed
    }

    pub(crate) fn until_deadline(&mut self, real: &mut RealClock<impl TickSource>) -> Span {
        self.read(real);
        // A host that asks will wake at the deadline, and has no beat of its own.
        self.host = HostBeat::NONE;
        self.left(real).map_or(Span::ZERO, Span::covering)
    }

    /// The time to the deadline, unless that has come.
    fn left(&self, real: &RealClock<impl TickSource>) -> Option<Grains> {
        let left = self.deadline.minus(self.now);
        let least = match real.clock().recording() {
            Recording::Readings(rules) => rules.least_wait(real.rate().cycle),
            _ => Grains::UNIT,
        };
        (left >= least).then_some(left)
    }

    fn lateness(&self) -> Grains {
        self.now.minus(self.deadline)
    }

    pub(crate) fn poll(&mut self, real: &mut RealClock<impl TickSource>) -> bool {
        let (interval, period) = (self.read(real), self.rate.cycle);
        let is_coarse = |beat: &Grains| beat.get() >= period.get() / 8;
        let is_followed = !matches!(real.clock().recording(), Recording::Readings(_));
        let beat = self
            .host
            .note(interval)
            .filter(is_coarse)
            .filter(|_| is_followed);
        // On a beat, the poll that is nearest to the deadline takes it.
        let early = self.left(real).unwrap_or_default();
        if early.get() > beat.map_or(0, |beat| beat.min(period).get() / 2) {
            return false;
        }
        // A host always wakes a little late, and that is no miss.
        if self.lateness() >= period {
            self.miss();
            return true;
        }
        // The deadlines move towards the beat by 0.2% at most, which is twice what NTSC's needs.
        let most = Grains::new(beat.map_or(0, |_| period.get() / 512));
        let nearer = self
            .now
            .clamp(self.deadline.minus(most), self.deadline.plus(most));
        self.deadline = nearer.plus(period);
        true
    }

    pub(crate) fn wait(&mut self, real: &mut RealClock<impl TickSource>) -> Waited {
        self.read(real);
        if self.lateness().units() == 0 {
            return self.sleep_and_spin(real);
        }
        self.miss();
        Waited::Missed
    }

    fn miss(&mut self) {
        let (late, period) = (self.lateness(), self.rate.cycle);
        // The first frame after a late sleep has had its work to do as well.
        let is_credited =
            late <= self.oversleep_credit.plus(period) && !self.oversleep_credit.is_zero();
        self.oversleep_credit = if is_credited {
            late.minus(period)
        } else {
            Grains::ZERO
        };
        self.deadline = match self.after_miss {
            AfterMiss::Skip if !is_credited => self.now.minus(late.split(period).1),
            AfterMiss::Skip | AfterMiss::Burst => self.deadline,
            AfterMiss::Delay => self.now,
        }
        .plus(period);
    }

    fn sleep_and_spin(&mut self, real: &mut RealClock<impl TickSource>) -> Waited {
        let spin = match self.spin {
            Grains::ZERO => Grains::ZERO,
            spin => spin.plus(Grains::from_nanos(self.oversleep.margin().into())),
        };
        let left = self.deadline.minus(self.now);
        if left > self.spin && left <= spin {
            self.oversleep.note_sleepless_frame();
        }

        let (tick, mut equal_readings) = (real.rate().cycle, 0);
        let is_coarse = tick > spin.max(COARSE_TICK);
        // With no sleep hook, a coarse counter that is alive can stand for a reading a nanosecond.
        let most_readings = match is_coarse && real.total() != self.stalled_at {
            true => short_nanos(tick).min(1 << 26),
            false => EQUAL_READINGS_BEFORE_GIVING_UP,
        };
        while let Some(left) = self.left(real) {
            let (before, mut asked) = (real.total(), None);
            // A sleep that the counter didn't show is not repeated, or giving up would take hours.
            if left > spin && equal_readings == 0 {
                asked = Some(sleep(left.minus(spin), real));
            } else if is_coarse && equal_readings < 12 {
                // Short sleeps find the tick closely. Where they are no sleep at all, a longer one does.
                let eighth = Grains::new(tick.get() / 8);
                sleep(
                    if equal_readings <= 8 {
                        eighth
                    } else {
                        tick.plus(eighth)
                    },
                    real,
                );
            } else if equal_readings >= most_readings - SLOW_READINGS {
                real.clock().sleep(Span::from_millis(1));
            }
            real.count();
            if real.total() == before {
                equal_readings += 1;
                if equal_readings == most_readings {
                    self.stalled_at = real.total();
                    return Waited::ClockStalled;
                }
                continue;
            }
            equal_readings = 0;
            let passed = self.catch_up(real);
            if let Some(asked) = asked {
                let late = passed.minus(asked).minus(tick);
                self.oversleep
                    .note_sleep(short_nanos(late), short_nanos(self.rate.cycle));
            }
        }
        self.oversleep_credit = match self.lateness() {
            late if late <= MOST_OVERSLEEP_CREDIT => late,
            _ => Grains::ZERO,
        };
        self.deadline.add(self.rate.cycle);
        Waited::OnTime
    }
}

/// Returns how long it asked for.
fn sleep(length: Grains, real: &RealClock<impl TickSource>) -> Grains {
    // A longer sleep could hide a wrap of the counter.
    let quarter = (mask(real.clock().bits()) >> 2).max(1);
    let length = length.min(real.rate().rough_length_of(quarter));
    real.clock().sleep(Span::from_grains(length));
    length
}

fn short_nanos(length: Grains) -> u32 {
    length.nanos().try_into().unwrap_or(u32::MAX)
}
