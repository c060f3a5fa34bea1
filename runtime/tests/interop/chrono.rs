use chrono::{DateTime, Datelike, FixedOffset, NaiveDateTime, Timelike, Utc};
use dusk_time::{ClockError, Epoch};
use proptest::prelude::*;

use crate::dates::samples::{civil, dates};
use dusk_time_fixtures::seeded;

#[test]
fn it_reads_text_as_we_do() {
    for text in [
        "2023-11-15T00:13:20.25+02:00",
        "1969-12-31T18:29:59.5-05:30",
        "2016-12-31T23:59:60.5Z",
    ] {
        let theirs = DateTime::parse_from_rfc3339(text).unwrap();
        assert_eq!(Epoch::try_from(theirs), Ok(text.parse().unwrap()));
    }
}

#[test]
fn years_beyond_ours_are_refused() {
    for date in [DateTime::<Utc>::MIN_UTC, DateTime::<Utc>::MAX_UTC] {
        assert_eq!(Epoch::try_from(date), Err(ClockError::OutOfRange));
        assert_eq!(
            Epoch::try_from(date.naive_utc()),
            Err(ClockError::OutOfRange)
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn local_times_go_both_ways(date in dates()) {
        let (naive, expected) = (NaiveDateTime::from(date), civil(date));
        prop_assert_eq!((naive.year(), naive.ordinal()), (expected.year().into(), expected.day_of_year() as u32));
        prop_assert_eq!(i64::from(naive.num_seconds_from_midnight()), date.local_seconds().rem_euclid(86_400));
        prop_assert_eq!(Epoch::try_from(naive), Epoch::from_local(date.local_seconds(), date.subsec_nanos()));
    }

    #[test]
    fn instants_and_zones_go_both_ways(date in dates()) {
        let zone = date.zone_seconds().unwrap_or(0);
        prop_assert_eq!(DateTime::<Utc>::from(date).timestamp(), date.unix_seconds());
        let converted = DateTime::<FixedOffset>::try_from(date);
        prop_assert_eq!(converted.is_ok(), zone.abs() < 86_400);
        if let Ok(fixed) = converted {
            prop_assert_eq!(fixed.naive_local(), NaiveDateTime::from(date));
            let back = Epoch::try_from(fixed).unwrap();
            prop_assert!(back.is_same_instant(date) && back.zone_seconds() == Some(zone));
        }
    }
}
