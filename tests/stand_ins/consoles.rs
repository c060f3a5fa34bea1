//! The built-in entries that are made of calls.

use dusk_time::{Clock, ClockError, Span, Time, dusk_platform};

use super::sdk::{CALENDAR_FAILS, FREQUENCY, SLEPT, ZONE};
use super::{between, date_at, text};

const SECOND: Span = Span::from_secs(1);

fn slept(clock: impl Clock, span: Span) -> u64 {
    SLEPT.set(0);
    clock.sleep(span);
    SLEPT.get()
}

#[cfg(unix)]
#[test]
fn linux_and_knulli_count_sdl_milliseconds() {
    dusk_platform!(linux, dynamic, link = false, name = Linux);
    dusk_platform!(knulli, dynamic, link = false, name = Knulli);
    let readings = (0x1234_5678_FFFF_FFB7, 0x1234_5679_0000_0039);
    assert_eq!(
        between(Linux, readings.0, readings.1),
        Span::from_millis(130)
    );
    assert_eq!(between(Knulli, 5_000_000, 1_400_000), Span::ZERO);
    assert_eq!(between(Knulli, 1_400_000, 1_400_016), Span::from_millis(16));
}

fn has_the_sce_calendar(clock: impl Clock + Copy) {
    for (tick, expected) in [
        (0, "0001-01-01 00:00:00.000000 +0000"),
        (315_537_897_599_000_000, "9999-12-31 23:59:59.000000 +0000"),
        (62_135_596_799_998_445, "1969-12-31 23:59:59.998445 +0000"),
        (62_136_218_155_968_445, "1970-01-08 04:35:55.968445 +0000"),
    ] {
        assert_eq!(text(date_at(clock, tick)), expected);
    }
    assert_eq!(date_at(clock, u64::MAX), Err(ClockError::OutOfRange));
    for zone in [Some(-12_600), None] {
        ZONE.set(zone);
        let date = date_at(clock, 63_835_596_800_000_000).unwrap();
        assert_eq!(
            (date.unix_seconds(), date.zone_seconds().map(i64::from)),
            (1_700_000_000, zone)
        );
    }
    CALENDAR_FAILS.set(true);
    assert_eq!(
        date_at(clock, 62_451_129_600_000_000),
        Err(ClockError::Failed)
    );
    assert_eq!(slept(clock, Span::from_millis(5)), 5000);
}

#[test]
fn psp() {
    dusk_platform!(psp, dynamic, link = false);
    dusk_platform!(psp_native, dynamic, name = Native);
    assert_eq!(
        [between(Platform, 7, 1007), between(Native, 7, 1_000_007)],
        [SECOND; 2]
    );
    has_the_sce_calendar(Platform);
}

#[test]
fn vita() {
    dusk_platform!(vita, dynamic);
    assert_eq!(between(Platform, 7, 1_000_007), SECOND);
    has_the_sce_calendar(Platform);
}

#[test]
fn gamecube_and_wii_dates_with_only_the_reader_replaced() {
    dusk_platform!(
        cube,
        name = Cube,
        toml = r#"
        platform.cube = { extends = "gamecube", real = { call = "osGetTime", returns = "u64" } }
    "#
    );
    dusk_platform!(
        revolution,
        name = Wii,
        toml = r#"
        platform.revolution = { extends = "wii", real = { call = "osGetTime", returns = "u64" } }
    "#
    );
    for date in [
        date_at(Cube, 30_509_265_600_000_000),
        date_at(Wii, 45_763_898_400_000_000),
    ] {
        let date = date.unwrap();
        assert_eq!((date.time(), date.zone_seconds()), (1_700_000_000.0, None));
        assert!(date.is_local_clock());
    }
}

