//! Counters and dates that have broken shipped engines, each with its right value.

use dusk_time_codegen::Spec;

use super::driver::{Driver, Script};
use super::project::Project;
use super::scripted_sdk::{EXTRA, REAL, TICK, ZONE};

/// The ticks that each update after the first measures.
fn deltas(driver: &Driver, readings: &[u64]) -> Vec<u64> {
    let frames = driver.frames(Script::default().ticks(readings));
    assert_eq!((frames[0].elapsed, frames[0].stepped), (0, false));
    frames[1..].iter().map(|frame| frame.elapsed).collect()
}

fn texts(driver: &Driver, readings: &[i64]) -> Vec<String> {
    let mut script = Script::default();
    for reading in readings {
        script.set(REAL, *reading as u64).now();
    }
    let dates = driver.dates(&script).into_iter();
    dates.map(|date| date.text).collect()
}

#[test]
fn a_32_bit_millisecond_counter() {
    let driver = Driver::scripted("millis32", &[]);
    assert_eq!(deltas(&driver, &[0xFFFF_FFF0, 0x10]), [32]);
    assert_eq!(deltas(&driver, &[1000, 999]), [0]);
    assert_eq!(deltas(&driver, &[7, 7, 7]), [0, 0]);
}

#[test]
fn a_64_bit_millisecond_counter() {
    let driver = Driver::scripted("millis64", &[]);
    let carry = [0x1234_5678_FFFF_FFB7, 0x1234_5679_0000_0039];
    assert_eq!(deltas(&driver, &carry), [130]);
    assert_eq!(deltas(&driver, &[1000, 990, 1010]), [0, 10]);
    assert_eq!(deltas(&driver, &[5_000_000, 1_400_000, 1_400_016]), [0, 16]);
    assert_eq!(deltas(&driver, &[1 << 62, (1 << 62) + 5]), [5]);

    // A stall of an hour fires one step, and leaves one owed.
    let stall = [0, 3_600_000, 3_600_000, 3_600_000, 3_600_015, 3_600_016];
    let frames = driver.frames(Script::default().ticks(&stall));
    let stepped: Vec<_> = frames.iter().map(|frame| frame.stepped).collect();
    assert_eq!(stepped, [false, true, true, false, false, true]);
}

#[test]
fn a_long_gap_on_a_narrow_counter_is_no_step_back() {
    let mut script = Script::default();
    script.set(EXTRA, 4 * 46_875_000);
    script.ticks(&[4_000_000_000, 4_000_000_000 + 60 * 46_875_000]);
    let frames = Driver::scripted("measured", &[]).frames(&script);
    assert_eq!(frames[1].dynamic_delta, 60.0);
}

#[test]
fn the_3ds_counts_exactly_a_second_in_any_number_of_pieces() {
    let driver = Driver::built_in("n3ds");
    for pieces in [1, 7, 997] {
        let readings: Vec<_> = (0..=pieces).map(|it| 268_111_856 * it / pieces).collect();
        let frames = driver.frames(Script::default().ticks(&readings));
        assert_eq!(frames.last().unwrap().dynamic_time, 1.0);
    }
    let date = driver.date(Script::default().set(REAL, 3_908_988_800_500));
    assert_eq!((date.time, date.zone_known), (1_700_000_000.5, false));
}

#[test]
fn the_wii_time_base() {
    let driver = Driver::scripted("scripted_wii", &[]);
    let frames = driver.frames(Script::default().ticks(&[0, 18_225_000_000_000]));
    assert_eq!(frames[1].dynamic_time, 300_000.0);

    let date = driver.date(Script::default().set(REAL, 45_763_898_400_000_000));
    assert_eq!((date.time, date.offset_time), (1.7e9, 1.7e9));
    assert!(!date.zone_known);
}

#[test]
fn unix_seconds_in_zones() {
    let mut driver = Driver::scripted("millis64", &[]);
    driver.set_time_zone("UTC0");
    assert_eq!(
        texts(
            &driver,
            &[1 << 31, 1 << 32, -1_413_072_000, i64::MIN, i64::MAX]
        ),
        [
            "2038-01-19 03:14:08 +0000",
            "2106-02-07 06:28:16 +0000",
            "1925-03-23 00:00:00 +0000",
            "",
            ""
        ]
    );
    // The rules of America/Denver and Europe/Berlin, spelt out so that no zone database is needed.
    driver.set_time_zone("MST7MDT,M3.2.0,M11.1.0");
    assert_eq!(
        texts(&driver, &[1_585_958_400, 1_578_096_000]),
        ["2020-04-03 18:00:00 -0600", "2020-01-03 17:00:00 -0700"]
    );
    driver.set_time_zone("CET-1CEST,M3.5.0,M10.5.0/3");
    assert_eq!(
        texts(&driver, &[1_761_440_399, 1_761_440_400, 253_402_300_799]),
        ["2025-10-26 02:59:59 +0200", "2025-10-26 02:00:00 +0100", ""]
    );
}

