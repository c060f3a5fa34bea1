//! Feeds the same seeded readings to the Rust and the C that one entry generates.

use dusk_time::{Epoch, Rate, Span, TickSource, Ticks, Time, dusk_platform, hz};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::driver::{Driver, Script};
use super::scripted_sdk::{self, EXTRA, REAL, TICK, ZONE};

const TRIALS: usize = 8;
const FRAMES: usize = 600;
const DATES: usize = 4000;

pub struct Random(TestRng);

impl Random {
    pub fn seeded() -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[4; 32]))
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.0.next_u64() % limit
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    /// Every size and either sign is as likely as any other, and powers of two are common.
    pub fn any_size(&mut self) -> u64 {
        let size = match self.below(4) {
            0 => (1 << self.below(64)) + self.below(3) - 1,
            _ => self.0.next_u64() >> self.below(64),
        };
        self.pick(&[size, size.wrapping_neg()])
    }

    /// Mostly success.
    fn status(&mut self) -> u64 {
        match self.below(16) {
            0 => self.pick(&[1, u64::MAX]),
            _ => 0,
        }
    }
}

/// How an entry's hardware turns a count into what a slot holds.
pub type Encoding = fn(u64, &mut Random) -> u64;

pub const UP: Encoding = |count, _| count;
const DOWN: Encoding = |count, _| !count;
const FLOAT: Encoding = |count, random| {
    let number = count as i64 as f64 + random.below(8) as f64 / 8.0;
    match random.below(32) {
        0 => random.pick(&[f64::NAN, f64::INFINITY, -1e300, -1.0]),
        _ => number,
    }
    .to_bits()
};

pub struct Entry {
    pub name: &'static str,
    /// Of the tick source's slot. It is also given to an entry that measures its rate.
    pub hertz: u64,
    pub tick: Encoding,
    pub calendar: Encoding,
    pub step: Rate,
}

/// Sets a slot for both languages.
fn set(script: &mut Script, slot: usize, value: u64) {
    script.set(slot, value);
    scripted_sdk::set(slot, value);
}

pub fn compare<P: TickSource + Default + Clone>(entry: &Entry, build: fn(&str, &[&str]) -> Driver) {
    let driver = build(
        entry.name,
        &[
            &format!("-DDUSK_TIME_STEP_NUMERATOR={}", entry.step.denominator()),
            &format!("-DDUSK_TIME_STEP_DENOMINATOR={}", entry.step.numerator()),
        ],
    );
    let mut random = Random::seeded();
    for trial in 0..TRIALS {
        compare_frames::<P>(entry, &driver, trial, &mut random);
    }
    compare_dates::<P>(entry, &driver, &mut random);
}

/// Frames of about a step, with stalls, jitter, jumps either way and failures.
fn next_count(count: u64, hertz: u64, wild: bool, random: &mut Random) -> u64 {
    let near = |edge: u64, random: &mut Random| (edge + random.below(3)).wrapping_sub(1);
    count.wrapping_add(match random.below(40) {
        0 => 0,
        1 => random.below(hertz + 1),
        2 => random.below(20).wrapping_neg(),
        3 => near(hertz / 4, random).wrapping_neg(),
        4..8 if wild => random.any_size(),
        _ => random.below(hertz / 30 + 2),
    })
}

fn compare_frames<P: TickSource + Default + Clone>(
    entry: &Entry,
    driver: &Driver,
    trial: usize,
    random: &mut Random,
) {
    scripted_sdk::clear();
    let mut script = Script::default();
    // One trial fails to start, one has no first reading, and one has a rate of 0.
    set(&mut script, EXTRA + 1, (trial == 0).into());
    set(&mut script, TICK + 1, u64::MAX * u64::from(trial == 1));
    set(&mut script, EXTRA, entry.hertz * 4 * u64::from(trial != 2));
    let mut count = random.any_size();
    set(&mut script, TICK, (entry.tick)(count, random));
    script.update();

    // Making a Rust clock is the first update in C.
    let mut time = Time::<P>::dynamic().with_step(entry.step);
    let (rate, mut expected) = (time.clock().tick_rate(), vec![time.clone()]);
    for _ in 0..FRAMES {
        count = next_count(count, entry.hertz, trial % 2 == 1, random);
        set(&mut script, TICK, (entry.tick)(count, random));
        set(&mut script, TICK + 1, random.status());
        script.update();
        time.update();
        expected.push(time.clone());
    }

    let frames = driver.frames(&script);
    assert_eq!(frames.len(), expected.len());
    for (index, (c, rust)) in frames.iter().zip(expected).enumerate() {
        let context = format!("trial {trial}, frame {index}: {c:?}");
        let elapsed = rate.map_or(Ticks::ZERO, |rate| Ticks::new(c.elapsed, rate));
        assert_eq!(elapsed, rust.frame(), "{context}");
        assert_eq!(c.failed, rust.clock_failed(), "{context}");
        assert_eq!(c.stepped, index > 0 && !rust.dynamic_update(), "{context}");
        for (seconds, span) in [
            (c.delta, rust.delta()),
            (c.time, rust.time()),
            (c.dynamic_delta, rust.dynamic_delta()),
            (c.classic_delta, rust.dynamic_delta()),
            (c.dynamic_time, rust.dynamic_time()),
            (c.last_non_dynamic, rust.last_non_dynamic()),
        ] {
            assert!(is_nearest(seconds, span), "{span:?} in {context}");
        }
    }
}

