//! Judging how the clocks moved.

use super::observe::{Interval, Observer, Series};
use super::report::Report;
use crate::units::Span;

const MILLION: u128 = 1_000_000;
/// A calendar clock may count whole seconds, so it has no reason to stand for longer than this.
const LONGEST_CALENDAR_STANDSTILL: Span = Span::from_millis(1500);

/// How long a clock said that an interval was, against its true length.
struct Comparison {
    clock: &'static str,
    measured: Span,
    truth: Span,
    /// The error that resolution alone explains.
    slack: Span,
}

/// `frames` is the interval's true length, if the reference was video frames.
pub(super) fn judge(
    seen: &Observer<'_>,
    (interval, frames): (Interval, Option<Span>),
    tolerance_ppm: u32,
    report: &mut Report<'_>,
) {
    if counter_is_sound(seen, report) {
        let truth = frames.unwrap_or(interval.calendar);
        if truth != Span::ZERO {
            judge_counter(seen, interval, truth, tolerance_ppm, report);
            if frames.is_none() {
                report.hint(format_args!(
                    "(against the calendar clock, whose `hz` counts too)"
                ));
            }
        } else if seen.has_calendar {
            let waited = seen.span_of(interval.ticks);
            report.fail(format_args!(
                "the calendar clock stood still while the counter ran {waited:?}"
            ));
            report.hint(format_args!(
                "check its reader; or are the counter's microseconds taken for milliseconds?"
            ));
        } else {
            report.fail(format_args!(
                "there is no calendar clock to measure the counter against"
            ));
            report.hint(format_args!("check against video frames"));
        }
    }
    if let Some(truth) = frames.filter(|_| seen.has_calendar) {
        judge_calendar(
            &seen.calendar,
            interval.calendar,
            truth,
            tolerance_ppm,
            report,
        );
    }
}

fn counter_is_sound(seen: &Observer<'_>, report: &mut Report<'_>) -> bool {
    let Series {
        forward,
        backward,
        failures,
        ..
    } = seen.counter;
    let (finding, cause) = match seen.counter.smallest_step {
        _ if !seen.has_counter => {
            report.skip("counter: there are no tick hooks");
            return false;
        }
        _ if seen.rate.is_none() => ("failed to start", "check `start`, and the reader of `hz`"),
        _ if failures > 0 => (
            "failed to give a reading",
            "check `ok`, and what the entry `requires`",
        ),
        _ if backward > forward => (
            "runs backwards",
            "check `counts`: is it \"up\" or \"down\"?",
        ),
        _ if backward > 0 => (
            "stepped back",
            "it may wrap sooner than `bits` says, or its halves may be read in the wrong order",
        ),
        None => (
            "never moved",
            "it may need a `start`, or the reader may be wrong",
        ),
        Some(step) => {
            let resolution = seen.span_of(step);
            report.pass(format_args!("the counter moves, and never stepped back"));
            report.pass(format_args!(
                "resolution: {step} ticks ({resolution:?}) or finer"
            ));
            return true;
        }
    };
    report.fail(format_args!("the counter {finding}"));
    report.hint(format_args!("{cause}"));
    false
}

fn judge_counter(
    seen: &Observer<'_>,
    interval: Interval,
    truth: Span,
    tolerance_ppm: u32,
    report: &mut Report<'_>,
) {
    // With few steps seen, the smallest may be a whole frame; it never excuses more than 5%.
    let resolution = seen.span_of(seen.counter.smallest_step.unwrap_or(1));
    let comparison = Comparison {
        clock: "the counter",
        measured: seen.span_of(interval.ticks),
        truth,
        slack: resolution.min(Span::from_nanos(truth.as_nanos() / 20)),
    };
    comparison.judge(tolerance_ppm, report);
    let nanos = u128::from(truth.as_nanos());
    let hertz = (u128::from(interval.ticks) * 1000 * MILLION + nanos / 2) / nanos;
    if let Some(stated) = seen.rate {
        report.hint(format_args!(
            "measured {hertz} Hz; the entry says {stated} Hz"
        ));
    }
}

fn judge_calendar(
    seen: &Series,
    measured: Span,
    truth: Span,
    tolerance_ppm: u32,
    report: &mut Report<'_>,
) {
    match seen.smallest_step {
        _ if seen.backward > 0 || seen.failures > 0 => {
            report.fail(format_args!(
                "the calendar clock stepped back or failed at times"
            ));
            report.hint(format_args!(
                "check the real-time reader's type and weights"
            ));
        }
        None if truth <= LONGEST_CALENDAR_STANDSTILL => {
            report.skip("the calendar clock's rate: too few frames to see it move");
        }
        None => {
            report.fail(format_args!("the calendar clock never moved"));
            report.hint(format_args!("check the real-time reader"));
        }
        Some(step) => {
            let comparison = Comparison {
                clock: "the calendar clock",
                measured,
                truth,
                slack: Span::from_nanos(step).min(Span::from_secs(1)),
            };
            comparison.judge(tolerance_ppm, report);
        }
    }
}

impl Comparison {
    fn judge(&self, tolerance_ppm: u32, report: &mut Report<'_>) {
        let clock = self.clock;
        let [measured, truth, slack] =
            [self.measured, self.truth, self.slack].map(|span| span.as_nanos());
        let error = measured.abs_diff(truth);
        let direction = if measured >= truth { "fast" } else { "slow" };
        let tolerance = scaled(truth, tolerance_ppm.into(), 1_000_000);
        if error <= slack.saturating_add(tolerance) {
            let [ppm, doubt] = [error, slack].map(|part| scaled(part, 1_000_000, truth));
            report.pass(format_args!("{clock} keeps time: {ppm} ppm {direction}"));
            if slack > tolerance {
                report.hint(format_args!("give or take {doubt} ppm: measure for longer"));
            }
            return;
        }
        let (more, less) = (measured.max(truth), measured.min(truth).max(1));
        let thousandths = scaled(more, 2000, less).div_ceil(2);
        let (whole, part) = (thousandths / 1000, thousandths % 1000);
        report.fail(format_args!(
            "{clock} runs {whole}.{part:03} times too {direction}"
        ));
        report.hint(format_args!(
            "{}",
            cause(thousandths.into(), measured > truth)
        ));
    }
}

/// Out of line: 128-bit arithmetic in `judge` crashes LLVM 22 on the PSP.
#[inline(never)]
fn scaled(value: u64, times: u64, over: u64) -> u64 {
    let exact = u128::from(value) * u128::from(times) / u128::from(over.max(1));
    exact.try_into().unwrap_or(u64::MAX)
}

fn cause(thousandths: u128, too_fast: bool) -> &'static str {
    let near = |factor: u128| thousandths.abs_diff(factor) <= factor / 25;
    match too_fast {
        true if near(1_000_000) => {
            "`hz` is 1000 times too low: microseconds taken for milliseconds?"
        }
        false if near(1_000_000) => {
            "`hz` is 1000 times too high: milliseconds taken for microseconds?"
        }
        _ if near(1_000_000_000) => "`hz` is a million times off: check the unit of the reading",
        _ if near(1500) => "`hz` is 1.5 times off: is it the rate of a sibling console?",
        _ if near(1200) => "1.2 is 60 Hz over 50 Hz: is the video NTSC or PAL?",
        _ if (1..=10).any(|power| near(1000 << power)) => {
            "`hz` is off by a power of two: check the prescaler, and fields against frames"
        }
        _ => "check `hz` against the SDK",
    }
}
