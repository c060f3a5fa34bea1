use core::hint::black_box;

use dusk_time::{DateNames, Epoch, ManualClock, is_leap_year};
use gba_guest::game::Platform;

use crate::Scene;

pub fn measure(s: &Scene) {
    let seconds = black_box(1_700_000_000 + s.age.as_secs() as i64);
    let date = Epoch::from_unix(seconds, 123_456_789).and_then(|it| it.with_zone(7200));
    let date = black_box(date.expect("it is in range"));
    let (clock, mut buffer) = (ManualClock::new(s.counter), [0; 64]);
    clock.set_date(date);
    let text = date.format(black_box("%d/%m/%Y %H:%M"));
    measure! { s;
        "Epoch::now": Epoch::now::<Platform>();
        "Epoch::read": Epoch::read(&clock);
        "Epoch::from_unix": Epoch::from_unix(seconds, 0);
        "Epoch::from_local": Epoch::from_local(seconds, 0);
        "Epoch::with_zone": date.with_zone(black_box(3600));
        "Epoch::unix_seconds": date.unix_seconds();
        "Epoch::local_seconds": date.local_seconds();
        "Epoch::subsec_nanos": date.subsec_nanos();
        "Epoch::zone_seconds": date.zone_seconds();
        "Epoch::is_local_clock": date.is_local_clock();
        "Epoch::time": date.time();
        "Epoch::time_zone": date.time_zone();
        "Epoch::offset_time": date.offset_time();
        "Epoch::date_time": date.date_time();
        "Epoch::year": date.year();
        "Epoch::month": date.month();
        "Epoch::day": date.day();
        "Epoch::hours": date.hours();
        "Epoch::minutes": date.minutes();
        "Epoch::seconds": date.seconds();
        "Epoch::weekday": date.weekday();
        "Epoch::is_leap_year": date.is_leap_year();
        "Epoch::format": date.format("%F");
        "Formatted::write_to": text.write_to(&mut buffer);
        "is_leap_year": is_leap_year(black_box(2000));
    }
    arithmetic(s, date);
    names_and_spans(s, date);
}

fn arithmetic(s: &Scene, date: Epoch) {
    let earlier = black_box(Epoch::from_unix(1_600_000_000, 0).expect("it is in range"));
    let error = Epoch::from_fields(black_box(2023), 2, 29, 0, 0, 0).err();
    measure! { s;
        "Epoch::from_fields": Epoch::from_fields(black_box(2024), black_box(2), black_box(29), 23, 45, 59);
        "Epoch::from_str": black_box("2023-11-15T00:13:20+02:00").parse::<Epoch>();
        "Epoch::cmp_instant": date.cmp_instant(&earlier);
        "Epoch::is_same_instant": date.is_same_instant(earlier);
        "Epoch::is_before": date.is_before(earlier);
        "Epoch::seconds_since": date.seconds_since(earlier);
        "Epoch::duration_since": date.duration_since(earlier);
        "Epoch::days_since": date.days_since(earlier);
        "Epoch::local_days": date.local_days();
        "Epoch::midnight": date.midnight();
        "Epoch::add_seconds": date.add_seconds(black_box(90));
        "Epoch::add_days": date.add_days(black_box(7));
        "Epoch::day_of_year": date.day_of_year();
        "DateError::position": error.as_ref().map(|it| it.position());
    }
}

fn names_and_spans(s: &Scene, date: Epoch) {
    let (names, mut buffer) = (black_box(DateNames::ENGLISH), [0; 64]);
    let (clock, lap) = (date.strftime(black_box("%a %I:%M %p")), s.length.lap_time());
    measure! { s;
        "Epoch::strftime": date.strftime("%F");
        "Epoch::strftime_in": date.strftime_in("%F", &names);
        "Formatted::write_to(strftime)": clock.write_to(&mut buffer);
        "DateNames::with_months": names.with_months([""; 12]);
        "DateNames::with_short_months": names.with_short_months([""; 12]);
        "DateNames::with_weekdays": names.with_weekdays([""; 7]);
        "DateNames::with_short_weekdays": names.with_short_weekdays([""; 7]);
        "DateNames::with_am_pm": names.with_am_pm([""; 2]);
        "Span::play_time": s.age.play_time();
        "Span::lap_time": s.length.lap_time();
        "Span::countdown": s.length.countdown();
        "SpanText::with_decimals": lap.with_decimals(black_box(2));
        "SpanText::write_to": lap.write_to(&mut buffer);
    }
}
