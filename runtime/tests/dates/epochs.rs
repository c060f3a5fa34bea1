use dusk_time::{ClockError, Epoch, ManualClock, Span, hz};
use jiff::civil::{Date, date};

fn text(epoch: Epoch) -> String {
    epoch.format("%F %T").to_string()
}

#[test]
fn the_calendar_agrees_with_jiff_on_every_day() {
    let mut days = i64::from((Date::MIN - date(1970, 1, 1)).get_days());
    let mut next = Ok(Date::MIN);
    while let Ok(day) = next {
        // A different time on each day, so that every second of a day is met too.
        let second = (days * 7919).rem_euclid(86_400);
        let epoch = Epoch::from_unix(days * 86_400 + second, 0).unwrap();
        let ours = epoch.date_time();
        assert_eq!(
            (ours.year, ours.month as i8, ours.day as i8),
            (day.year().into(), day.month(), day.day())
        );
        let time = [ours.hours, ours.minutes, ours.seconds].map(i64::from);
        assert_eq!(time, [second / 3600, second / 60 % 60, second % 60]);
        if day.day() == 1 {
            assert_eq!(epoch.weekday() as i8, day.weekday().to_monday_one_offset());
            assert_eq!(epoch.is_leap_year(), day.in_leap_year());
        }
        (days, next) = (days + 1, day.tomorrow());
    }
    assert_eq!(
        Epoch::from_unix(days * 86_400, 0),
        Err(ClockError::OutOfRange)
    );
}

#[test]
fn dates_that_have_broken_engines() {
    for (seconds, expected) in [
        (1 << 31, "2038-01-19 03:14:08"),
        (1 << 32, "2106-02-07 06:28:16"),
        (-1_413_072_000, "1925-03-23 00:00:00"),
        (253_402_300_799, "9999-12-31 23:59:59"),
        (-377_705_116_800, "-9999-01-01 00:00:00"),
    ] {
        assert_eq!(text(Epoch::from_unix(seconds, 0).unwrap()), expected);
    }
    let half_before = Epoch::from_unix(-1, 500_000_000).unwrap();
    assert_eq!(
        (half_before.time(), text(half_before)),
        (-0.5, "1969-12-31 23:59:59".into())
    );
}

#[test]
fn what_is_out_of_range_is_an_error() {
    for seconds in [i64::MIN, -377_705_116_801, i64::MAX] {
        assert_eq!(Epoch::from_unix(seconds, 0), Err(ClockError::OutOfRange));
    }
    assert!(Epoch::from_unix(0, 1_000_000_000).is_err());
    assert!(
        Epoch::from_unix(253_402_300_799, 0)
            .unwrap()
            .with_zone(1)
            .is_err()
    );
    assert!(Epoch::from_unix(0, 0).unwrap().with_zone(i32::MIN).is_err());
}

#[test]
fn the_getters_are_in_local_time() {
    let denver = Epoch::from_unix(1_585_958_400, 0)
        .unwrap()
        .with_zone(-21_600)
        .unwrap();
    assert_eq!((denver.year(), denver.month(), denver.day()), (2020, 4, 3));
    assert_eq!(
        (denver.hours(), denver.minutes(), denver.seconds()),
        (18, 0, 0)
    );
    let floats = (denver.time(), denver.time_zone(), denver.offset_time());
    assert_eq!(floats, (1_585_958_400.0, -21_600.0, 1_585_936_800.0));
    assert_eq!(denver.with_zone(0).unwrap().local_seconds(), 1_585_958_400);
}

#[test]
fn the_zone_is_not_added_to_a_local_clock() {
    let shown = Epoch::from_local(1_700_000_000, 0).unwrap();
    assert_eq!(
        (shown.unix_seconds(), shown.zone_seconds()),
        (1_700_000_000, None)
    );
    let known = shown.with_zone(3600).unwrap();
    assert_eq!(
        (known.unix_seconds(), text(known)),
        (1_699_996_400, text(shown))
    );
    assert!(known.is_local_clock());
}

#[test]
fn one_reading_gives_every_field_across_midnight() {
    let clock = ManualClock::new(hz!(1000));
    clock.set_date(Epoch::from_unix(946_684_799, 999_000_000).unwrap());
    let before = Epoch::read(&clock).unwrap();
    clock.advance(Span::from_millis(1));
    assert_eq!(text(before), "1999-12-31 23:59:59");
    assert_eq!(text(Epoch::read(&clock).unwrap()), "2000-01-01 00:00:00");
}

#[test]
fn a_missing_clock_and_a_failed_one_differ() {
    let clock = ManualClock::new(hz!(1000));
    assert_eq!(Epoch::read(&clock), Err(ClockError::Missing));
    clock.set_failing(true);
    assert_eq!(Epoch::read(&clock), Err(ClockError::Failed));
}
