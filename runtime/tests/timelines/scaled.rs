use dusk_time::{AudioClock, LocalTimeline, Scale, Span, Stepper, Ticks, Timeline, hz};
use proptest::prelude::*;

use crate::ms;

#[test]
fn a_scale_is_a_number_from_zero_up() {
    for bad in [-0.001, f64::NAN, f64::INFINITY, 1e7] {
        assert!(Scale::try_from(bad).is_err(), "{bad}");
    }
    assert!(Scale::new(1, 0).is_err());
    assert_eq!(Scale::try_from(1.0 / 3.0), Scale::new(2, 6));

    assert_eq!(Scale::try_from(1e-9), Scale::new(1, 1_000_000));
    for percent in 0..=400 {
        assert_eq!(
            Scale::try_from(percent as f32 / 100.0),
            Scale::new(percent, 100)
        );
    }

    let mut stopped = Timeline::new();
    stopped.set_scale(Scale::try_from(0.0).unwrap());
    assert_eq!(stopped.advance(ms(5)), Ticks::ZERO);
}

#[test]
fn a_timeline_advanced_by_hand_is_not_clamped() {
    let mut game = Timeline::starting_at(Span::from_secs(102));
    game.advance(Span::from_secs(10));
    assert_eq!(game.elapsed(), Span::from_secs(112));
    assert_eq!(Timeline::new().difference(&game).as_secs_f64(), -112.0);
}

#[test]
fn a_single_step_moves_a_paused_game_by_a_scaled_thirtieth() {
    let (mut game, mut stepper) = (Timeline::new(), Stepper::new(hz!(120)));
    game.set_scale(Scale::new(1, 2).unwrap());
    game.single_step();
    assert_eq!(game.elapsed(), Span::ZERO);

    game.set_paused(true);
    (0..3).for_each(|_| game.single_step());
    assert_eq!(game.elapsed(), ms(50));
    assert_eq!(
        [(); 2].map(|()| stepper.advance(game.advance(ms(16)))),
        [6, 0]
    );

    game.single_step_by(ms(10));
    game.set_paused(false);
    assert_eq!(game.advance(ms(16)).span(), ms(13));
    assert_eq!(game.elapsed(), ms(63));
}

#[test]
fn elapsed_time_wraps_for_shaders() {
    let game = Timeline::starting_at(ms(360_000_250));
    assert_eq!(
        game.elapsed_wrapped(Span::from_secs(3600))
            .unwrap()
            .as_secs_f32(),
        0.25
    );
    assert!(game.elapsed_wrapped(Span::ZERO).is_err());
}

#[test]
fn a_clip_stops_at_either_end_and_says_so_once() {
    let mut clip = LocalTimeline::once(ms(100)).unwrap();
    assert_eq!([60, 60, 60].map(|it| clip.advance(ms(it))), [0, 1, 0]);
    assert!(clip.is_finished() && clip.position() == ms(100));

    clip.set_reversed(true);
    clip.seek(ms(30));
    assert_eq!([20, 20, 20].map(|it| clip.advance(ms(it))), [0, 1, 0]);
    assert!(clip.is_finished() && clip.position() == Span::ZERO);
    assert!(LocalTimeline::looping(Span::ZERO).is_err());
}

#[test]
fn a_loop_follows_its_scaled_parent_without_drift() {
    let (mut game, mut clip) = (Timeline::new(), LocalTimeline::looping(ms(700)).unwrap());
    game.set_scale(Scale::new(1, 3).unwrap());
    clip.set_scale(Scale::new(7, 1).unwrap());
    let laps: u64 = (0..18_000)
        .map(|_| clip.advance(game.advance(hz!(60).period())))
        .sum();
    assert_eq!((laps, clip.position()), (1000, Span::ZERO));

    clip.set_reversed(true);
    clip.set_scale(Scale::ONE);
    assert_eq!((clip.advance(ms(100)), clip.position()), (0, ms(600)));
    clip.set_paused(true);
    assert_eq!((clip.advance(ms(900)), clip.position()), (0, ms(600)));
}

/// Plays 300 s of real time, and returns the clock and the last true count of samples.
fn play(samples_in_300_s: u64, block: u64) -> AudioClock {
    let mut audio = AudioClock::new(hz!(44_100), block as u32);
    for frame in 1..=18_000 {
        let played = samples_in_300_s * frame / 18_000;
        let moved = audio.advance(hz!(60).period(), played - played % block);
        let unevenness = (moved.as_secs_f64() * 60.0 - 1.0).abs();
        assert!(unevenness < 0.07, "frame {frame} moved {:?}", moved.span());
    }
    audio
}

#[test]
fn the_audio_clock_is_smooth_and_follows_a_drifting_device() {
    for (samples, seconds) in [(13_228_677, 299.97), (13_231_323, 300.03)] {
        for block in [256, 1024, 2048] {
            let error = play(samples, block).elapsed().as_secs_f64() - seconds;
            assert!(error.abs() < 0.001, "{error} s off in blocks of {block}");
        }
    }
}

#[test]
fn the_audio_clock_jumps_to_a_late_start_and_never_runs_backwards() {
    let mut audio = AudioClock::new(hz!(44_100), 441);
    audio.advance(ms(16), 13_228_677);
    assert_eq!(audio.elapsed(), ms(299_970));
    assert_eq!(audio.advance(ms(16), 0), Ticks::ZERO);
    assert_eq!(audio.elapsed(), ms(299_970));
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn a_constant_scale_is_exact(
        scale in (1..=1000_u32, 1..=1_000_000_u32),
        frames in prop::collection::vec(0..1_u64 << 32, 0..100),
    ) {
        let mut game = Timeline::new();
        game.set_scale(Scale::new(scale.0, scale.1).unwrap());
        for &frame in &frames {
            game.advance(Ticks::new(frame, hz!(268_111_856)));
        }
        let scaled = u128::from(frames.iter().sum::<u64>()) * u128::from(scale.0) * 1_000_000_000;
        let nanos = scaled / (268_111_856 * u128::from(scale.1));
        prop_assert_eq!(u128::from(game.elapsed().as_nanos()), nanos);
    }

    #[test]
    fn each_change_of_scale_loses_under_a_nanosecond(
        frames in prop::collection::vec((0..5000_u32, 1..=1_000_000_u32, 0..1_u64 << 24), 1..100),
    ) {
        let mut game = Timeline::new();
        let mut attoseconds = 0;
        for &(numerator, denominator, ticks) in &frames {
            game.set_scale(Scale::new(numerator, denominator).unwrap());
            game.advance(Ticks::new(ticks, hz!(33_513_982)));
            attoseconds += u128::from(ticks) * u128::from(numerator) * 10_u128.pow(18) / (33_513_982 * u128::from(denominator));
        }
        let lost = (attoseconds / 1_000_000_000).checked_sub(game.elapsed().as_nanos().into());
        prop_assert!(lost.is_some_and(|lost| lost < frames.len() as u128));
    }
}
