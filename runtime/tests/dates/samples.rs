//! Dates from the whole range, and jiff's view of them.

use dusk_time::Epoch;
use jiff::civil::{DateTime, date};
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, ZonedDateTime};
use proptest::prelude::*;

pub const FIRST: i64 = -377_705_116_800;
pub const LAST: i64 = 253_402_300_799;

pub fn nanos() -> impl Strategy<Value = u32> {
    let short = (0..1000_u32, 0..7_u32).prop_map(|(digits, zeros)| digits * 10_u32.pow(zeros));
    prop_oneof![Just(0), Just(999_999_999), short, 0..1_000_000_000_u32]
}

pub fn zones() -> impl Strategy<Value = i32> {
    prop_oneof![
        Just(0),
        (-56..=56).prop_map(|quarters| quarters * 900),
        -93_599..=93_599
    ]
}

/// Any date, with a zone or without, and often at an end of the range or near the year 0.
pub fn dates() -> impl Strategy<Value = Epoch> {
    let seconds = prop_oneof![
        4 => FIRST..=LAST,
        2 => 0..4_102_444_800_i64,
        1 => -66_000_000_000..-58_000_000_000_i64,
        1 => FIRST..FIRST + 3,
        1 => LAST - 2..=LAST,
    ];
    (seconds, nanos(), prop::option::of(zones())).prop_map(|(seconds, nanos, zone)| match zone {
        Some(zone) => Epoch::from_unix(seconds - i64::from(zone), nanos)
            .or_else(|_| Epoch::from_local(seconds, nanos))
            .and_then(|date| date.with_zone(zone))
            .unwrap(),
        None => Epoch::from_local(seconds, nanos).unwrap(),
    })
}

pub fn civil(epoch: Epoch) -> DateTime {
    let seconds = SignedDuration::from_secs(epoch.local_seconds());
    let nanos = SignedDuration::from_nanos(epoch.subsec_nanos().into());
    date(1970, 1, 1).at(0, 0, 0, 0) + (seconds + nanos)
}

/// `None` within a day or two of either end, where jiff has no instants.
pub fn zoned(epoch: Epoch) -> Option<ZonedDateTime> {
    let offset = Offset::from_seconds(epoch.zone_seconds().unwrap_or(0)).unwrap();
    civil(epoch).to_zoned_datetime(TimeZone::fixed(offset)).ok()
}
