//! Dates in fields, variables, ports, tables and choices: in Rust against C, and against jiff.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use dusk_time::{Clock, ClockError, Time, dusk_platform, hz};

use super::differential::{Encoding, Entry, Random, UP, compare};
use super::driver::{Driver, Script};
use super::project::{self, Project};
use super::scripted_machine;
use super::scripted_sdk::{self, EXTRA, REAL, TICK};

dusk_platform!(
    regions,
    dynamic,
    name = Regions,
    spec = "specs/machine.toml"
);
dusk_platform!(
    registers,
    dynamic,
    name = Registers,
    spec = "specs/machine.toml"
);
dusk_platform!(ports, dynamic, name = Ports, spec = "specs/machine.toml");
dusk_platform!(tables, dynamic, name = Tables, spec = "specs/machine.toml");
dusk_platform!(
    languages,
    dynamic,
    name = Languages,
    spec = "specs/machine.toml"
);

fn driver(name: &str, flags: &[&str]) -> Driver {
    let project = Project::new(&project::spec("machine.toml"), name);
    let flags = [flags, &["-include", "scripted_machine.h"]].concat();
    Driver::build(project, "scripted_machine.c", &flags)
}

/// From the second to the year, in BCD, and a byte of flags.
fn pack(numbers: [u64; 6]) -> u64 {
    let digits = numbers.iter().rev().map(|it| (it / 10) << 4 | (it % 10));
    digits.fold(1, |all, byte| all << 8 | byte)
}

/// Each goes a little past its range.
fn numbers(random: &mut Random) -> [u64; 6] {
    [61, 61, 25, 33, 14, 100].map(|limit| random.below(limit))
}

const DATE: Encoding = |garbage, random| match random.below(8) {
    0 => garbage,
    1 => pack(numbers(random)) ^ 1 << random.below(64),
    _ => pack(numbers(random)),
};

macro_rules! differential {
    ($($name:ident: $platform:ty, $hertz:expr, $calendar:expr;)*) => {$(
        #[test]
        fn $name() {
            let _machine = scripted_machine::take();
            // SAFETY: the table is as the entry says, and only the machine's holder runs a hook.
            unsafe { Tables::set_table(scripted_machine::table()) };
            let entry = Entry {
                name: stringify!($name),
                hertz: $hertz,
                tick: UP,
                calendar: $calendar,
                step: hz!(60),
            };
            compare::<$platform>(&entry, driver);
        }
    )*};
}

differential! {
    regions: Regions, 60, DATE;
    registers: Registers, 1_000_000, DATE;
    ports: Ports, 1000, DATE;
    tables: Tables, 62_156_250, UP;
    languages: Languages, 8000, UP;
}

#[test]
fn fields_make_the_date_that_jiff_makes() {
    let _machine = scripted_machine::take();
    let mut random = Random::seeded();
    for _ in 0..20_000 {
        let numbers = numbers(&mut random);
        let [second, minute, hour, day, month, year] = numbers.map(|it| it as i8);
        let date =
            jiff::civil::DateTime::new(2000 + i16::from(year), month, day, hour, minute, second, 0);
        let instant = date
            .ok()
            .map(|it| jiff::tz::offset(9).to_timestamp(it).unwrap());
        scripted_sdk::set(REAL, pack(numbers));
        let read = Regions.now().ok().map(|it| it.unix_seconds());
        assert_eq!(read, instant.map(|it| it.as_second()), "{numbers:?}");
    }
}

#[test]
fn a_leap_day_is_read_and_a_dead_batterys_garbage_is_not() {
    let _machine = scripted_machine::take();
    let driver = driver("regions", &[]);
    // At UTC+9, shown in UTC.
    for (bytes, expected) in [
        (0x24_02_29_23_45_59, Ok("2024-02-29 14:45:59 +0000")),
        (0x24_82_29_23_45_59, Ok("2024-02-29 14:45:59 +0000")),
        (0x24_00_29_23_45_59, Err(ClockError::Failed)),
        (0x24_02_29_23_7F_59, Err(ClockError::Failed)),
        (0x23_02_29_23_45_59, Err(ClockError::Failed)),
    ] {
        scripted_sdk::set(REAL, bytes);
        let rust = Regions.now().map(|it| it.format("%F %T %z").to_string());
        assert_eq!(rust, expected.map(str::to_owned));
        let c = driver.date(Script::default().set(REAL, bytes));
        assert_eq!((c.valid, &*c.text), (rust.is_ok(), expected.unwrap_or("")));
    }
}