#[cfg(not(windows))]
#[test]
fn windows() {
    dusk_platform!(windows, dynamic);
    for frequency in [10_000_000, 3_579_545] {
        FREQUENCY.set(frequency);
        assert_eq!(between(Platform, 5, 5 + frequency as u64), SECOND);
    }
    for frequency in [0, -1] {
        FREQUENCY.set(frequency);
        assert!(Time::<Platform>::dynamic().clock_failed());
    }
    ZONE.set(Some(3600));
    assert_eq!(
        text(date_at(Platform, 133_444_736_001_234_560)),
        "2023-11-14 23:13:20.123456 +0100"
    );
    // All ones is INFINITE.
    assert_eq!(
        [SECOND, Span::MAX].map(|it| slept(Platform, it)),
        [1000, 0xFFFF_FFFE]
    );
}

#[test]
fn web() {
    dusk_platform!(web, dynamic);
    let millis = f64::to_bits;
    assert_eq!(
        between(Platform, millis(1000.1), millis(1016.8)),
        Span::from_micros(16_700)
    );
    assert_eq!(
        text(date_at(Platform, millis(-500.0))),
        "1969-12-31 23:59:59.500000 +0000"
    );
    ZONE.set(Some(20_700));
    assert_eq!(
        text(date_at(Platform, millis(1.7e12 + 1.0))),
        "2023-11-15 03:58:20.001000 +0545"
    );
    ZONE.set(None);
    assert_eq!(date_at(Platform, 0).unwrap().zone_seconds(), None);
    for bad in [f64::NAN, f64::INFINITY, -1e300] {
        super::sdk::COUNTER.set(millis(bad));
        assert_eq!(Platform.ticks(), None);
        assert_eq!(date_at(Platform, millis(bad)), Err(ClockError::OutOfRange));
    }
}

#[test]
fn sdl3() {
    dusk_platform!(sdl3, dynamic, link = false);
    assert_eq!(between(Platform, 7, 1_000_000_007), SECOND);
    ZONE.set(Some(-25_200));
    assert_eq!(
        text(date_at(Platform, -1000_i64 as u64)),
        "1969-12-31 16:59:59.999999 -0700"
    );
    CALENDAR_FAILS.set(true);
    assert_eq!(Platform.now(), Err(ClockError::Failed));
    assert_eq!(slept(Platform, SECOND), 1_000_000_000);
}

#[test]
fn n3ds() {
    dusk_platform!(n3ds, dynamic);
    assert_eq!(between(Platform, 0, 268_111_856 * 86_400), SECOND * 86_400);
    assert_eq!(
        text(date_at(Platform, 3_908_988_800_250)),
        "2023-11-14 22:13:20.250000 unknown"
    );
}

#[test]
fn switch() {
    dusk_platform!(switch, dynamic);
    assert_eq!(between(Platform, 0, 19_200_000), SECOND);
    ZONE.set(Some(32_400));
    assert_eq!(
        text(date_at(Platform, 1 << 32)),
        "2106-02-07 15:28:16.000000 +0900"
    );
    ZONE.set(Some(1 << 30));
    assert_eq!(
        text(date_at(Platform, 1 << 31)),
        "2038-01-19 03:14:08.000000 unknown"
    );
}

#[test]
fn n64() {
    dusk_platform!(n64, dynamic);
    assert_eq!(
        between(Platform, 0xFFFF_0000, 0xFFFF_0000 + 46_875_000 * 60),
        SECOND * 60
    );
    assert_eq!(Platform.now(), Err(ClockError::Missing));
}

#[cfg(target_pointer_width = "64")]
#[test]
fn dreamcast_ticks() {
    dusk_platform!(dreamcast, dynamic);
    assert_eq!(between(Platform, 7, 1_000_007), SECOND);
    assert_eq!(slept(Platform, Span::from_micros(2900)), 2);
}

#[cfg(unix)]
#[test]
fn nds_date() {
    dusk_platform!(nds);
    assert_eq!(
        text(date_at(Platform, 1_700_000_000)),
        "2023-11-14 22:13:20.000000 unknown"
    );
    CALENDAR_FAILS.set(true);
    assert_eq!(Platform.now(), Err(ClockError::Failed));
}
