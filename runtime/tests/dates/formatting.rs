use dusk_time::Epoch;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use proptest::prelude::*;

/// The text, which must be the same through `Display` and in a buffer.
fn text(epoch: Epoch, pattern: &str) -> String {
    let displayed = epoch.format(pattern).to_string();
    let mut buffer = vec![0; displayed.len()];
    assert_eq!(
        epoch.format(pattern).write_to(&mut buffer),
        Ok(displayed.len())
    );
    assert_eq!(buffer, displayed.as_bytes());
    displayed
}

#[test]
fn what_is_no_directive_is_copied() {
    let epoch = Epoch::from_unix(1_700_000_000, 0).unwrap();
    for (pattern, expected) in [
        ("", ""),
        ("100%", "100%"),
        ("%%", "%"),
        ("%%Y%%%Y", "%Y%2023"),
        ("%q %-d", "%q %-d"),
        ("%Y年%m月%d日 %é%H", "2023年11月14日 %é22"),
        ("%z", "+0000"),
    ] {
        assert_eq!(text(epoch, pattern), expected);
    }
}

#[test]
fn years_have_four_digits() {
    let year_1 = -62_135_596_800;
    let years = [year_1, year_1 - 1, year_1 - 367 * 86_400];
    let years = years.map(|seconds| text(Epoch::from_unix(seconds, 0).unwrap(), "%Y"));
    assert_eq!(years, ["0001", "0000", "-0001"]);
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn text_agrees_with_jiff(
        seconds in -30_000_000_000..253_000_000_000_i64,
        zone_minutes in -1500..1500_i32,
        pattern in "(%[YmdHMSFTz%]|%Y-%m(-%d)?|%H:%M(:%S)?|[a-z :/é年-]){0,12}",
    ) {
        let zone = TimeZone::fixed(Offset::from_seconds(zone_minutes * 60).unwrap());
        let theirs = Timestamp::from_second(seconds).unwrap().to_zoned_datetime(zone);
        let ours = Epoch::from_unix(seconds, 0).unwrap().with_zone(zone_minutes * 60).unwrap();
        prop_assert_eq!(text(ours, &pattern), theirs.strftime(&pattern).to_string());
    }

    #[test]
    fn any_pattern_is_cut_with_an_error_in_every_smaller_buffer(
        seconds in -377_705_116_800..=253_402_300_799_i64,
        pattern in "(%|%[YFTz]|%Y-%m-%d|%H:%M:%S|\\PC){0,10}",
    ) {
        let epoch = Epoch::from_unix(seconds, 0).unwrap();
        for size in 0..text(epoch, &pattern).len() {
            prop_assert!(epoch.format(&pattern).write_to(&mut vec![0; size]).is_err());
        }
    }
}
