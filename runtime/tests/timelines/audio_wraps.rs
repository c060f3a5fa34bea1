//! An `AudioClock` on a count that wraps, and with a lead-in.

use dusk_time::save::Save;
use dusk_time::{AudioClock, Scale, Span, hz};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const LAP: u64 = 1 << 32;
/// Samples in a second.
const SECOND: u64 = 48_000;

use crate::ms;

fn clock(bits: u32) -> AudioClock {
    AudioClock::new(hz!(48_000), 480).with_bits(bits)
}

/// Plays in frames of 10 ms from the sample `from`, and gives the length that was heard.
fn play(audio: &mut AudioClock, bits: u32, from: u64, millis: u64) -> Span {
    let counts = (1..=millis / 10).map(|frame| (from + frame * 480) % (1 << bits));
    counts.map(|it| audio.advance(ms(10), it).span()).sum()
}

/// A song that starts a minute before a count of 32 bits wraps, after `millis`.
fn song(millis: u64) -> AudioClock {
    let mut audio = clock(32);
    audio.seek(Span::ZERO, LAP - 60 * SECOND);
    assert_eq!(play(&mut audio, 32, LAP - 60 * SECOND, millis), ms(millis));
    audio
}

#[test]
fn a_song_plays_through_a_wrap() {
    assert_eq!(song(90_000).elapsed(), ms(90_000));
}

#[test]
fn one_long_frame_may_hold_many_wraps() {
    let mut audio = clock(16);
    audio.advance(ms(90_000), 90 * SECOND % 65_536);
    assert_eq!(audio.elapsed(), ms(90_000));
}

#[test]
fn a_stall_in_one_long_frame_is_no_wrap() {
    // 20 bits wrap after 21.8 s. The device may play for a part of the frame.
    for (frame, played) in [
        (12_000, 0),
        (22_000, 0),
        (3_600_000, 0),
        (44_000, 50),
        (30_000, 15_000),
    ] {
        let (mut audio, stalled_at) = (clock(20), (10_000 + played) * 48);
        play(&mut audio, 20, 0, 10_000);
        audio.advance(ms(frame), stalled_at % (1 << 20));
        play(&mut audio, 20, stalled_at, 1000);
        // It ran to the end of the block that was playing, and stays there in each later block.
        assert_eq!(audio.elapsed(), ms(11_000 + played + 10), "{frame}");
    }
}

#[test]
fn a_seek_before_the_first_report_may_be_across_the_wrap() {
    // The device, and the seek's sample. Each is in milliseconds from a second before the wrap.
    for (device, sample) in [
        (900, 1100),
        (900, 1000),
        (100, 600),
        (1100, 900),
        (6000, 900),
    ] {
        let (mut audio, at) = (clock(32), |millis| LAP - SECOND + millis * 48);
        audio.seek(Span::ZERO, at(sample) % LAP);
        let heard = play(&mut audio, 32, at(device), 5000);
        assert_eq!(audio.elapsed(), ms(5000 + device - sample), "{device}");
        assert_eq!(heard, ms(5000 + device.saturating_sub(sample)), "{device}");
    }
}

#[test]
fn a_stray_report_is_no_wrap() {
    for (at, stray) in [
        (30, 0),
        (30, 5 * SECOND),
        (30, LAP - 1),
        (70, 0),
        (70, LAP - 1),
        (70, 500 * SECOND),
    ] {
        let mut audio = song(at * 1000);
        assert_eq!(audio.advance(Span::ZERO, stray).span(), Span::ZERO);
        play(&mut audio, 32, LAP - 60 * SECOND + at * SECOND, 40_000);
        assert_eq!(audio.elapsed(), ms(at * 1000 + 40_000), "{at}, {stray}");
    }
}

#[test]
fn a_count_that_goes_back_is_the_position() {
    for (at, back_to) in [(30, 0), (30, 10), (90, 0), (90, 10)] {
        let mut audio = song(at * 1000);
        play(&mut audio, 32, back_to * SECOND, 5000);
        assert_eq!(audio.elapsed(), ms(back_to * 1000 + 5000), "{at}");
    }
}

