//! Unix seconds to text in a buffer, by a pattern that the optimizer can't see.

use std::ffi::CStr;
use std::hint::black_box;
use std::mem::MaybeUninit;

use chrono::format::StrftimeItems;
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
/// Its fields are not in the order of `%F`, nor with the separators of `%T`.
const OTHER_PATTERN: &str = "%d/%m/%Y %H.%M.%S";
const BUFFER_BYTES: usize = 64;

pub const CONTENDERS: [Contender; 7] = [
    Contender::new("format", "ours", || ours(PATTERN)),
    Contender::new("format", "ours in C", ours_in_c),
    Contender::new("format", "jiff, with no pattern", jiff_without_pattern),
    Contender::new("format", "jiff", jiff),
    Contender::new("format", "time", time),
    Contender::new("format", "chrono", || chrono(PATTERN)),
    Contender::new("format", "strftime", strftime),
];

pub const BY_OTHER_PATTERN: [Contender; 2] = [
    Contender::new("format-other", "ours", || ours(OTHER_PATTERN)),
    Contender::new("format-other", "chrono", || chrono(OTHER_PATTERN)),
];

pub fn measure() -> Result<Vec<Line>> {
    c_formatter::compile()?;
    let [rust, c, without_pattern, peers @ ..] = contest::measure(&CONTENDERS)?;
    let [best, others @ ..] = contest::ranked(peers);
    let mut lines = vec![
        c.beside(&best, "Format, C", Some(0.25)),
        rust.beside(&best, "Format, Rust", Some(0.25)),
    ];
    let others = others.iter().chain([&without_pattern]);
    lines.extend(others.map(|peer| rust.beside(peer, "Format, Rust", None)));
    let [rust, chrono] = contest::measure(&BY_OTHER_PATTERN)?;
    lines.push(rust.beside(&chrono, &format!("Format `{OTHER_PATTERN}`, Rust"), None));
    Ok(lines)
}

/// `write` returns the length of the text.
fn run<B: AsRef<[u8]>>(mut buffer: B, write: impl Fn(&mut B, i64) -> Option<usize>) -> Run {
    contest::run_and_read(
        &mut buffer,
        &inputs::unix_seconds(),
        |buffer, &seconds| write(buffer, seconds),
        |buffer, length| buffer.as_ref()[..length.expect("the date fits")].to_vec(),
    )
}

fn ours(pattern: &str) -> Run {
    let pattern = black_box(pattern);
    run([0; BUFFER_BYTES], |buffer, seconds| {
        let date = Epoch::from_unix(seconds, 0).ok()?;
        date.format(pattern).write_to(buffer).ok()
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

fn jiff() -> Run {
    let pattern = black_box(PATTERN);
    run(Vec::with_capacity(BUFFER_BYTES), |buffer, seconds| {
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

fn chrono(pattern: &str) -> Run {
    let items: Vec<_> = black_box(StrftimeItems::new(pattern).collect());
    run(String::with_capacity(BUFFER_BYTES), |buffer, seconds| {
        buffer.clear();
        let date = chrono::DateTime::from_timestamp(seconds, 0)?.naive_utc();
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
