use dusk_time::Epoch;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime, civil};
use proptest::prelude::*;

use crate::dates::samples::{civil, dates, zoned};
use dusk_time_fixtures::seeded;

#[test]
fn a_zone_with_rules_gives_its_offset_at_that_instant() {
    let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
    for (instant, local) in [
        ("2024-03-31T00:59:59Z", "2024-03-31T01:59:59+01:00"),
        ("2024-03-31T01:00:00Z", "2024-03-31T03:00:00+02:00"),
    ] {
        let zoned = ZonedDateTime::new(instant.parse().unwrap(), zone.clone());
        assert_eq!(Ok(Epoch::from(zoned)), local.parse());
    }
}

#[test]
fn jiffs_first_and_last_values_fit() {
    for instant in [Timestamp::MIN, Timestamp::MAX] {
        assert_eq!(
            Epoch::from(instant).add_seconds(0).unwrap().try_into(),
            Ok(instant)
        );
    }
    for local in [civil::DateTime::MIN, civil::DateTime::MAX] {
        let date = Epoch::from(local).add_seconds(0).unwrap();
        assert_eq!(civil::DateTime::from(date), local);
        assert!(Timestamp::try_from(date).is_err());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn local_times_go_both_ways(date in dates()) {
        prop_assert_eq!(civil::DateTime::from(date), civil(date));
        let local = Epoch::from_local(date.local_seconds(), date.subsec_nanos());
        prop_assert_eq!(Ok(Epoch::from(civil(date))), local);
    }

    #[test]
    fn instants_and_zones_go_both_ways(date in dates()) {
        let converted = ZonedDateTime::try_from(date).ok();
        prop_assert_eq!(&converted, &zoned(date));
        if let Some(zoned) = converted {
            prop_assert_eq!(zoned.datetime(), civil(date));
            prop_assert_eq!(Epoch::from(&zoned).to_string(), date.to_string());
            let instant = Epoch::from_unix(date.unix_seconds(), date.subsec_nanos());
            prop_assert_eq!(Ok(Epoch::from(zoned.timestamp())), instant);
        }
    }
}
