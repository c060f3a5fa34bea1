use std::time::{Duration, SystemTime, UNIX_EPOCH};

use dusk_time::{ClockError, Epoch};
use proptest::prelude::*;

use crate::dates::samples::{FIRST, LAST, dates, zoned};
use dusk_time_fixtures::seeded;

#[cfg(unix)]
#[test]
fn the_range_ends_where_dates_do() {
    let first = UNIX_EPOCH - Duration::from_secs(FIRST.unsigned_abs());
    let last = UNIX_EPOCH + Duration::new(LAST as u64, 999_999_999);
    assert_eq!(Epoch::try_from(first), Epoch::from_unix(FIRST, 0));
    assert_eq!(Epoch::try_from(last), Epoch::from_unix(LAST, 999_999_999));
    let (nano, most) = (Duration::from_nanos(1), Duration::from_secs(1 << 63));
    for time in [
        first - nano,
        last + nano,
        UNIX_EPOCH - most,
        UNIX_EPOCH - (most - nano),
    ] {
        assert_eq!(Epoch::try_from(time), Err(ClockError::OutOfRange));
    }
}

#[test]
fn a_fraction_before_1970_counts_forwards() {
    let date = Epoch::try_from(UNIX_EPOCH - Duration::from_millis(250));
    assert_eq!(date.unwrap().to_string(), "1969-12-31T23:59:59.75");
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(unix)]
    #[test]
    fn both_ways_agree_with_jiff(date in dates()) {
        if let Some(zoned) = zoned(date) {
            let time = SystemTime::try_from(zoned.timestamp()).unwrap();
            prop_assert_eq!(SystemTime::try_from(date), Ok(time));
            prop_assert_eq!(Epoch::try_from(time), Epoch::from_unix(date.unix_seconds(), date.subsec_nanos()));
        }
    }
}
