use dusk_time::{DateError, Epoch};
use jiff::Timestamp;
use jiff::civil::DateTime;
use proptest::prelude::*;

use crate::dates::samples::{civil, dates, zoned};

fn parse(text: &str) -> Result<Epoch, DateError> {
    text.parse()
}

#[test]
fn what_was_written_is_read_and_written_again() {
    let saved = Epoch::from_unix(1_700_000_000, 0).unwrap().with_zone(7200);
    assert_eq!(parse("2023-11-15T00:13:20+02:00").ok(), saved.ok());
    for text in [
        "2023-11-15T00:13:20+02:00",
        "2023-11-15T00:13:20",
        "1969-12-31T23:59:59.000000001-00:30",
        "1900-01-01T00:00:00+00:19:32",
        "0000-01-01T00:00:00+00:00",
        "-000001-12-31T00:00:00",
        "-009999-01-01T00:00:00+25:59:59",
        "9999-12-31T23:59:59.999999999-25:59:59",
    ] {
        assert_eq!(parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn it_is_read_as_people_type_it() {
    for (typed, meant) in [
        ("2024-02-29 23:45:59Z", "2024-02-29T23:45:59+00:00"),
        ("2024-02-29t23:45:59z", "2024-02-29T23:45:59+00:00"),
        ("2024-02-29T23:45-03:30", "2024-02-29T23:45:00-03:30"),
        ("2024-02-29 23:45", "2024-02-29T23:45:00"),
        (" 2024-02-29T23:45:59.50\r\n", "2024-02-29T23:45:59.5"),
        (
            "2024-02-29T23:45:59.1234567899",
            "2024-02-29T23:45:59.123456789",
        ),
        ("2016-12-31T23:59:60Z", "2016-12-31T23:59:59+00:00"),
        ("+002024-02-29T23:45", "2024-02-29T23:45:00"),
    ] {
        assert_eq!(parse(typed).unwrap().to_string(), meant);
    }
}

#[test]
fn no_zone_is_local_time_and_minus_zero_is_utc() {
    assert_eq!(
        parse("1970-01-01T00:01").ok(),
        Epoch::from_local(60, 0).ok()
    );
    assert_eq!(
        parse("1970-01-01T00:01-00:00").ok(),
        Epoch::from_unix(60, 0).ok()
    );
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (text, words, position) in [
        ("", "a year of four digits", 0),
        ("29/02/2024 10:00", "a year of four digits", 0),
        ("２０２４-02-29T10:00", "a year of four digits", 0),
        ("12024-02-29T10:00", "a year of four digits", 0),
        ("-0001-01-01T10:00", "six digits", 1),
        ("-000000-01-01T10:00", "no `-` before the year 0", 0),
        ("+010000-01-01T10:00", "the year must be", 0),
        ("2024/02/29 10:00", "`-` and a month", 4),
        ("2024-2-29T10:00", "a month of two digits", 5),
        ("2024-13-01T10:00", "the month must be", 5),
        ("  2023-02-29T10:00", "from 1 to 28", 10),
        ("-000001-04-31T10:00", "from 1 to 30", 11),
        ("2024-02-29", "`T` or a space, and a time", 10),
        ("2024-02-29T9:00", "two digits for the hours", 11),
        ("2024-02-29T24:00", "the hours must be", 11),
        ("2024-02-29T10", "the minutes", 13),
        ("2024-02-29T10:60", "the minutes must be", 14),
        ("2024-02-29T10:00:", "two digits for the seconds", 17),
        ("2024-02-29T10:00:61", "the seconds must be", 17),
        ("2024-02-29T10:00:00.Z", "a digit after the point", 20),
        ("2024-02-29T10:00.5", "a zone such as", 16),
        ("2024-02-29T10:00 PM", "a zone such as", 16),
        ("2024-02-29T10:00+0200", "a zone such as", 17),
        ("2024-02-29T10:00+26:00", "the zone must have", 16),
        ("2024-02-29T10:00+02:60", "the zone must have", 16),
        ("2024-02-29T10:00Z[UTC]", "nothing after the zone", 17),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
        assert_eq!(error.position(), Some(position), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn it_is_written_as_jiff_writes_it(epoch in dates(), decimals in 0..12_usize) {
        match (epoch.zone_seconds(), zoned(epoch)) {
            (None, _) => {
                prop_assert_eq!(epoch.to_string(), civil(epoch).to_string());
                prop_assert_eq!(format!("{epoch:.decimals$}"), format!("{:.decimals$}", civil(epoch)));
            }
            // jiff rounds a zone to minutes when it writes one, but reads its seconds.
            (Some(zone), Some(theirs)) if zone % 60 != 0 => {
                prop_assert_eq!(epoch.to_string().parse::<Timestamp>().unwrap(), theirs.timestamp());
            }
            (Some(_), Some(theirs)) => {
                let text = theirs.timestamp().display_with_offset(theirs.offset()).to_string();
                prop_assert_eq!(epoch.to_string(), text);
            }
            (Some(_), None) => prop_assert!(epoch.to_string().starts_with(&civil(epoch).to_string())),
        }
    }

    #[test]
    fn every_date_comes_back(epoch in dates()) {
        let back = parse(&epoch.to_string()).unwrap();
        prop_assert_eq!((civil(back), back.zone_seconds()), (civil(epoch), epoch.zone_seconds()));
    }

    #[test]
    fn damaged_text_is_refused_or_read_as_jiff_reads_it(
        epoch in dates(),
        place in any::<prop::sample::Index>(),
        cut in 0..3_usize,
        damage in "[0-9:.+ TZé-]{0,2}",
    ) {
        let mut text = epoch.to_string();
        let start = place.index(text.len());
        text.replace_range(start..(start + cut).min(text.len()), &damage);
        match parse(&text) {
            Ok(read) => {
                // jiff won't drop a `Z`, nor a tenth decimal.
                let local = text.trim().trim_end_matches('Z');
                if local.split(|it: char| !it.is_ascii_digit()).all(|digits| digits.len() <= 9) {
                    prop_assert_eq!(civil(read), local.parse::<DateTime>().unwrap());
                }
            }
            Err(error) => prop_assert!(error.position().unwrap() <= text.len()),
        }
    }
}
