//! The animation error: how far the game's delta is from the time between flips.

use dusk_time::Pacer;

use super::pace;
use dusk_time_fixtures::scenes::{
    Flips, GOALS, Lateness, Scene, USUAL, busy, free, missing, scene, vsync,
};

#[track_caller]
fn meets(scene: Scene, goal: f64) {
    let error = scene.error(8, || {
        let mut pacer = Pacer::new();
        move |nanos| pace(&mut pacer, nanos)
    });
    assert!(error <= goal, "{error} µs is over {goal}: {scene:?}");
}

#[test]
fn the_benchmarks_scenes_meet_their_goals() {
    for &(_, scene, goal) in GOALS {
        meets(scene, goal);
    }
}

#[test]
fn the_score_sees_a_wobble() {
    // Two even draws from 0 to 1 ms differ by a third of that, on average.
    let raw = vsync(60.0, USUAL).error(8, || |nanos| nanos);
    assert!((raw - 333.3).abs() < 5.0, "{raw}");
}

#[test]
fn any_display_is_smooth() {
    for hertz in [50.0, 72.0, 85.0, 100.0, 119.88, 165.0, 240.0, 299.9, 360.0] {
        meets(vsync(hertz, USUAL), 20.0);
        meets(vsync(hertz, busy(800.0, 2500.0)), 20.0);
        meets(vsync(hertz, USUAL).with_tick(1_000_000), 20.0);
        meets(missing(hertz, 1, 0.2, USUAL), 30.0);
    }
}

#[test]
fn a_game_at_half_rate_can_miss_one_refresh() {
    meets(missing(60.0, 2, 0.05, Lateness::UpTo(2000.0)), 30.0);
    meets(missing(144.0, 2, 0.05, USUAL), 30.0);
}

#[test]
fn any_change_of_monitor_is_followed() {
    let moves: [&[f64]; 6] = [
        &[144.0, 60.0, 120.0],
        &[60.0, 50.0, 60.0],
        &[120.0, 60.0, 240.0],
        &[60.0, 59.94, 60.0],
        &[144.0, 165.0, 144.0],
        &[360.0, 60.0, 360.0],
    ];
    for rates in moves {
        meets(scene(Flips::Monitors(rates), USUAL), 20.0);
    }
}

#[test]
fn frames_that_keep_no_beat_are_not_harmed() {
    for (mean, scatter) in [
        (1e3, 200.0),
        (7e3, 2e3),
        (10e3, 50.0),
        (16e3, 500.0),
        (16e3, 8e3),
    ] {
        meets(free(mean, 0.0, scatter), 25.0);
        meets(free(mean, mean / 4.0, scatter), 25.0);
    }
}
