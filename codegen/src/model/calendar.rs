//! Epochs as dates. The runtime's calendar is out of reach: it depends on this crate.

const SECONDS_PER_DAY: i64 = 86_400;

/// Seconds from 1970 to the start of a day in the proleptic Gregorian calendar.
pub fn midnight(year: i64, month: i64, day: i64) -> i64 {
    // A year that starts in March has its leap day last.
    let (year, month) = if month < 3 {
        (year - 1, month + 9)
    } else {
        (year, month - 3)
    };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    (365 * year + leap_days + (153 * month + 2) / 5 + day - 719_469) * SECONDS_PER_DAY
}

/// A Unix time as TOML would have it: a date, with the time of day unless that is midnight.
pub fn describe(seconds: i64) -> String {
    let mut year = 1971 + seconds.div_euclid(31_556_952);
    while midnight(year, 1, 1) > seconds {
        year -= 1;
    }
    let month = (1..=12).rfind(|&month| midnight(year, month, 1) <= seconds);
    let month = month.unwrap_or(1);
    let day = 1 + (seconds - midnight(year, month, 1)) / SECONDS_PER_DAY;
    let date = format!("{year:04}-{month:02}-{day:02}");
    match seconds.rem_euclid(SECONDS_PER_DAY) {
        0 => date,
        time => format!(
            "{date}T{:02}:{:02}:{:02}",
            time / 3600,
            time / 60 % 60,
            time % 60
        ),
    }
}
