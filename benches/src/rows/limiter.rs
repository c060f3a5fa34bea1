//! How late frames end, and the CPU time spent waiting for them.

use std::time::{Duration, Instant};

use dusk_time::{AfterMiss, Limiter, Rate, dusk_platform};
use nix::time::ClockId;

use crate::spread::Spread;
use crate::table::{Figure, Line};
use crate::{Result, process};

dusk_platform!(auto, dynamic);

const REPEATS: usize = 7;
/// In a repeat, each takes this many turns of half a second, so both meet the same disturbances.
const TURNS: usize = 16;

pub fn measure() -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for hertz in [60, 240] {
        let repeats = (0..REPEATS).map(|_| repeat(hertz));
        let repeats = repeats.collect::<Result<Vec<_>>>()?;
        let mut line = |what, unit, figure: fn(&Frames) -> f64, goal| {
            let [ours, theirs] = [0, 1]
                .map(|side| Figure::of_repeats(repeats.iter().map(|it| figure(&it[side])), 1));
            let work = format!("Limiter at {hertz} Hz, {what}");
            lines.push(Line::ratio(&work, unit, ours, "spin_sleep", theirs, goal));
        };
        line("median", "µs late", |it| it.lateness().median, None);
        let tail = |it: &Frames| it.lateness().percentile_99;
        line("99th percentile", "µs late", tail, None);
        line("CPU time", "µs a frame", Frames::cpu_micros_each, None);
    }
    Ok(lines)
}

/// Our frames, and spin_sleep's.
fn repeat(hertz: u32) -> Result<[Frames; 2]> {
    let rate = Rate::new(hertz.into(), 1)?;
    let mut limiter = Limiter::new(Platform, rate).with_after_miss(AfterMiss::Burst);
    let [mut ours, mut theirs] = <[Frames; 2]>::default();
    // Strict turns would hand a disturbance that comes once a second to the same side each time.
    let mut turns = [true, false].repeat(TURNS);
    fastrand::shuffle(&mut turns);
    for our_turn in turns {
        // Each beat starts just after `start` is read. A rehearsal keeps that gap small.
        now()?;
        limiter.resync();
        let start = now()?;
        if our_turn {
            limiter.resync();
            ours.take_turn(start, hertz, |_| _ = limiter.wait())?;
        } else {
            theirs.take_turn(start, hertz, spin_sleep::sleep_until)?;
        }
    }
    Ok([ours, theirs])
}

/// Lateness is read without `Instant`, whose code only spin_sleep would have kept in the cache.
fn monotonic_time() -> Result<Duration> {
    Ok(ClockId::CLOCK_MONOTONIC.now()?.into())
}

fn now() -> Result<(Duration, Instant)> {
    Ok((monotonic_time()?, Instant::now()))
}

#[derive(Default)]
struct Frames {
    micros_late: Vec<f64>,
    cpu_time: Duration,
}

impl Frames {
    fn take_turn(
        &mut self,
        (monotonic_start, start): (Duration, Instant),
        hertz: u32,
        mut wait: impl FnMut(Instant),
    ) -> Result<()> {
        let cpu_before = process::cpu_time_of_this_thread()?;
        for frame in 1..=hertz / 2 {
            let offset = Duration::from_secs(frame.into()) / hertz;
            wait(start + offset);
            let late = monotonic_time()?.checked_sub(monotonic_start + offset);
            let late = late.ok_or("a wait ended before its deadline")?;
            self.micros_late.push(late.as_secs_f64() * 1e6);
        }
        self.cpu_time += process::cpu_time_of_this_thread()? - cpu_before;
        Ok(())
    }

    fn lateness(&self) -> Spread {
        Spread::of(self.micros_late.iter().copied())
    }

    fn cpu_micros_each(&self) -> f64 {
        self.cpu_time.as_secs_f64() * 1e6 / self.micros_late.len() as f64
    }
}
