//! One frame of real, game and fixed time, from a reading that has been taken already.

use std::cell::Cell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use bevy_time::{Fixed, Real, Time, Virtual, update_virtual_time};
use dusk_time::{
    Clock, GameLoop, Rate, RealClock, Span, SpikeGuard, Stepper, TickSource, Ticks, Timeline, hz,
};

use crate::Result;
use crate::contest::{self, Contender, Run};
use crate::inputs::{OPERATIONS, scattered};
use crate::table::Line;

pub const ADVANCE: [Contender; 2] = [
    Contender::new("frame", "ours", || ours(|game| game.frame().0)),
    Contender::new("frame", "bevy_time", || bevy(readings(), Bevy::frame)),
];

pub const ADVANCE_AND_READ: [Contender; 3] = [
    Contender::new("frame-and-read", "ours", || {
        ours(|game| {
            let (steps, delta) = game.frame();
            black_box((delta.as_secs_f32(), game.stepper.alpha()));
            steps
        })
    }),
    Contender::new("frame-and-read", "bevy_time", || {
        bevy(readings(), Bevy::frame_and_read)
    }),
    Contender::new("frame-and-read", "unpaced", || {
        let mut game = GameLoop::unpaced(TakenReading::at(NANOSECONDS), hz!(64));
        let run = whole_loop(&mut game, readings().collect());
        let stepper = game.game_time().stepper();
        let real = game.elapsed() + game.dropped();
        run.and([real, game.elapsed(), stepper.time(), stepper.leftover()].map(Duration::from))
    }),
];

pub const PACED: [Contender; 2] = [
    Contender::new("vsync", "paced", || {
        let mut game = GameLoop::new(TakenReading::at(NANOSECONDS), hz!(64));
        let run = whole_loop(&mut game, under_vsync().collect());
        assert!(game.refresh_rate().is_some());
        run
    }),
    Contender::new("vsync", "next_step", || {
        let mut game = GameLoop::new(TakenReading::at(NANOSECONDS), hz!(64));
        let readings: Vec<u64> = under_vsync().collect();
        contest::run(&mut game, &readings, |game, &reading| {
            game.clock().set(reading);
            let (frame, mut steps) = (game.tick(), 0_u32);
            while let Some(step) = game.next_step() {
                black_box(step);
                steps += 1;
            }
            black_box((frame.game.as_secs_f32(), frame.alpha));
            steps
        })
    }),
];

/// The pacer changes the frames, so Bevy's results can't be compared with ours.
pub const BEVY_UNDER_VSYNC: [Contender; 1] = [Contender::new("vsync", "bevy_time", || {
    bevy(under_vsync(), Bevy::frame_and_read)
})];

/// A display at the rate of the steps, which is Bevy's default. Readings are up to 1.5 ms late, so
/// the pacer corrects every frame.
fn under_vsync() -> impl Iterator<Item = u64> {
    let flips = (1..=OPERATIONS as u64).map(|frame| frame * 1_000_000_000 / 64);
    flips
        .zip(scattered(0..1_500_000))
        .map(|(flip, late)| flip + late)
}

const NANOSECONDS: Rate = hz!(1_000_000_000);

pub fn measure() -> Result<Vec<Line>> {
    let [ours, bevy] = contest::measure(&ADVANCE)?;
    let [ours_read, bevy_read, unpaced] = contest::measure(&ADVANCE_AND_READ)?;
    let [paced, by_step] = contest::measure(&PACED)?;
    let [bevy_vsync] = contest::measure(&BEVY_UNDER_VSYNC)?;
    Ok(vec![
        by_step.beside(
            &bevy_vsync,
            "`tick` and `next_step`, under vsync",
            Some(1.0),
        ),
        paced.beside(&bevy_vsync, "The same, with `take_steps`", None),
        unpaced.beside(&bevy_read, "`tick` and `take_steps`, unpaced", None),
        ours_read.beside(&bevy_read, "The building blocks", None),
        ours.beside(&bevy, "The building blocks, with no float read", None),
    ])
}

/// Nanoseconds at the end of frames of 4 to 34 ms. One in 1,000 is a stall that must be clamped.
fn readings() -> impl Iterator<Item = u64> {
    let frames = scattered(4_000_000..34_000_000).zip(1..=OPERATIONS);
    frames.scan(0, |now, (length, number)| {
        *now += length + if number % 1000 == 0 { 400_000_000 } else { 0 };
        Some(*now)
    })
}

