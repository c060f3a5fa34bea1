use std::cmp::Ordering;

use dusk_time::{ClockError, Epoch};
use jiff::civil::{Date, DateTime, date};
use jiff::{SignedDuration, Span};
use proptest::prelude::*;

use crate::dates::samples::{FIRST, LAST, civil, dates, nanos, zones};

/// Nanoseconds since 1970 in UTC.
fn instant(epoch: Epoch) -> i128 {
    let zone = epoch.zone_seconds().unwrap_or(0);
    (i128::from(epoch.local_seconds()) - i128::from(zone)) * 1_000_000_000
        + i128::from(epoch.subsec_nanos())
}

fn assert_compares(a: Epoch, b: Epoch) {
    let difference = instant(a) - instant(b);
    assert_eq!(a.cmp_instant(&b), difference.cmp(&0));
    assert_eq!(
        (a.is_same_instant(b), a.is_before(b)),
        (difference == 0, difference < 0)
    );
    assert_eq!(i128::from(a.seconds_since(b)), difference / 1_000_000_000);
    assert_eq!(
        a.duration_since(b).map(|it| it.as_nanos()),
        difference.try_into().ok()
    );
    assert_eq!(
        a.days_since(b),
        i64::from((civil(a).date() - civil(b).date()).get_days())
    );
}

#[test]
fn the_ends_of_every_month_agree_with_jiff() {
    for year in -9999..=9999 {
        for month in 1..=12 {
            let first = date(year, month, 1);
            let make =
                |day: i8| Epoch::from_fields(year.into(), month as u8, day as u8, 23, 59, 59);
            for day in [first, first.last_of_month()] {
                let days = day.duration_since(date(1970, 1, 1)).as_hours() / 24;
                let ours = make(day.day()).unwrap();
                assert_eq!(ours.local_seconds(), days * 86_400 + 86_399);
                assert_eq!(i64::from(ours.local_days()), days);
                assert_eq!(ours.day_of_year() as i16, day.day_of_year());
            }
            assert!(make(first.days_in_month() + 1).is_err());
        }
    }
}

#[test]
fn fields_are_local_time_in_an_unknown_zone() {
    assert_eq!(
        Epoch::from_fields(2024, 2, 29, 23, 45, 59).ok(),
        Epoch::from_local(1_709_250_359, 0).ok()
    );
}

#[test]
fn a_wrong_field_is_named() {
    for ((year, month, day, hours, minutes, seconds), message) in [
        (
            (10_000, 1, 1, 0, 0, 0),
            "the year must be from -9999 to 9999",
        ),
        (
            (i32::MIN, 1, 1, 0, 0, 0),
            "the year must be from -9999 to 9999",
        ),
        ((2024, 0, 1, 0, 0, 0), "the month must be from 1 to 12"),
        ((2024, 13, 1, 0, 0, 0), "the month must be from 1 to 12"),
        (
            (2024, 1, 0, 0, 0, 0),
            "the day must be from 1 to 31 in that month",
        ),
        (
            (2100, 2, 29, 0, 0, 0),
            "the day must be from 1 to 28 in that month",
        ),
        ((2024, 1, 1, 24, 0, 0), "the hours must be from 0 to 23"),
        ((2024, 1, 1, 0, 60, 0), "the minutes must be from 0 to 59"),
        ((2024, 1, 1, 0, 0, 60), "the seconds must be from 0 to 59"),
    ] {
        let error = Epoch::from_fields(year, month, day, hours, minutes, seconds).unwrap_err();
        assert_eq!(
            (error.to_string().as_str(), error.position()),
            (message, None)
        );
        assert_eq!(ClockError::from(error), ClockError::OutOfRange);
    }
}

#[test]
fn one_instant_in_two_zones_is_the_same_but_not_equal() {
    let instant = Epoch::from_unix(1_700_000_000, 5).unwrap();
    let [east, west] = [7200, -18_000].map(|zone| instant.with_zone(zone).unwrap());
    assert_ne!(east, west);
    assert_eq!(east.cmp_instant(&west), Ordering::Equal);
    assert_eq!((east.seconds_since(west), east.days_since(west)), (0, 1));
}

#[test]
fn a_move_of_any_size_is_right_or_an_error() {
    let (first, last) = (Epoch::from_local(FIRST, 0), Epoch::from_local(LAST, 0));
    assert_eq!(first.unwrap().add_seconds(LAST - FIRST), last);
    assert_eq!(last.unwrap().add_seconds(FIRST - LAST), first);
    for far in [i64::MIN, i64::MAX, 1 << 57, -1 << 57, 1 << 40] {
        for date in [first.unwrap(), last.unwrap()] {
            assert_eq!(date.add_seconds(far), Err(ClockError::OutOfRange));
            assert_eq!(date.add_days(far), Err(ClockError::OutOfRange));
        }
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn fields_agree_with_jiff(
        year in -11_000..11_000_i16,
        (month, day) in (0..14_i8, 0..33_i8),
        (hours, minutes, seconds) in (0..25_i8, 0..61_i8, 0..61_i8),
    ) {
        let ours = Epoch::from_fields(year.into(), month as u8, day as u8, hours as u8, minutes as u8, seconds as u8);
        let theirs = DateTime::new(year, month, day, hours, minutes, seconds, 0);
        prop_assert_eq!(ours.ok().map(civil), theirs.ok());
    }

    #[test]
    fn far_instants_compare_and_subtract(a in dates(), b in dates()) {
        assert_compares(a, b);
    }

    #[test]
    fn near_instants_compare_and_subtract(
        seconds in FIRST + 100_000..LAST - 100_000,
        gap in -2..=2_i64,
        nanos in [nanos(), nanos()],
        zones in [zones(), zones()],
    ) {
        let a = Epoch::from_unix(seconds, nanos[0]).unwrap().with_zone(zones[0]).unwrap();
        let b = Epoch::from_unix(seconds + gap, nanos[1]).unwrap().with_zone(zones[1]).unwrap();
        assert_compares(a, b);
    }

    #[test]
    fn moves_agree_with_jiff_and_keep_the_zone(
        epoch in dates(),
        seconds in prop_oneof![-3..3_i64, -400_000_000_000..400_000_000_000_i64],
        days in prop_oneof![-3..3_i64, -5_000_000..5_000_000_i64],
    ) {
        let start = civil(epoch);
        for (ours, theirs) in [
            (epoch.add_seconds(seconds), start.checked_add(SignedDuration::from_secs(seconds))),
            (epoch.add_days(days), start.checked_add(Span::new().days(days))),
            (Ok(epoch.midnight()), Ok(Date::from(start).at(0, 0, 0, 0))),
        ] {
            prop_assert_eq!(ours.ok().map(civil), theirs.ok());
            let kind = |it: Epoch| (it.zone_seconds(), it.is_local_clock());
            prop_assert_eq!(kind(ours.unwrap_or(epoch)), kind(epoch));
        }
    }
}
