//! Unix seconds to text in a buffer, by a pattern that the optimizer can't see.

use std::ffi::CStr;
use std::fmt::{Display, Write};
use std::hint::black_box;
use std::mem::MaybeUninit;

use chrono::format::{Item, StrftimeItems};
use dusk_time::Epoch;
use jiff::fmt::strtime::BrokenDownTime;
use jiff::fmt::temporal::DateTimePrinter;
use time::macros::format_description;

use super::c_formatter::{self, CEpoch};
use super::calendar::gmtime;
use crate::contest::{self, Contender, Run};
use crate::table::Line;
use crate::{Result, inputs};

const PATTERN: &str = "%Y-%m-%d %H:%M:%S";
const C_PATTERN: &CStr = c"%Y-%m-%d %H:%M:%S";
/// What games show: a save slot, a clock, a file's name, a log's line, and dates in two countries.
const PATTERNS: [&str; 6] = [
    "%d/%m/%Y %H:%M",
    "%H:%M",
    "shot-%Y%m%d-%H%M%S.png",
    "%F %T",
    "%m/%d/%Y",
    "%Y年%m月%d日",
];
/// Patterns with the directives that only `strftime` knows.
const STRFTIME_PATTERNS: [&str; 3] = ["%a %e %b %y, %I:%M %p", "%B %-d, %Y", "%T%.3f"];
const BUFFER_BYTES: usize = 64;

pub const CONTENDERS: [Contender; 7] = [
    Contender::new("format", "ours", || ours(&[PATTERN])),
    Contender::new("format", "ours in C", ours_in_c),
    Contender::new("format", "jiff, with no pattern", jiff_without_pattern),
    Contender::new("format", "jiff", || jiff(&[PATTERN])),
    Contender::new("format", "time", time),
    Contender::new("format", "chrono", || chrono(&[PATTERN])),
    Contender::new("format", "strftime", strftime),
];

pub const MEAN: [Contender; 3] = [
    Contender::new("format-mean", "ours", || ours(&PATTERNS)),
    Contender::new("format-mean", "jiff", || jiff(&PATTERNS)),
    Contender::new("format-mean", "chrono", || chrono(&PATTERNS)),
];

pub const DISPLAY: [Contender; 2] = [
    Contender::new("display", "ours", || display_ours(&PATTERNS[..1])),
    Contender::new("display", "jiff", || display_jiff(&PATTERNS[..1])),
];

pub const DISPLAY_MEAN: [Contender; 3] = [
    Contender::new("display-mean", "ours", || display_ours(&PATTERNS)),
    Contender::new("display-mean", "jiff", || display_jiff(&PATTERNS)),
    Contender::new("display-mean", "chrono", || display_chrono(&PATTERNS)),
];

pub const STRFTIME_MEAN: [Contender; 3] = [
    Contender::new("strftime-mean", "ours", display_our_strftime),
    Contender::new("strftime-mean", "jiff", || display_jiff(&STRFTIME_PATTERNS)),
    Contender::new("strftime-mean", "chrono", || {
        display_chrono(&STRFTIME_PATTERNS)
    }),
];

pub fn measure() -> Result<Vec<Line>> {
    c_formatter::compile()?;
    let [rust, c, without_pattern, peers @ ..] = contest::measure(&CONTENDERS)?;
    let [best, others @ ..] = contest::ranked(peers);
    let mut lines = vec![
        c.beside(&best, "Format, C", None),
        rust.beside(&best, "Format, Rust", None),
    ];
    let others = others.iter().chain([&without_pattern]);
    lines.extend(others.map(|peer| rust.beside(peer, "Format, Rust", None)));

    let [ours, jiff] = contest::measure(&DISPLAY)?;
    lines.push(ours.beside(&jiff, &format!("`Display`, `{}`", PATTERNS[0]), None));
    for (contenders, work) in [
        (&DISPLAY_MEAN, "`Display`, mean of six patterns"),
        (&MEAN, "`write_to`, mean of six patterns"),
        (&STRFTIME_MEAN, "`strftime` and `Display`, mean of three"),
    ] {
        let [ours, peers @ ..] = contest::measure(contenders)?;
        let [best, other] = contest::ranked(peers);
        lines.extend([
            ours.beside(&best, work, None),
            ours.beside(&other, work, None),
        ]);
    }
    Ok(lines)
}

/// `write` returns the length of the text.
fn run<B: AsRef<[u8]>>(buffer: B, write: impl Fn(&mut B, i64) -> Option<usize>) -> Run {
    run_each(buffer, &[()], |buffer, seconds, ()| write(buffer, seconds))
}

/// Takes the patterns in turn, so that the count is their mean.
fn run_each<B: AsRef<[u8]>, P>(
    mut buffer: B,
    patterns: &[P],
    write: impl Fn(&mut B, i64, &P) -> Option<usize>,
) -> Run {
    let seconds = inputs::unix_seconds().into_iter();
    let inputs: Vec<_> = seconds.zip(patterns.iter().cycle()).collect();
    contest::run_and_read(
        &mut buffer,
        &inputs,
        |buffer, &(seconds, pattern)| write(buffer, seconds, pattern),
        |buffer, length| buffer.as_ref()[..length.expect("the date fits")].to_vec(),
    )
}

