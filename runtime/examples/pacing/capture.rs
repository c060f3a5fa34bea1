//! The frames of a capture, whatever saved it.

use std::io;

use dusk_time::{ManualClock, Rate, RealClock, Span, Ticks};

use crate::lines::Line;

/// A day. A longer frame is a number in some other unit.
pub const MOST_MILLIS: f64 = 86_400_000.0;

#[derive(Clone, Copy)]
pub struct Frame {
    /// The time since the game last read its clock. All of a capture's frames have one rate.
    pub real: Ticks,
    /// The milliseconds since the last frame reached the screen, if this one is known to have done
    /// so. They are negative if it overtook that frame, and NaN if the log has lost the figure.
    pub shown: Option<f64>,
}

impl Frame {
    pub fn of(real: impl Into<Ticks>) -> Self {
        Self {
            real: real.into(),
            shown: None,
        }
    }
}

/// One reading on each line, in decimal or after `0x`.
pub fn from_readings(lines: &[Line], hz: Rate, bits: u32) -> io::Result<Vec<Frame>> {
    let readings = lines.iter().map(|line| reading(line, bits));
    let readings = readings.collect::<io::Result<Vec<_>>>()?;
    let counter = ManualClock::new(hz).with_bits(bits);
    counter.set_ticks(readings.first().copied().unwrap_or(0));
    let mut clock = RealClock::new(&counter);
    let frames = readings.iter().skip(1).map(|&reading| {
        counter.set_ticks(reading);
        Frame::of(clock.tick())
    });
    Ok(frames.collect())
}

fn reading(line: &Line, bits: u32) -> io::Result<u64> {
    let text = line.text.trim();
    let parsed = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    match parsed {
        Ok(reading) if u128::from(reading) >> bits == 0 => Ok(reading),
        Ok(_) => Err(line.error(format!("{text} doesn't fit in {bits} bits; check --bits"))),
        Err(_) => Err(line.error(format!(
            "{} is not a counter reading; give one whole number, or frame times with --ms",
            quoted(text)
        ))),
    }
}

/// One frame's length on each line.
pub fn from_millis(lines: &[Line]) -> io::Result<Vec<Frame>> {
    let frame = |line: &Line| match line.text.trim().parse() {
        Ok(millis @ 0.0..=MOST_MILLIS) => Ok(Frame::of(span(millis))),
        _ => Err(line.error(not_a_time(line.text))),
    };
    lines.iter().map(frame).collect()
}

pub fn span(millis: f64) -> Span {
    Span::from_nanos((millis * 1e6).round() as u64)
}

pub fn not_a_time(text: &str) -> String {
    let text = quoted(text);
    format!("{text} is not a time in milliseconds, from 0 to a day, such as 16.6")
}

/// Only the start, since a file of another kind may be one long line.
fn quoted(text: &str) -> String {
    format!("{:?}", format!("{text:.40}"))
}