#[test]
fn psp_ticks() {
    let driver = Driver::built_in("psp");
    let at = |tick| driver.date(Script::default().set(REAL, tick));
    assert_eq!(at(63_835_596_800_000_000).time, 1_700_000_000.0);
    for (tick, text, micros) in [
        (0, "0001-01-01 00:00:00", 0),
        (315_537_897_599_000_000, "9999-12-31 23:59:59", 0),
        (315_537_897_599_999_999, "9999-12-31 23:59:59", 999_999),
        (62_135_596_799_500_000, "1969-12-31 23:59:59", 500_000),
        (62_135_596_799_998_445, "1969-12-31 23:59:59", 998_445),
        (62_136_218_155_968_445, "1970-01-08 04:35:55", 968_445),
    ] {
        let date = at(tick);
        assert_eq!(date.text, format!("{text} +0000"));
        assert_eq!(date.nanos, micros * 1000);
    }
    assert!(!at(315_537_897_600_000_000).valid);

    // With an unset clock the call fails, yet writes a date in 1980.
    let mut unset = Script::default();
    let date = driver.date(unset.set(REAL, 62_451_129_600_000_000).set(REAL + 1, 1));
    assert!(!date.read && !date.valid && date.classic_time.is_nan());

    let mut no_zone = Script::default();
    let date = driver.date(no_zone.set(ZONE, 3600).set(ZONE + 1, 1));
    assert!(date.valid && !date.zone_known && date.time_zone == 0.0);
}

#[test]
fn a_local_clock_does_not_get_its_zone_twice() {
    let driver = Driver::scripted("millis32", &[]);
    let in_zone = |zone: i64| {
        let mut script = Script::default();
        driver.date(script.set(REAL, 1_700_000_000_000).set(ZONE, zone as u64))
    };
    let date = in_zone(7200);
    assert_eq!(date.text, "2023-11-14 22:13:20 +0200");
    assert_eq!((date.time, date.offset_time), (1_699_992_800.0, 1.7e9));

    let known = [93_599, -93_599, 93_600, -93_600].map(|zone| in_zone(zone).zone_known);
    assert_eq!(known, [true, true, false, false]);
}

#[test]
fn one_reading_gives_the_date_and_its_zone() {
    let spec = r#"
        [platform.midnight]
        real = { call = "Next", returns = "i64", hz = 1, epoch = 1970-01-01 }
        zone = { call = "ZoneAt", args = [{ reading = "i64" }], returns = "i32" }
    "#;
    let project = Project::new(&Spec::text("midnight.toml", spec), "midnight");
    let main = r#"
        #include <stdio.h>
        #include "time/time.h"
        static int64_t seconds = 86399;
        int64_t Next(void) { return seconds++; }
        int32_t ZoneAt(int64_t instant) { return instant < 86400 ? 0 : 3600; }
        int main(void) {
            for (int i = 0; i < 2; i++) {
                char text[32];
                timeEpochFormat(timeGetEpoch(), "%F %T %z", text, sizeof text);
                puts(text);
            }
            return 0;
        }
"#;
    assert_eq!(
        project.run_main(&mut project.c99("cc"), main),
        "1970-01-01 23:59:59 +0000\n1970-01-02 01:00:00 +0100\n"
    );
}

/// Each reading is Unix time 1,700,000,000, in its SDK's own unit and epoch.
#[test]
fn built_in_entries_read_their_sdks() {
    for (name, hertz, reading) in [
        ("psp_native", 1_000_000, 63_835_596_800_000_000),
        ("vita", 1_000_000, 63_835_596_800_000_000),
        ("windows", 3_579_545, 133_444_736_000_000_000),
        ("sdl3", 1_000_000_000, 1_700_000_000_000_000_000),
        ("switch", 19_200_000, 1_700_000_000),
        ("web", 1000, 1_700_000_000_000),
    ] {
        let driver = Driver::built_in(name);
        let mut script = Script::default();
        script.set(EXTRA, hertz).set(TICK, 5).update();
        let frames = driver.frames(script.set(TICK, 5 + 2 * hertz).update());
        assert_eq!(frames[1].dynamic_delta, 2.0, "{name}");

        let mut script = Script::default();
        let date = driver.date(script.set(REAL, reading).set(ZONE, -12_600_i64 as u64));
        assert_eq!(date.text, "2023-11-14 18:43:20 -0330", "{name}");
    }
}