/// A span is rounded down to a nanosecond, and stops at 584 years.
fn is_nearest(seconds: f32, span: Span) -> bool {
    let error = f64::from(seconds) - span.as_secs_f64();
    let tolerance = span.as_secs_f64() * f64::from(f32::EPSILON) / 2.0 + 1.1e-9;
    error.abs() <= tolerance || span.as_nanos() == u64::MAX && error > 0.0
}

fn compare_dates<P: TickSource + Default>(entry: &Entry, driver: &Driver, random: &mut Random) {
    scripted_sdk::clear();
    let (mut script, mut expected) = (Script::default(), Vec::new());
    for _ in 0..DATES {
        let (small_zone, zone) = (
            random.below(200_000).wrapping_sub(100_000),
            random.any_size(),
        );
        let (zone, rate) = (random.pick(&[small_zone, zone]), random.any_size());
        for (slot, value) in [(REAL, random.any_size()), (ZONE, zone)] {
            set(&mut script, slot, (entry.calendar)(value, random));
            set(&mut script, slot + 1, random.status());
        }
        set(&mut script, EXTRA, random.pick(&[rate, 243_000_000]));
        script.now();
        expected.push(Epoch::now::<P>());
    }

    let dates = driver.dates(&script);
    assert_eq!(dates.len(), expected.len());
    let has_calendar = expected[0] != Err(dusk_time::ClockError::Missing);
    let good = expected.iter().flatten().count();
    assert!(!has_calendar || (DATES / 8..DATES).contains(&good));
    for (c, rust) in dates.iter().zip(expected) {
        let context = format!("{c:?} against {rust:?}");
        assert_eq!([c.read, c.valid], [rust.is_ok(); 2], "{context}");
        let Ok(rust) = rust else {
            assert!(c.classic_time.is_nan() && c.text.is_empty(), "{context}");
            continue;
        };
        assert_eq!(
            (c.seconds, c.nanos, c.zone_known.then_some(c.zone)),
            (
                rust.unix_seconds(),
                rust.subsec_nanos(),
                rust.zone_seconds()
            ),
        );
        assert_eq!(c.text, rust.format("%F %T %z").to_string());
        assert_eq!([c.time_zone, c.classic_zone], [rust.time_zone(); 2]);
        assert_eq!(
            [c.classic_time, c.offset_time],
            [c.time, c.time + c.time_zone]
        );
        assert_eq!(c.time.floor() as i64, c.seconds, "{context}");
        let tolerance = 2.0 * f64::EPSILON * (c.time.abs() + 1e6);
        assert!((c.time - rust.time()).abs() <= tolerance, "{context}");
    }
}

macro_rules! differential {
    ($($name:ident: $hertz:expr, $tick:expr, $calendar:expr, $step:expr;)*) => {$(
        #[test]
        fn $name() {
            dusk_platform!($name, dynamic, spec = "specs/scripted.toml");
            compare::<Platform>(&Entry {
                name: stringify!($name),
                hertz: $hertz,
                tick: $tick,
                calendar: $calendar,
                step: $step,
            }, Driver::scripted);
        }
    )*};
}

differential! {
    millis32: 1000, UP, UP, hz!(1000 / 16);
    millis64: 1000, UP, UP, hz!(60);
    down24: 523_655, DOWN, UP, hz!(16_777_216 / 280_896);
    measured: 46_875_000, UP, UP, hz!(60_000 / 1001);
    floats: 1000, FLOAT, FLOAT, hz!(1000 / 16);
    weighted: 268_111_856, UP, UP, hz!(50);
    narrow: 1, UP, UP, hz!(1 / 5);
    long: 10_000_000_000, UP, UP, hz!(9_999_999_967 / 100_000_000);
}
