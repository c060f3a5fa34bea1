use dusk_time::{DateNames, Epoch, Formatted};
use proptest::prelude::*;

use crate::dates::samples::{dates, zoned};

/// The text, which must be the same through `Display` and in a buffer that just holds it.
fn text(formatted: Formatted<'_>) -> String {
    let displayed = formatted.to_string();
    let mut buffer = vec![0; displayed.len()];
    assert_eq!(formatted.write_to(&mut buffer), Ok(displayed.len()));
    assert_eq!(buffer, displayed.as_bytes());
    if let Some((_, smaller)) = buffer.split_last_mut() {
        assert!(formatted.write_to(smaller).is_err());
    }
    displayed
}

#[test]
fn the_twelve_hour_clock() {
    let at = |seconds, pattern| text(Epoch::from_unix(seconds, 0).unwrap().strftime(pattern));
    assert_eq!(at(1_700_000_000, "%b %d %I:%M:%S %p"), "Nov 14 10:13:20 PM");
    assert_eq!([at(1800, "%I %p"), at(45_000, "%I %p")], ["12 AM", "12 PM"]);
}

#[test]
fn every_directive_agrees_with_jiff_through_a_year() {
    let pattern = "%A %a %B %b %h %D %d %e %F %f %.f %H %I %j %k %l %M %m %N %n %P %p %R %S %T %t %u %w %Y %y %z %:z %%";
    for day in 0..367 {
        let epoch = Epoch::from_unix(1_704_067_200 + day * 90_061, 0).unwrap();
        let theirs = zoned(epoch).unwrap().strftime(pattern).to_string();
        assert_eq!(text(epoch.strftime(pattern)), theirs);
    }
}

#[test]
fn what_is_no_directive_is_copied() {
    let epoch = Epoch::from_unix(0, 0).unwrap();
    for pattern in [
        "%", "%-", "%_5", "%.", "%.3", "%:", "%:Y", "%.d", "%Q %^a", "%é%-é", "%00f",
    ] {
        assert_eq!(text(epoch.strftime(pattern)), pattern);
        let too_long_for_the_stack = format!("{pattern:>100}");
        assert_eq!(
            text(epoch.strftime(&too_long_for_the_stack)),
            too_long_for_the_stack
        );
    }
}

#[test]
fn format_still_copies_the_new_directives() {
    let pattern = "%a %b %e %I %p %y %j %f %.3f %-d %:z";
    assert_eq!(
        text(Epoch::from_unix(0, 0).unwrap().format(pattern)),
        pattern
    );
}

#[test]
fn a_game_gives_its_own_names_of_any_length() {
    let long = "très ".repeat(40);
    let mut months = ["?"; 12];
    months[1] = "février";
    let names = DateNames::ENGLISH
        .with_months(months)
        .with_short_months([long.as_str(); 12])
        .with_weekdays([
            "lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche",
        ])
        .with_short_weekdays(["L", "Ma", "Me", "%d", "V", "S", "D"])
        .with_am_pm(["", "Soir"]);
    let epoch = Epoch::from_fields(2024, 2, 29, 23, 0, 0).unwrap();
    assert_eq!(
        text(epoch.strftime_in("%A %-d %B, %a %p %P", &names)),
        "jeudi 29 février, %d Soir Soir"
    );
    assert_eq!(
        text(epoch.strftime_in("%Y%b%%%-m", &names)),
        format!("2024{long}%2")
    );
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn patterns_agree_with_jiff(
        epoch in dates(),
        pattern in "(%[-_0]?([1-9]|1[0-9]|20)?([AaBbhDdeFfHIjklMmNnPpRSTtuwYyz]|:z)|%\\.[0-9]?f|%%|%Y-%m-%d|%H:%M:%S|[a-z :/é年-]){0,16}",
    ) {
        // Here `%Y` and `%z` stay as `format` has them: the year -1 is `-0001`, and a zone has no seconds.
        let short_year = (-999..0).contains(&epoch.year()) && pattern.contains('Y');
        let odd_zone = epoch.zone_seconds().unwrap_or(0) % 60 != 0 && pattern.replace(":z", "").contains('z');
        if let (Some(theirs), false) = (zoned(epoch), short_year || odd_zone) {
            prop_assert_eq!(text(epoch.strftime(&pattern)), theirs.strftime(&pattern).to_string());
        }
    }

    #[test]
    fn the_directives_of_format_keep_their_meaning(
        epoch in dates(),
        pattern in "(%[YmdHMSFTz%]|%Y-%m-%d|[a-z é-]){0,40}",
    ) {
        prop_assert_eq!(text(epoch.strftime(&pattern)), text(epoch.format(&pattern)));
    }

    #[test]
    fn any_pattern_is_the_same_displayed_and_written(
        epoch in dates(),
        pattern in "(%|%|[-_0-9.:]|[a-zA-Z]|\\PC){0,90}",
    ) {
        text(epoch.strftime(&pattern));
        text(epoch.format(&pattern));
    }
}
