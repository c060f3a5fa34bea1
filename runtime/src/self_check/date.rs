//! Judging the date.

use core::ops::Range;

use super::report::Report;
use crate::date::{ClockError, Epoch};

const DAY: i64 = 86_400;
const YEAR: i64 = 31_556_952;
/// 2020 to 2069, which leaves out where a missing epoch of 1900 or 2000 puts today.
const PLAUSIBLE: Range<i64> = 1_577_836_800..3_155_760_000;

/// The years that clocks commonly count from, and their Unix times.
const COMMON_EPOCHS: [(i64, i64); 6] = [
    (2000, 946_684_800),
    (1900, -2_208_988_800),
    (1950, -631_152_000),
    (1980, 315_532_800),
    (1601, -11_644_473_600),
    (1, -62_135_596_800),
];

pub(super) fn judge(
    date: Result<Epoch, ClockError>,
    expected: Option<i64>,
    report: &mut Report<'_>,
) {
    let error = match date {
        Ok(date) => return judge_reading(date, expected, report),
        Err(error) => error,
    };
    let cause = match error {
        ClockError::Missing => return report.skip("date: there is no calendar clock"),
        ClockError::Failed => "is it set? Check `ok`, and what the entry `requires`",
        ClockError::OutOfRange => "check `hz`, `epoch` and the reading's type",
    };
    report.fail(format_args!("{error}"));
    report.hint(format_args!("{cause}"));
}

fn judge_reading(date: Epoch, expected: Option<i64>, report: &mut Report<'_>) {
    let text = date.format(match (date.zone_seconds(), date.is_local_clock()) {
        (Some(_), _) => "%F %T, zone %z",
        (None, true) => "%F %T on a local clock, zone unknown",
        (None, false) => "%F %T UTC, zone unknown",
    });
    let around = |it: i64| it.saturating_sub(180 * DAY)..it.saturating_add(180 * DAY);
    let (allowed, seconds) = (expected.map_or(PLAUSIBLE, around), date.unix_seconds());
    if allowed.contains(&seconds) {
        return report.pass(format_args!("the date is {text}"));
    }
    let direction = |early| if early { "early" } else { "late" };
    match expected {
        Some(expected) => {
            let years = expected.abs_diff(seconds).saturating_add(YEAR as u64 / 2) / YEAR as u64;
            let direction = direction(seconds < expected);
            report.fail(format_args!(
                "the date is {text}: about {years} years {direction}"
            ));
        }
        None => report.fail(format_args!("the date is {text}: not in 2020 to 2069")),
    }
    let explains = |(_, offset): &&(i64, i64)| allowed.contains(&(seconds + offset));
    if let Some(&(year, offset)) = COMMON_EPOCHS.iter().find(explains) {
        let (years, direction) = (year.abs_diff(1970), direction(offset > 0));
        report.hint(format_args!(
            "a clock that counts from {year} is {years} years {direction} \
             unless the entry has `epoch = {year:04}-01-01`"
        ));
    }
    report.hint(format_args!("is the clock set? Check `epoch` and `hz`"));
}
