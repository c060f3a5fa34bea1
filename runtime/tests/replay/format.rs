//! The bytes of a recording, and what a player makes of bad ones.

use std::cell::Cell;

use dusk_time::replay::{Error, Player, Recorder};
use dusk_time::{Clock, ClockError, Epoch, ManualClock, Rate, Span, TickSource, Time, hz};
use proptest::prelude::*;

use dusk_time_fixtures::recorded::building_blocks::{self as scenario, RECORDING as FORMAT_1};

/// A 32-bit counter that jitters, stalls, wraps, steps back and sometimes fails.
struct Erratic(ManualClock, Cell<u64>);

impl Erratic {
    fn new(seed: u64) -> Self {
        let clock = ManualClock::new(hz!(46_875_000)).with_bits(32);
        clock.set_ticks(0xFC00_0000);
        let date = Epoch::from_unix(1_700_000_000, 0).unwrap();
        clock.set_date(date.with_zone(-12_600).unwrap());
        Self(clock, Cell::new(seed))
    }

    fn random(&self) -> u64 {
        let state = self.1.get().wrapping_mul(6_364_136_223_846_793_005);
        self.1.set(state.wrapping_add(1));
        state >> 33
    }
}

impl Clock for Erratic {
    fn start(&self) -> Option<Rate> {
        self.0.start()
    }

    fn bits(&self) -> u32 {
        self.0.bits()
    }

    fn ticks(&self) -> Option<u64> {
        let micros = match self.random() % 60 {
            0 => return None,
            1 => return Some(self.0.ticks()?.wrapping_sub(900_000)),
            2 => 400_000,
            _ => 8_200 + self.random() % 300,
        };
        self.0.advance(Span::from_micros(micros));
        self.0.ticks()
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        match self.random() % 5 {
            0 => Err(ClockError::Failed),
            _ => self.0.now(),
        }
    }
}

impl TickSource for Erratic {}

fn record<C: Clock>(clock: C, run: impl FnOnce(&Recorder<C>)) -> Vec<u8> {
    let mut buffer = [0; 8192];
    let recorder = Recorder::new(clock, &mut buffer);
    run(&recorder);
    recorder.finish().unwrap().to_vec()
}

/// Appends the checksum, by the textbook division of polynomials.
fn sealed(body: &[u8]) -> Vec<u8> {
    let bits = body
        .iter()
        .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1));
    let remainder = bits.fold(u32::MAX, |remainder, bit| {
        let carry = (remainder >> 31) ^ u32::from(bit);
        (remainder << 1) ^ (carry * 0x04C1_1DB7)
    });
    [body, &(!remainder.reverse_bits()).to_le_bytes()].concat()
}

#[test]
fn the_stored_recording_of_format_1_still_replays() {
    let player = Player::open(FORMAT_1).unwrap();
    assert_eq!(scenario::run(&player), scenario::DIGEST);
    assert_eq!(player.finish(), Ok(()));
}

#[test]
fn the_bytes_are_as_documented() {
    assert!(sealed(b"123456789").ends_with(&0xCBF4_3926_u32.to_le_bytes()));
    let clock = ManualClock::new(hz!(1000)).with_bits(16);
    let recording = record(&clock, |recorder| {
        recorder.start();
        clock.set_ticks(0xFFFF);
        recorder.ticks();
        clock.set_ticks(4);
        recorder.ticks();
        clock.set_date(Epoch::from_local(-2, 9).unwrap().with_zone(60).unwrap());
        recorder.now().unwrap();
    });
    let records = b"\x0A\x01\xE8\x07\x01\x03\xFF\xFF\x03\x03\x05\x05\x03\x09\x03\x78\x00";
    assert_eq!(
        recording,
        sealed(&[b"DUSKREC\x01\x10", &records[..]].concat())
    );
}