/// Each hour of the day, its digits in 12-hour mode, and whether that is after noon.
fn hours_of_a_day() -> impl Iterator<Item = (i8, u64, bool)> {
    (0..24).map(|hour| {
        let time = jiff::civil::time(hour, 0, 0, 0);
        let digits = u64::from_str_radix(&time.strftime("%I").to_string(), 16);
        (
            hour,
            digits.unwrap(),
            time.strftime("%p").to_string() == "PM",
        )
    })
}

/// Two slots of the script, each with its value.
type Slots = [(usize, u64); 2];

/// Both languages read each case's slots as half past its hour on 2024-02-29, or as a failure.
fn check_hours(name: &str, clock: impl Clock, cases: Vec<(Slots, Option<i8>)>) {
    let _machine = scripted_machine::take();
    let driver = driver(name, &[]);
    for (slots, hour) in cases {
        let mut script = Script::default();
        for (slot, value) in slots {
            scripted_sdk::set(slot, value);
            script.set(slot, value);
        }
        let expected = hour.map(|it| format!("2024-02-29 {it:02}:30:00 +0000"));
        let rust = clock.now().map(|it| it.format("%F %T %z").to_string());
        let c = driver.date(&mut script);
        assert_eq!(rust.ok(), expected, "{slots:X?}");
        assert_eq!(c.valid.then_some(c.text), expected, "{slots:X?}");
    }
}

fn in_bcd(hour: i8) -> u64 {
    u64::from_str_radix(&hour.to_string(), 16).unwrap()
}

#[test]
fn a_flag_for_pm_may_be_a_digit_in_24_hour_mode() {
    dusk_platform!(half_days, spec = "specs/machine.toml");
    let chip = |hour: u64| [(REAL, 0x24_02_29_00_30_00 | hour << 16), (EXTRA, 0)];
    let mut cases = vec![(chip(0x40 | 0x13), None), (chip(0x24), None)];
    for (hour, digits, is_pm) in hours_of_a_day() {
        cases.push((chip(in_bcd(hour)), Some(hour)));
        cases.push((chip(0x40 | u64::from(is_pm) << 5 | digits), Some(hour)));
    }
    check_hours("half_days", Platform, cases);
}

#[test]
fn the_clock_chip_of_a_pc_is_read_in_either_mode() {
    dusk_platform!(pc, spec = "specs/machine.toml");
    let chip = |hour: u64, mode: u64| {
        [
            (0, 0x29_00_00_00_00_30_00_00 | hour << 32),
            (1, 0x26_24_02 | mode << 24),
        ]
    };
    let mut cases = vec![(chip(0x93, 0), None), (chip(0x81, 2), None)];
    for (hour, digits, is_pm) in hours_of_a_day() {
        cases.push((chip(in_bcd(hour), 2), Some(hour)));
        cases.push((chip(u64::from(is_pm) << 7 | digits, 0), Some(hour)));
    }
    check_hours("pc", Platform, cases);
}

#[test]
fn vertical_blanks_last_as_long_as_the_region_says() {
    let _machine = scripted_machine::take();
    let driver = driver("regions", &[]);
    for (mode, millis) in [(1, 10_000), (0, 8341), (2, 0)] {
        scripted_sdk::clear();
        scripted_sdk::set(EXTRA, mode);
        let mut time = Time::<Regions>::dynamic();
        scripted_sdk::set(TICK, 500);
        time.update();
        assert_eq!(time.dynamic_time().as_nanos() / 1_000_000, millis);
        assert_eq!(time.clock_failed(), millis == 0);

        let frames = driver.frames(Script::default().set(EXTRA, mode).ticks(&[0, 500]));
        assert_eq!((frames[1].dynamic_time * 1000.0) as u64, millis);
        assert_eq!(frames[1].failed, millis == 0);
    }
}

static ATTEMPTS: AtomicU32 = AtomicU32::new(0);

fn succeeds_the_second_time() -> bool {
    ATTEMPTS.fetch_add(1, Relaxed) > 0
}

#[test]
fn a_step_that_runs_once_is_tried_until_it_succeeds() {
    dusk_platform!(
        once,
        dynamic,
        toml = r#"
        [platform.once.tick]
        table = [0]
        returns = "u32"
        hz = 1000
        start = [{ rust = "crate::c_back_end::differential_readers::succeeds_the_second_time", returns = "bool", ok = "non-zero", once = true }]
    "#
    );
    let started = [(); 4].map(|()| Platform.start().is_some());
    assert_eq!(started, [false, true, true, true]);
    assert_eq!(ATTEMPTS.load(Relaxed), 2);
    // No table was handed over.
    assert_eq!(Platform.ticks(), None);
}
