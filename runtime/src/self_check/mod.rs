//! A check of a platform's entry that runs on the hardware, where there may be no debugger.

mod date;
mod observe;
mod rate;
mod report;

use core::fmt::Write;

use crate::clock::Clock;
use crate::units::{Rate, Span, Ticks};
use observe::Observer;
use report::Report;

/// Checks a platform's hooks against a reference, and writes what it finds as lines of text.
///
/// It shows whether the counter moves and never steps back, its resolution, the rates of the
/// counter and the calendar clock, and the date and zone. Each failure suggests its cause.
///
/// ```
/// use dusk_time::{ManualClock, SelfCheck, hz};
///
/// // The entry says 40.5 MHz, but the hardware counts 1.5 times as fast.
/// let clock = ManualClock::new(hz!(40_500_000));
/// let mut wait_for_vblank = || clock.advance(hz!(40).period());
///
/// let mut report = String::new();
/// let passed = SelfCheck::against_frames(hz!(60), 120, &mut wait_for_vblank).run(&clock, &mut report);
/// assert!(!passed);
/// assert!(report.contains("1.500 times too fast"));
/// assert!(report.contains("60750000 Hz"));
/// ```
#[must_use]
pub struct SelfCheck<'a> {
    reference: Reference<'a>,
    tolerance_ppm: u32,
    expected_date: Option<i64>,
}

enum Reference<'a> {
    Frames(Rate, u32, &'a mut dyn FnMut()),
    Calendar(Span),
}

impl<'a> SelfCheck<'a> {
    /// Measures over `frames` video frames at `rate`. `wait` returns when the next one starts.
    pub fn against_frames(rate: Rate, frames: u32, wait: &'a mut dyn FnMut()) -> Self {
        Self::new(Reference::Frames(rate, frames.max(1), wait))
    }

    /// Measures the counter against the calendar clock, for about this many seconds.
    ///
    /// This can't find a wrong rate where both clocks read the same hardware.
    pub fn against_calendar(seconds: u32) -> Self {
        Self::new(Reference::Calendar(Span::from_secs(seconds.max(1).into())))
    }

    const fn new(reference: Reference<'a>) -> Self {
        Self {
            reference,
            tolerance_ppm: 10_000,
            expected_date: None,
        }
    }

    /// Sets how far off a rate may be, in parts per million, beyond what the clocks' resolution
    /// explains. By default it is 10,000, which is 1%.
    pub const fn with_tolerance_ppm(mut self, tolerance: u32) -> Self {
        self.tolerance_ppm = tolerance;
        self
    }

    /// Requires the date to be within 180 days of this Unix time, and not just in 2020 to 2069.
    pub const fn with_expected_date(mut self, unix_seconds: i64) -> Self {
        self.expected_date = Some(unix_seconds);
        self
    }

    /// Runs the check, and returns whether it passed. Errors from `out` are ignored.
    #[must_use]
    pub fn run(self, clock: &impl Clock, out: &mut impl Write) -> bool {
        let mut report = Report::new(out);
        let mut observer = Observer::new(clock);
        observer.probe();
        let measured = match self.reference {
            Reference::Frames(rate, frames, wait) => {
                let interval = observer.over_frames(frames, wait);
                (interval, Some(Ticks::new(frames.into(), rate).span()))
            }
            Reference::Calendar(length) => (observer.over_calendar(length), None),
        };
        rate::judge(&observer, measured, self.tolerance_ppm, &mut report);
        date::judge(clock.now(), self.expected_date, &mut report);
        report.finish()
    }
}