/// Stands for the game's step, so that the loop around it is not optimized away.
fn run_step() {
    black_box(());
}

/// A counter whose reading the benchmark sets. Its rate is known only at run time.
pub struct TakenReading(Cell<u64>, Rate);

impl TakenReading {
    pub fn at(rate: Rate) -> Self {
        Self(Cell::new(0), rate)
    }

    pub fn set(&self, reading: u64) {
        self.0.set(reading);
    }
}

impl Clock for TakenReading {
    fn start(&self) -> Option<Rate> {
        Some(self.1)
    }

    fn bits(&self) -> u32 {
        64
    }

    fn ticks(&self) -> Option<u64> {
        Some(self.0.get())
    }
}

impl TickSource for TakenReading {}

struct Ours {
    real: RealClock<TakenReading>,
    guard: SpikeGuard,
    timeline: Timeline,
    stepper: Stepper,
}

impl Ours {
    #[inline(always)]
    fn frame(&mut self) -> (u32, Ticks) {
        let delta = self.timeline.advance(self.guard.apply(self.real.tick()));
        let steps = self.stepper.advance(delta);
        for _ in 0..steps {
            run_step();
        }
        (steps, delta)
    }
}

fn ours(frame: impl Fn(&mut Ours) -> u32) -> Run {
    // Bevy's defaults: a 250 ms clamp, 64 Hz and no cap on steps.
    let mut game = Ours {
        real: RealClock::new(TakenReading::at(NANOSECONDS)),
        guard: SpikeGuard::clamp(Span::from_millis(250)),
        timeline: Timeline::new(),
        stepper: Stepper::new(hz!(64)).with_max_steps(u32::MAX),
    };
    let readings: Vec<u64> = readings().collect();
    let run = contest::run(&mut game, &readings, |game, &reading| {
        game.real.clock().set(reading);
        frame(game)
    });
    let totals = [
        game.real.elapsed(),
        game.timeline.elapsed(),
        game.stepper.time(),
        game.stepper.leftover(),
    ];
    run.and(totals.map(Duration::from))
}

fn whole_loop<const PACED: bool>(
    game: &mut GameLoop<TakenReading, PACED>,
    readings: Vec<u64>,
) -> Run {
    contest::run(game, &readings, |game, &reading| {
        game.clock().set(reading);
        let (frame, steps) = (game.tick(), game.take_steps());
        for _ in 0..steps {
            run_step();
        }
        black_box((frame.game.as_secs_f32(), frame.alpha));
        steps
    })
}

#[derive(Default)]
struct Bevy {
    real: Time<Real>,
    game: Time<Virtual>,
    fixed: Time<Fixed>,
    current: Time,
}

impl Bevy {
    /// What `time_system` and `run_fixed_main_schedule` do to the clocks, without the ECS.
    #[inline(always)]
    fn frame(&mut self, now: Instant) -> u32 {
        self.real.update_with_instant(now);
        update_virtual_time(&mut self.current, &mut self.game, &self.real);
        self.fixed.accumulate_overstep(self.game.delta());
        let (step, mut steps) = (self.fixed.timestep(), 0);
        while self.fixed.overstep() >= step {
            self.fixed.discard_overstep(step);
            self.fixed.advance_by(step);
            run_step();
            steps += 1;
        }
        steps
    }

    #[inline(always)]
    fn frame_and_read(&mut self, now: Instant) -> u32 {
        let steps = self.frame(now);
        black_box((self.current.delta_secs(), self.fixed.overstep_fraction()));
        steps
    }
}

fn bevy(readings: impl Iterator<Item = u64>, frame: impl Fn(&mut Bevy, Instant) -> u32) -> Run {
    let (mut game, start) = (Bevy::default(), Instant::now());
    game.real.update_with_instant(start);
    let instants = readings.map(|nanos| start + Duration::from_nanos(nanos));
    let instants: Vec<Instant> = instants.collect();
    let run = contest::run(&mut game, &instants, |game, &now| frame(game, now));
    run.and([
        game.real.elapsed(),
        game.game.elapsed(),
        game.fixed.elapsed(),
        game.fixed.overstep(),
    ])
}