fn ours(patterns: &[&str]) -> Run {
    run_each([0; BUFFER_BYTES], patterns, |buffer, seconds, pattern| {
        let date = Epoch::from_unix(seconds, 0).ok()?;
        date.format(pattern).write_to(buffer).ok()
    })
}

fn new_text() -> String {
    String::with_capacity(BUFFER_BYTES)
}

#[inline(always)]
fn display(text: &mut String, date: impl Display) -> Option<usize> {
    text.clear();
    write!(text, "{date}").ok()?;
    Some(text.len())
}

fn display_ours(patterns: &[&str]) -> Run {
    run_each(new_text(), patterns, |text, seconds, pattern| {
        display(text, Epoch::from_unix(seconds, 0).ok()?.format(pattern))
    })
}

fn display_our_strftime() -> Run {
    run_each(new_text(), &STRFTIME_PATTERNS, |text, seconds, pattern| {
        display(text, Epoch::from_unix(seconds, 0).ok()?.strftime(pattern))
    })
}

fn display_jiff(patterns: &[&str]) -> Run {
    run_each(new_text(), patterns, |text, seconds, pattern| {
        display(text, jiff_date(seconds)?.strftime(pattern))
    })
}

fn display_chrono(patterns: &[&str]) -> Run {
    run_each(new_text(), &parsed(patterns), |text, seconds, items| {
        display(text, chrono_date(seconds)?.format_with_items(items.iter()))
    })
}

fn ours_in_c() -> Run {
    let format = c_formatter::load().expect("the formatter has been compiled");
    run([0; BUFFER_BYTES], |buffer, seconds| {
        let date = CEpoch {
            time: seconds as f64,
            time_zone: 0.0,
            offset_time: seconds as f64,
        };
        let text = buffer.as_mut_ptr().cast();
        // SAFETY: the pattern is terminated, and the buffer has that many bytes.
        Some(unsafe { format(date, C_PATTERN.as_ptr(), text, BUFFER_BYTES) })
    })
}

fn jiff_date(seconds: i64) -> Option<jiff::civil::DateTime> {
    Some(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds).ok()?))
}

fn jiff(patterns: &[&str]) -> Run {
    let buffer = Vec::with_capacity(BUFFER_BYTES);
    run_each(buffer, patterns, |buffer, seconds, pattern| {
        buffer.clear();
        let date = BrokenDownTime::from(jiff_date(seconds)?);
        date.format(pattern, &mut *buffer).ok()?;
        Some(buffer.len())
    })
}

/// This printer has one layout, so it does less than the others, and sets no goal.
fn jiff_without_pattern() -> Run {
    const PRINTER: DateTimePrinter = DateTimePrinter::new().separator(b' ');
    run(Vec::with_capacity(BUFFER_BYTES), |buffer, seconds| {
        buffer.clear();
        let date = jiff_date(seconds)?;
        PRINTER.print_datetime(&date, &mut *buffer).ok()?;
        Some(buffer.len())
    })
}

fn time() -> Run {
    let items = format_description!(version = 3, "[year]-[month]-[day] [hour]:[minute]:[second]");
    let items = black_box(items);
    run(Vec::with_capacity(BUFFER_BYTES), |buffer, seconds| {
        buffer.clear();
        let date = time::UtcDateTime::from_unix_timestamp(seconds).ok()?;
        date.format_into(buffer, &items).ok()?;
        Some(buffer.len())
    })
}

fn chrono_date(seconds: i64) -> Option<chrono::NaiveDateTime> {
    Some(chrono::DateTime::from_timestamp(seconds, 0)?.naive_utc())
}

fn parsed<'a>(patterns: &[&'a str]) -> Vec<Vec<Item<'a>>> {
    let parse = |pattern: &&'a str| StrftimeItems::new(pattern).collect();
    patterns.iter().map(parse).collect()
}

fn chrono(patterns: &[&str]) -> Run {
    run_each(new_text(), &parsed(patterns), |buffer, seconds, items| {
        buffer.clear();
        let date = chrono_date(seconds)?;
        date.format_with_items(items.iter()).write_to(buffer).ok()?;
        Some(buffer.len())
    })
}

fn strftime() -> Run {
    run([0; BUFFER_BYTES], |buffer, seconds| {
        let mut storage = MaybeUninit::uninit();
        let (date, text) = (gmtime(seconds, &mut storage)?, buffer.as_mut_ptr().cast());
        // SAFETY: the pattern is terminated, and the buffer has that many bytes.
        Some(unsafe { libc::strftime(text, BUFFER_BYTES, C_PATTERN.as_ptr(), date) })
    })
}