#[test]
fn a_song_longer_than_the_count_goes_back_and_restarts() {
    // 24 bits wrap after 349.5 s.
    for back_to in [390, 340, 0] {
        let mut audio = clock(24);
        play(&mut audio, 24, 0, 360_000 + 40_000);
        play(&mut audio, 24, back_to * SECOND, 5000);
        assert_eq!(audio.elapsed(), ms(back_to * 1000 + 5000));
    }
}

#[test]
fn the_sample_of_a_seek_wraps() {
    // Seconds into the song: of the seek, and of its sample.
    for (at, sample) in [(70, 70), (58, 61), (61, 59), (30, 30)] {
        let mut audio = song(at * 1000);
        audio.seek(ms(10_000), (LAP - 60 * SECOND + sample * SECOND) % LAP);
        play(&mut audio, 32, LAP - 60 * SECOND + at * SECOND, 40_000);
        assert_eq!(audio.elapsed(), ms((50 + at - sample) * 1000), "{at}");
    }
}

#[test]
fn the_position_counts_up_through_the_lead_in_and_the_latency() {
    let mut audio = clock(32).with_lead_in(ms(2000));
    audio.set_latency(ms(200));
    for start in [0, 3 * SECOND] {
        audio.seek(Span::ZERO, start);
        for frame in 0..300 {
            assert_eq!(audio.position().as_nanos(), (frame * 10 - 2200) * 1_000_000);
            play(&mut audio, 32, start + frame as u64 * 480, 10);
        }
        assert_eq!(audio.elapsed(), ms(2800));
    }
    audio.seek(ms(12_000), 6 * SECOND);
    assert_eq!(audio.position().as_secs_f64(), 10.0);
}

#[test]
fn a_loaded_clock_goes_on_as_the_saved_one() {
    for at in [0, 59, 60, 70] {
        let mut saved = song(at * 1000).with_lead_in(ms(2000));
        let mut bytes = [0; AudioClock::BYTES];
        saved.save(&mut bytes).unwrap();
        let mut loaded = AudioClock::load(&bytes).unwrap();
        for audio in [&mut saved, &mut loaded] {
            play(
                audio,
                32,
                LAP - 60 * SECOND + at * SECOND,
                90_000 - at * 1000,
            );
            assert_eq!(audio.position().as_secs_f64(), 88.0);
        }
        assert_eq!(loaded, saved);
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_narrow_count_gives_what_a_wide_one_does(
        bits in 16..24_u32,
        frames in prop::collection::vec((0..3000_u64, 0..2000_u64), 1..200),
    ) {
        let (mut narrow, mut wide, mut sample) = (clock(bits), clock(64), 0);
        for (millis, late) in frames {
            sample += millis * 48;
            let count = sample.saturating_sub(late) / 480 * 480;
            let heard = narrow.advance(ms(millis), count % (1 << bits));
            prop_assert_eq!(heard, wide.advance(ms(millis), count));
            prop_assert_eq!(narrow.elapsed(), wide.elapsed());
        }
    }

    #[test]
    fn any_numbers_keep_the_position_within_the_elapsed_time(
        bits in 0..70_u32,
        rate in prop::sample::select(vec![hz!(1), hz!(44_100), hz!(4_000_000_000)]),
        calls in prop::collection::vec((any::<u64>(), 0..64, any::<u64>(), any::<bool>()), 1..20),
    ) {
        let mut audio = AudioClock::new(rate, 480).with_bits(bits);
        for (nanos, shift, count, seeks) in calls {
            let length = Span::from_nanos(nanos >> shift);
            audio.set_latency(length);
            audio.set_speed(Scale::new(count as u32 % 1000, 1 + nanos as u32 % 1000).unwrap());
            match seeks {
                true => audio.seek(length, count),
                false => _ = audio.advance(length, count),
            }
            prop_assert!(audio.position() <= audio.elapsed().signed_sub(Span::ZERO));
        }
    }
}
