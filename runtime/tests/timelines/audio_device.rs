use dusk_time::{AudioClock, Scale, Span, Ticks, hz};

use crate::ms;

/// Reports in blocks of 10 ms.
fn clock() -> AudioClock {
    AudioClock::new(hz!(48_000), 480)
}

/// Plays at 240 frames a second, and gives how far each frame moved. The count starts at `from`.
fn play(audio: &mut AudioClock, from: Span, silence: Span, length: Span) -> Vec<Span> {
    let frames = (1..=length.as_millis() * 240 / 1000).map(|frame| {
        let sounded = Ticks::new(frame, hz!(240)).span() - silence;
        let samples = (from + sounded).as_millis() / 10 * 480;
        audio.advance(hz!(240).period(), samples).span()
    });
    frames.collect()
}

#[track_caller]
fn assert_at(audio: &AudioClock, millis: u64) {
    let error = audio.elapsed().signed_sub(ms(millis)).abs();
    assert!(error < ms(5), "{:?}", audio.elapsed());
}

#[test]
fn it_follows_a_count_that_goes_back() {
    for back_to in [10_000, 0, 59_800] {
        let mut audio = clock();
        play(&mut audio, ms(0), ms(0), ms(60_000));
        let frames = play(&mut audio, ms(back_to), ms(0), ms(5000));
        assert_at(&audio, back_to + 5000);
        assert!(frames.iter().all(|&it| it < ms(5)));
    }
}

#[test]
fn it_follows_a_count_that_leaps_ahead_from_the_second_report() {
    let mut audio = clock();
    play(&mut audio, ms(0), ms(0), ms(1000));
    for at in [1000, 30_000] {
        audio.advance(Span::ZERO, 30 * 48_000);
        assert_at(&audio, at);
    }
}

#[test]
fn it_seeks_and_loops_on_a_count_that_only_rises() {
    let mut audio = clock();
    play(&mut audio, ms(0), ms(0), ms(60_000));
    audio.seek(ms(10_000), 60 * 48_000);
    audio.set_loop(Some(ms(8000)..ms(12_000))).unwrap();
    let moved: Span = play(&mut audio, ms(60_000), ms(0), ms(7000)).iter().sum();
    assert_at(&audio, 9000);
    assert_eq!(moved.as_millis(), 7000);

    assert!(audio.set_loop(Some(ms(5)..ms(5))).is_err());
    audio.set_loop(None).unwrap();
    play(&mut audio, ms(67_000), ms(0), ms(5000));
    assert_at(&audio, 14_000);
}

#[test]
fn a_seek_waits_for_a_sample_that_is_still_queued() {
    for queued in [20, 500] {
        let mut audio = clock();
        play(&mut audio, ms(0), ms(0), ms(60_000));
        audio.seek(ms(10_000), (60_000 + queued) * 48);
        assert_eq!(audio.elapsed(), ms(10_000));
        let moved: Span = play(&mut audio, ms(60_000), ms(0), ms(5000)).iter().sum();
        assert_at(&audio, 15_000 - queued);
        assert_eq!(moved.as_millis(), 5000);
    }
}

#[test]
fn a_new_clock_can_seek_on_a_device_that_has_long_been_playing() {
    let mut audio = clock();
    audio.seek(ms(10_000), 60 * 48_000);
    let moved: Span = play(&mut audio, ms(60_000), ms(0), ms(5000)).iter().sum();
    assert_at(&audio, 15_000);
    assert_eq!(moved.as_millis(), 5000);
}

#[test]
fn it_is_behind_by_the_latency() {
    let mut audio = clock();
    audio.set_latency(ms(150));
    play(&mut audio, ms(0), ms(0), ms(100));
    assert_eq!(audio.elapsed(), Span::ZERO);
    play(&mut audio, ms(100), ms(0), ms(900));
    assert_at(&audio, 850);
}

#[test]
fn an_overrun_slows_it_where_it_would_stop() {
    let late_start = |mut audio| (play(&mut audio, ms(0), ms(10), ms(1000)), audio);
    assert!(late_start(clock()).0.contains(&Span::ZERO));

    let (frames, mut audio) = late_start(clock().with_overrun(ms(10)));
    assert!(frames.iter().all(|&it| it >= ms(2)), "{frames:?}");
    assert_at(&audio, 993);

    // A device that stalls for good holds it at the end of the overrun.
    (0..100).for_each(|_| _ = audio.advance(ms(16), 99 * 480));
    assert!((ms(1009)..=ms(1010)).contains(&audio.elapsed()));
}

/// Plays at 144 frames a second with 40 ms of latency, and for 5 s at each speed, in per cent.
/// Gives where the clock is after each frame, and where the song truly is, in seconds.
fn play_at(speeds: &[u32]) -> Vec<(f64, f64)> {
    let song_at = |time: f64| {
        let part = |(start, &speed)| (time - f64::from(start)).clamp(0.0, 5.0) * f64::from(speed);
        (0..).step_by(5).zip(speeds).map(part).sum::<f64>() / 100.0
    };
    let mut audio = clock();
    audio.set_latency(ms(40));
    let frames = (1..=720 * speeds.len()).map(|frame| {
        audio.set_speed(Scale::new(speeds[(frame - 1) / 720], 100).unwrap());
        let count = song_at((frame * 100 / 144) as f64 / 100.0) * 48_000.0;
        audio.advance(hz!(144).period(), count.round() as u64);
        let heard = song_at(frame as f64 / 144.0 - 0.04);
        (audio.elapsed().as_secs_f64(), heard)
    });
    frames.collect()
}

#[test]
fn a_song_at_any_speed_moves_evenly_and_has_no_offset() {
    for speeds in [&[85][..], &[150], &[100, 150, 50, 0, 200]] {
        for (frame, (shown, heard)) in play_at(speeds).into_iter().enumerate() {
            let error = (shown - heard).abs();
            assert!(error < 1e-5, "{error} s in frame {frame} of {speeds:?}");
        }
    }
}

#[test]
fn a_higher_speed_does_not_set_a_stalled_clock_back() {
    let mut audio = clock();
    audio.set_latency(ms(40));
    play(&mut audio, ms(0), ms(0), ms(1000));
    audio.set_speed(Scale::new(2, 1).unwrap());
    for _ in 0..20 {
        let before = audio.elapsed();
        audio.advance(ms(10), 48_000);
        assert!(audio.elapsed() >= before);
    }
}
