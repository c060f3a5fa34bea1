//! Unix seconds to six calendar fields, with the range checked.

use std::mem::MaybeUninit;

use chrono::{Datelike, Timelike};
use dusk_time::Epoch;

use crate::contest::{self, Contender, Run};
use crate::table::Line;
use crate::{Result, inputs};

pub const CONTENDERS: [Contender; 6] = [
    Contender::new("calendar", "ours", || run(ours)),
    Contender::new("calendar", "jiff", || run(jiff)),
    Contender::new("calendar", "time, Timestamp", || run(time_timestamp)),
    Contender::new("calendar", "time, UtcDateTime", || run(time_utc)),
    Contender::new("calendar", "chrono", || run(chrono)),
    Contender::new("calendar", "gmtime_r", || run(c_library)),
];

pub fn measure() -> Result<Vec<Line>> {
    let [ours, peers @ ..] = contest::measure(&CONTENDERS)?;
    let [best, others @ ..] = contest::ranked(peers);
    let mut lines = vec![ours.beside(&best, "Calendar fields", None)];
    lines.extend(others.map(|peer| ours.beside(&peer, "Calendar fields", None)));
    Ok(lines)
}

/// The year; then the month, day, hours, minutes and seconds.
type Fields = (i32, u8, u8, u8, u8, u8);

fn run(convert: impl Fn(i64) -> Option<Fields>) -> Run {
    // Stored, since packing them into a return register would add to every count.
    contest::run_and_read(
        &mut Fields::default(),
        &inputs::unix_seconds(),
        |fields, &seconds| convert(seconds).map(|it| *fields = it).is_some(),
        |fields, in_range| (*fields, in_range),
    )
}

#[inline(always)]
fn ours(seconds: i64) -> Option<Fields> {
    let it = Epoch::from_unix(seconds, 0).ok()?.date_time();
    Some((it.year, it.month, it.day, it.hours, it.minutes, it.seconds))
}

#[inline(always)]
fn jiff(seconds: i64) -> Option<Fields> {
    let it = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds).ok()?);
    Some((
        it.year().into(),
        it.month() as u8,
        it.day() as u8,
        it.hour() as u8,
        it.minute() as u8,
        it.second() as u8,
    ))
}

#[inline(always)]
fn time_timestamp(seconds: i64) -> Option<Fields> {
    let it = time::Timestamp::from_seconds(seconds).ok()?;
    let ((year, month, day), (hours, minutes, seconds)) = (it.to_calendar_date(), it.as_hms());
    Some((year, month.into(), day, hours, minutes, seconds))
}

#[inline(always)]
fn time_utc(seconds: i64) -> Option<Fields> {
    let it = time::UtcDateTime::from_unix_timestamp(seconds).ok()?;
    let ((year, month, day), (hours, minutes, seconds)) = (it.to_calendar_date(), it.as_hms());
    Some((year, month.into(), day, hours, minutes, seconds))
}

#[inline(always)]
fn chrono(seconds: i64) -> Option<Fields> {
    let it = chrono::DateTime::from_timestamp(seconds, 0)?.naive_utc();
    Some((
        it.year(),
        it.month() as u8,
        it.day() as u8,
        it.hour() as u8,
        it.minute() as u8,
        it.second() as u8,
    ))
}

#[inline(always)]
fn c_library(seconds: i64) -> Option<Fields> {
    let mut storage = MaybeUninit::uninit();
    let it = gmtime(seconds, &mut storage)?;
    Some((
        it.tm_year + 1900,
        it.tm_mon as u8 + 1,
        it.tm_mday as u8,
        it.tm_hour as u8,
        it.tm_min as u8,
        it.tm_sec as u8,
    ))
}

#[inline(always)]
pub fn gmtime(seconds: i64, storage: &mut MaybeUninit<libc::tm>) -> Option<&libc::tm> {
    // SAFETY: both pointers are valid, and the result is null or `storage`, filled in.
    unsafe { libc::gmtime_r(&seconds, storage.as_mut_ptr()).as_ref() }
}