#[test]
fn a_replay_gives_the_recorded_dates() {
    let dates = [
        Epoch::from_unix(1_700_000_000, 5).unwrap(),
        Epoch::from_local(-1_413_072_000, 999_999_999).unwrap(),
        Epoch::from_unix(0, 0).unwrap().with_zone(-25_200).unwrap(),
        Epoch::from_local(253_402_300_799, 0)
            .unwrap()
            .with_zone(-3600)
            .unwrap(),
    ];
    let clock = ManualClock::new(hz!(1));
    let recording = record(&clock, |recorder| {
        assert_eq!(recorder.now(), Err(ClockError::Missing));
        for date in dates {
            clock.set_date(date);
            recorder.now().unwrap();
        }
    });
    let player = Player::open(&recording).unwrap();
    assert_eq!(Epoch::read(&player), Err(ClockError::Missing));
    assert_eq!(dates.map(|_| Epoch::read(&player).unwrap()), dates);
    assert!(player.is_finished());
}

#[test]
fn every_cut_is_an_error() {
    for length in (0..FORMAT_1.len())
        .step_by(7)
        .chain(FORMAT_1.len() - 6..FORMAT_1.len())
    {
        assert_eq!(
            Player::open(&FORMAT_1[..length]).err(),
            Some(Error::Cut),
            "{length}"
        );
    }
}

#[test]
fn every_flipped_bit_is_an_error() {
    let good = record(Erratic::new(1), |recorder| {
        let mut time = Time::dynamic_with(recorder);
        (0..10).for_each(|_| time.update());
        let _ = recorder.now();
    });
    assert!(Player::open(&good).is_ok());
    for bit in 0..good.len() * 8 {
        let mut bad = good.clone();
        bad[bit / 8] ^= 1 << (bit % 8);
        assert!(Player::open(&bad).is_err(), "bit {bit}");
    }
}

#[test]
fn other_data_is_named_for_what_it_is() {
    let open = |bytes: &[u8]| Player::open(bytes).err();
    assert_eq!(open(b"GIF89a"), Some(Error::NotARecording));
    assert_eq!(
        open(&sealed(b"DUSKREC\x02\x40\0")),
        Some(Error::UnknownVersion(2))
    );
    assert_eq!(
        open(&sealed(b"DUSKREC\x01\x40\x01\0\x01\0")),
        Some(Error::Damaged(9))
    );
    assert_eq!(
        open(&[FORMAT_1, b"\0"].concat()),
        Some(Error::Damaged(FORMAT_1.len() - 4))
    );
}

#[test]
fn a_game_that_asks_for_something_else_is_told() {
    let player = Player::open(FORMAT_1).unwrap();
    assert_eq!(player.now(), Err(ClockError::Failed));
    assert_eq!(player.start(), None);
    assert!(player.is_finished());
    assert_eq!(player.finish(), Err(Error::Diverged(9)));
    assert!(Player::open(FORMAT_1).unwrap().finish().is_err());
}

#[test]
fn a_full_buffer_keeps_what_fitted_and_the_game_running() {
    for size in 0..60 {
        let clock = ManualClock::new(hz!(1000)).with_read_cost(Span::from_millis(16));
        let mut buffer = vec![0; size];
        let recorder = Recorder::new(&clock, &mut buffer);
        let mut time = Time::dynamic_with(&recorder);
        (0..100).for_each(|_| time.update());
        assert_eq!(time.time(), Span::from_millis(1600));
        assert!(recorder.is_full());
        let partial = recorder.finish().unwrap_err().partial;
        assert_eq!(Player::open(partial).is_ok(), size >= 14);
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn any_run_replays_to_the_same_result(seed: u64) {
        let mut live = 0;
        let recording = record(Erratic::new(seed), |recorder| live = scenario::run(recorder));
        let player = Player::open(&recording).unwrap();
        prop_assert_eq!(scenario::run(&player), live);
        prop_assert_eq!(player.finish(), Ok(()));
    }

    /// A good checksum lets nonsense through to the reader and the game.
    #[test]
    fn no_recording_panics(edits in prop::collection::vec((7..FORMAT_1.len() - 5, any::<u8>()), 1..4)) {
        let mut body = FORMAT_1[..FORMAT_1.len() - 4].to_vec();
        for (at, byte) in edits {
            body[at] = byte;
        }
        let recording = sealed(&body);
        if let Ok(player) = Player::open(&recording) {
            let mut time = Time::dynamic_with(&player);
            for _ in 0..recording.len() {
                time.update_multi(8);
            }
            prop_assert!(player.is_finished());
        }
    }
}
