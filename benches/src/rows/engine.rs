//! Other work that an engine does in each frame. It has no peer, so its goals are counts.

use dusk_time::{Rate, Scale, Stepper, Ticks, Time, Timeline, hz};

use super::frame::TakenReading;
use crate::Result;
use crate::contest::{self, Contender, Run};
use crate::inputs::{OPERATIONS, scattered};
use crate::table::Line;

pub const UPDATE: [Contender; 1] = [Contender::new("update", "ours", || update(hz!(40_500_000)))];

/// A tick at this rate is no whole number of the runtime's units.
pub const ODD_UPDATE: [Contender; 1] = [Contender::new("odd-update", "ours", || {
    update(hz!(268_111_856))
})];

pub const EASING: [Contender; 1] = [Contender::new("easing", "ours", || {
    easing(
        |thousandths| thousandths as u32,
        |&it| Scale::new(it, 1000).ok(),
    )
})];

pub const FLOAT_EASING: [Contender; 1] = [Contender::new("float-easing", "ours", || {
    easing(
        |thousandths| (thousandths as f32 / 1000.0).sqrt(),
        |&it| it.try_into().ok(),
    )
})];

pub fn measure() -> Result<Vec<Line>> {
    let rows = [
        (&UPDATE, "`update` and `dynamic_delta`, at 40.5 MHz"),
        (&ODD_UPDATE, "The same at 268,111,856 Hz"),
        (&EASING, "A new scale, a timeline and a stepper"),
        (&FLOAT_EASING, "The same, with the scale from an `f32`"),
    ];
    let lines = rows.into_iter().map(|(contender, work)| {
        let [cost] = contest::measure(contender)?;
        Ok(cost.alone(work, None))
    });
    lines.collect()
}

/// Nanoseconds of frames that last 4 to 34 ms.
fn frames() -> impl Iterator<Item = u64> {
    scattered(4_000_000..34_000_000).take(OPERATIONS)
}

fn update(counter: Rate) -> Run {
    let readings = frames().scan(0, |now, nanos| {
        *now += nanos * counter.numerator() / 1_000_000_000;
        Some(*now)
    });
    let readings: Vec<u64> = readings.collect();
    let mut time = Time::dynamic_with(TakenReading::at(counter));
    contest::run(&mut time, &readings, |time, &reading| {
        time.clock().set(reading);
        time.update();
        time.dynamic_delta()
    })
}

fn easing<I>(input: fn(u64) -> I, scale: impl Fn(&I) -> Option<Scale>) -> Run {
    let frames = frames().map(|nanos| Ticks::new(nanos, hz!(1_000_000_000)));
    let inputs: Vec<_> = frames.zip(scattered(100..1001).map(input)).collect();
    let mut parts = (Timeline::new(), Stepper::new(hz!(60)));
    contest::run(&mut parts, &inputs, |(game, physics), (frame, input)| {
        game.set_scale(scale(input).unwrap_or(Scale::ONE));
        physics.advance(game.advance(*frame))
    })
}
