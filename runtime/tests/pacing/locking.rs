//! When the pacer takes hold, what it finds, and when it lets go.

use dusk_time::{Pacer, Rate, Span, Ticks, hz};

use super::pace;
use dusk_time_fixtures::scenes::{Lateness, Scene, USUAL, free, missing, vsync};

fn run(pacer: &mut Pacer, scene: Scene, frames: usize) {
    for frame in scene.frames(1).take(frames) {
        pace(pacer, frame.read);
    }
}

fn locked_to(hertz: f64) -> Pacer {
    let mut pacer = Pacer::new();
    run(&mut pacer, vsync(hertz, USUAL), 600);
    pacer
}

#[track_caller]
fn reports(pacer: &Pacer, hertz: f64) {
    let found = pacer.refresh_rate().expect("it has no lock").as_hz_f64();
    assert!((found / hertz - 1.0).abs() < 2e-4, "{found} is not {hertz}");
}

#[test]
fn it_tells_ntsc_from_60_hz() {
    for hertz in [50.0, 59.94, 60.0, 143.86, 144.0, 360.0] {
        reports(&locked_to(hertz), hertz);
    }
}

#[test]
fn the_rate_of_even_frames_is_exact() {
    for nanos in [
        20_000_000, 16_666_667, 15_625_000, 9_765_625, 8_388_608, 6_944_445,
    ] {
        let mut pacer = Pacer::new();
        for _ in 0..60 {
            pace(&mut pacer, nanos);
        }
        assert_eq!(pacer.refresh_rate(), Rate::new(1_000_000_000, nanos).ok());
    }
}

#[test]
fn it_locks_within_a_second() {
    for seed in 0..50 {
        let mut pacer = Pacer::new();
        for frame in vsync(60.0, USUAL).frames(seed).take(60) {
            pace(&mut pacer, frame.read);
        }
        assert!(pacer.refresh_rate().is_some(), "seed {seed}");
    }
}

#[test]
fn a_move_to_a_slower_monitor_is_told_from_half_rate() {
    let mut pacer = locked_to(120.0);
    run(&mut pacer, vsync(60.0, USUAL), 600);
    reports(&pacer, 60.0);
    run(&mut pacer, missing(60.0, 2, 0.0, USUAL), 600);
    reports(&pacer, 60.0);
}

#[test]
fn a_coarse_clock_is_not_taken_for_the_display() {
    for seed in 0..200 {
        let mut pacer = Pacer::new();
        let scene = vsync(359.6, USUAL).with_tick(1_000_000);
        for frame in scene.frames(seed).take(600) {
            pace(&mut pacer, frame.read);
        }
        reports(&pacer, 359.6);
    }
}

#[test]
fn a_pattern_of_refreshes_is_not_evened_out() {
    for (frame_rate, hertz) in [(60, 144), (60, 165), (50, 120), (45, 144), (25, 60)] {
        let flip = |frame: u64| (frame * hertz).div_ceil(frame_rate) * 1_000_000_000 / hertz;
        let mut pacer = Pacer::new();
        for frame in 0..1000 {
            let shown = flip(frame + 1) - flip(frame);
            let error = pace(&mut pacer, shown).abs_diff(shown);
            assert!(error < 1000, "{frame_rate} on {hertz} Hz: {error} ns");
        }
    }
}

#[test]
fn a_late_reading_each_second_leaves_no_mark() {
    for late in [700_000, 7_000_000] {
        let mut pacer = Pacer::new();
        let reading = |frame: u64| frame * 50_000_000 / 3 + late * u64::from(frame % 60 == 59);
        for frame in 1..3600 {
            let paced = pace(&mut pacer, reading(frame) - reading(frame - 1));
            assert!(
                paced.abs_diff(16_666_667) < 5000,
                "{paced} ns in frame {frame}"
            );
        }
    }
}

#[test]
fn a_stall_passes_through_and_the_lock_holds() {
    for stall in [Span::from_micros(257_123), Span::from_secs(7200)] {
        let mut pacer = locked_to(60.0);
        assert_eq!(pacer.apply(stall), stall.into());
        for frame in vsync(60.0, USUAL).frames(2).take(100) {
            let paced = pace(&mut pacer, frame.read);
            assert!(paced.abs_diff(16_666_667) < 30_000, "{paced} ns");
        }
    }
}

#[test]
fn it_lets_go_when_vsync_ends_and_takes_hold_when_it_returns() {
    let mut pacer = locked_to(60.0);
    run(&mut pacer, free(16_000.0, 0.0, 1500.0), 1200);
    assert_eq!(pacer.refresh_rate(), None);
    run(&mut pacer, vsync(75.0, Lateness::UpTo(500.0)), 600);
    reports(&pacer, 75.0);
}

#[test]
fn even_frames_come_out_exactly_as_they_went_in() {
    for frame in [hz!(60).period(), Ticks::new(280_896, hz!(1 << 24))] {
        let mut pacer = Pacer::new();
        for _ in 0..1000 {
            let paced = pacer.apply(frame);
            assert_eq!(paced, frame);
        }
        reports(&pacer, 1.0 / frame.as_secs_f64());
    }
}

#[test]
fn reset_makes_it_as_new() {
    let mut pacer = locked_to(60.0);
    assert_ne!(pacer, Pacer::default());
    pacer.reset();
    assert_eq!((pacer.refresh_rate(), pacer), (None, Pacer::new()));
}
