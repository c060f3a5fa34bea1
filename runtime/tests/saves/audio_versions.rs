//! The two versions of a saved `AudioClock`. Each sample of version 1 has a `Span` after the clock.

use dusk_time::save::{Error, Save};
use dusk_time::{AudioClock, Scale, Span, Timer, hz};

use super::layout::sealed;
use crate::ms;

/// Gives a clock what version 1 doesn't hold.
fn with_settings(song: AudioClock) -> AudioClock {
    song.with_bits(20).with_lead_in(ms(2000))
}

/// The one in the samples, which has played for 58.1 s, through two wraps.
fn song() -> AudioClock {
    let mut song = with_settings(AudioClock::new(hz!(48_000), 480)).with_overrun(ms(5));
    song.set_latency(ms(40));
    song.seek(ms(3000), 0);
    song.set_loop(Some(ms(10_000)..ms(90_000))).unwrap();
    (1..=5810).for_each(|frame| _ = song.advance(ms(10), frame * 480 % (1 << 20)));
    song
}

fn numbers(numbers: &[u64]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_le_bytes()).collect()
}

#[track_caller]
fn assert_is_the_sample((loaded, after): (AudioClock, Span)) {
    assert_eq!((loaded.elapsed(), after), (ms(61_060), ms(7)));
    assert_eq!(with_settings(loaded), song());
}

#[test]
fn version_1_opens_and_so_does_the_part_after_it() {
    let bytes = &mut &include_bytes!("format1/song.bin")[..];
    let loaded = AudioClock::load_next(bytes).unwrap();
    assert_is_the_sample((loaded, Span::load_next(bytes).unwrap()));
}

#[test]
#[cfg(feature = "serde")]
fn version_1_opens_through_serde() {
    let json = include_str!("format1/song.json");
    assert_is_the_sample(serde_json::from_str(json).unwrap());
    assert_is_the_sample(postcard::from_bytes(include_bytes!("format1/song.postcard")).unwrap());

    // A `Value` sorts its keys, which puts the version last.
    let sorted = |json: &str| serde_json::from_value(serde_json::from_str(json).unwrap());
    assert_is_the_sample(sorted(json).unwrap());
    assert!(sorted(&json.replace("480,", "481,")).is_err());
    assert!(sorted(&json.replacen(":1,", ":2,", 1)).is_err());
    let latest = serde_json::to_string(&(song(), ms(7))).unwrap();
    assert_eq!(sorted(&latest).unwrap(), (song(), ms(7)));
}

#[test]
fn version_1_keeps_a_seek_that_came_before_the_first_report() {
    let sample = (1 << 20) - 7;
    let state = numbers(&[0, 0, 0, 0, sample * 1_000_000_000 / 48_000, 5]);
    let head = [&[1, 3][..], &numbers(&[48_000, 1]), &480_u32.to_le_bytes()].concat();
    let mut bytes = [head, state, vec![0; 17]].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());

    let mut expected = AudioClock::new(hz!(48_000), 480);
    expected.seek(Span::from_nanos(5), sample);
    assert_eq!(AudioClock::load(&bytes), Ok(expected));
}

#[test]
fn version_2_is_written_as_described_and_holds_every_setting() {
    let (mut song, mut bytes) = (song(), [0; AudioClock::BYTES]);
    song.set_speed(Scale::new(3, 4).unwrap());
    song.save(&mut bytes).unwrap();
    let fields: [&[u8]; 7] = [
        &include_bytes!("format1/song.bin")[2..87],
        &[1],
        &20_u32.to_le_bytes(),
        &numbers(&[2_000_000_000]),
        &[3, 0, 0, 0, 4, 0, 0, 0],
        &numbers(&[40_000_000, 40_000_000]),
        &[0],
    ];
    assert_eq!(bytes[..], sealed(3, &fields));
    assert_eq!(AudioClock::load(&bytes), Ok(song));
    assert_eq!(Timer::load(&bytes), Err(Error::OtherPart));
    bytes[0] = 3;
    assert_eq!(AudioClock::load(&bytes), Err(Error::UnknownVersion(3)));
}
