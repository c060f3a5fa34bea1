//! The steps in each frame, on displays whose flips are known.

use dusk_time::{GameLoop, Rate, Span, hz};
use proptest::prelude::*;

use crate::{nanosecond_clock, tick};
use dusk_time_fixtures::scenes::{FRAMES, Lateness, Scene, USUAL, busy, free, vsync};

/// The steps of each frame after the lock. Loading takes a different time for each seed.
fn steps_once_locked(scene: Scene, rate: Rate, seed: u64) -> Vec<u32> {
    let clock = nanosecond_clock();
    let mut game = GameLoop::new(&clock, rate);
    clock.advance(Span::from_micros(seed % 2 * seed * 997));
    let mut steps = Vec::new();
    for frame in scene.frames(seed).take(FRAMES) {
        clock.advance(Span::from_nanos(frame.read));
        let (locked, due) = (game.refresh_rate().is_some(), tick(&mut game));
        if locked || !steps.is_empty() {
            steps.push(due);
        }
    }
    assert!(steps.len() > FRAMES - 300, "it locked late");
    steps
}

fn count(steps: &[u32], each: u32) -> usize {
    steps.iter().filter(|&&it| it == each).count()
}

#[test]
fn a_busy_machine_has_one_step_in_every_frame() {
    for seed in 0..100 {
        let steps = steps_once_locked(vsync(60.0, busy(1500.0, 6000.0)), hz!(60), seed);
        assert_eq!(count(&steps, 1), steps.len(), "seed {seed}");
    }
}

#[test]
fn ntsc_has_only_the_double_steps_that_it_must() {
    for seed in 0..40 {
        let steps = steps_once_locked(vsync(60_000.0 / 1001.0, USUAL), hz!(60), seed);
        let doubles = count(&steps, 2);
        assert!((3..=4).contains(&doubles), "{doubles}, with seed {seed}");
        assert_eq!(count(&steps, 1) + doubles, steps.len(), "seed {seed}");
    }
}

#[test]
fn faster_displays_and_faster_steps_keep_a_beat() {
    for (display, rate, frames, steps_in_them) in [
        (120.0, hz!(60), 2, 1),
        (180.0, hz!(60), 3, 1),
        (60.0, hz!(240), 1, 4),
    ] {
        for seed in 0..10 {
            let steps = steps_once_locked(vsync(display, Lateness::UpTo(500.0)), rate, seed);
            let mut beats = steps.windows(frames).map(|it| it.iter().sum::<u32>());
            assert!(
                beats.all(|it| it == steps_in_them),
                "{display} Hz, seed {seed}"
            );
        }
    }
}

#[test]
fn a_late_reading_each_second_or_a_misreported_rate_changes_nothing() {
    for (hertz, late) in [(60.0, 700_000.0), (59.999_72, 0.0)] {
        let clock = nanosecond_clock();
        let mut game = GameLoop::new(&clock, hz!(60));
        for frame in 1..=3600 {
            let late = if frame % 60 == 0 { late } else { 0.0 };
            clock.set_ticks((f64::from(frame) * 1e9 / hertz + late) as u64);
            assert_eq!(tick(&mut game), 1, "frame {frame} at {hertz} Hz");
        }
    }
}

#[test]
fn the_drawn_position_moves_as_the_display_does() {
    let scenes = [
        (vsync(60.0, busy(1500.0, 6000.0)), 15.0),
        (vsync(59.94, USUAL), 10.0),
        (vsync(143.86, busy(800.0, 2500.0)), 7.0),
        (free(13_000.0, 4000.0, 1500.0), 100.0),
    ];
    for (scene, most) in scenes {
        let error = scene.error(4, || {
            let (mut game, mut drawn) = (GameLoop::new(nanosecond_clock(), hz!(60)), 0);
            move |nanos| {
                game.clock().advance(Span::from_nanos(nanos));
                let alpha = f64::from(game.tick().alpha);
                game.take_steps();
                let position = ((game.step_count() as f64 + alpha) * 1e9 / 60.0) as u64;
                position - std::mem::replace(&mut drawn, position)
            }
        });
        assert!(error < most, "{error} µs in {scene:?}");
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn steps_stay_within_half_a_step_of_game_time(
        hertz in 1..1000_u64,
        runs in prop::collection::vec((0..40_000_000_u64, 0..600_000_u64, 1..60_u64), 1..10),
    ) {
        let clock = nanosecond_clock();
        let mut game = GameLoop::new(&clock, Rate::new(hertz, 1).unwrap());
        for (nanos, wobble, frames) in runs {
            // Half of the runs are close to a step.
            let nanos = if nanos % 2 == 0 { nanos } else { 1_000_000_000 / hertz };
            for frame in 0..frames {
                clock.advance(Span::from_nanos(nanos + wobble * (frame % 3)));
                let alpha = f64::from(game.tick().alpha);
game.take_steps();
                let exact = game.elapsed().as_secs_f64() * hertz as f64;
                prop_assert!((game.step_count() as f64 + alpha - exact).abs() < 0.5001);
            }
        }
    }
}
