//! Watching a clock's raw readings. Unlike `RealClock`, this hides no fault.

use crate::clock::{Clock, mask};
use crate::units::{NANOS_PER_SECOND, Rate, Span, Ticks};

/// Enough readings in a tight loop to catch one that is torn.
const PROBE_READINGS: u32 = 20_000;
/// Reading a date is far slower than reading a counter.
const PROBE_DATES: u32 = 200;
/// A calendar clock that stands for this many readings, and 5 s of the counter, has stopped.
const PATIENT_READINGS: u32 = 1_000_000;

/// What was seen of one clock.
#[derive(Clone, Copy, Default)]
pub(super) struct Series {
    last: Option<u64>,
    /// The sum of the steps forward.
    pub(super) total: u64,
    pub(super) smallest_step: Option<u64>,
    pub(super) forward: u32,
    pub(super) backward: u32,
    pub(super) failures: u32,
}

impl Series {
    /// Returns whether the reading changed.
    fn see(&mut self, reading: Option<u64>, mask: u64) -> bool {
        let Some(reading) = reading else {
            self.failures = self.failures.saturating_add(1);
            return false;
        };
        let step = reading.wrapping_sub(self.last.replace(reading).unwrap_or(reading)) & mask;
        if step > mask >> 1 {
            self.backward = self.backward.saturating_add(1);
        } else if step > 0 {
            self.forward = self.forward.saturating_add(1);
            self.total = self.total.saturating_add(step);
            self.smallest_step = Some(self.smallest_step.map_or(step, |it| it.min(step)));
        }
        step > 0
    }
}

/// How far each clock moved over the same time.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub(super) ticks: u64,
    pub(super) calendar: Span,
}

pub(super) struct Observer<'a> {
    clock: &'a dyn Clock,
    pub(super) has_counter: bool,
    /// `None` if the counter didn't start.
    pub(super) rate: Option<Rate>,
    pub(super) counter: Series,
    pub(super) has_calendar: bool,
    /// In nanoseconds.
    pub(super) calendar: Series,
}

impl<'a> Observer<'a> {
    pub(super) fn new(clock: &'a dyn Clock) -> Self {
        let rate = clock.start();
        Self {
            clock,
            has_counter: rate.is_some() || clock.bits() != 0,
            rate,
            counter: Series::default(),
            has_calendar: clock.now().is_ok(),
            calendar: Series::default(),
        }
    }

    /// Reads each clock in a tight loop, to find its resolution.
    pub(super) fn probe(&mut self) {
        for _ in 0..PROBE_READINGS {
            self.see_counter();
        }
        for _ in 0..PROBE_DATES {
            self.see_calendar();
        }
    }

    pub(super) fn over_frames(&mut self, frames: u32, wait: &mut dyn FnMut()) -> Interval {
        let mut next_frame = |this: &mut Self| {
            wait();
            this.see_both();
        };
        next_frame(self);
        let start = self.totals();
        for _ in 0..frames {
            next_frame(self);
        }
        self.since(start)
    }

    /// From one change of the calendar clock to another, so that its resolution doesn't matter.
    pub(super) fn over_calendar(&mut self, length: Span) -> Interval {
        let mut start = self.totals();
        if self.rate.is_none() || !self.has_calendar {
            return self.since(start);
        }
        // The first change may have come before this looked.
        self.see_both();
        if self.await_calendar_change() {
            start = self.totals();
            // A wrong clock may run a thousand times too slowly, so either one ends the wait.
            let longest = |it: Interval, this: &Self| it.calendar.max(this.span_of(it.ticks));
            while self.await_calendar_change()
                && longest(self.since(start), self) < length
                && self.calendar.backward < PATIENT_READINGS
            {}
        }
        self.since(start)
    }

    fn await_calendar_change(&mut self) -> bool {
        let start = self.totals();
        for _ in 0..100 {
            if (0..PATIENT_READINGS).any(|_| self.see_both()) {
                return true;
            }
            let waited = self.since(start).ticks;
            if waited == 0 && self.calendar.forward == 0 && self.counter.forward == 0
                || self.span_of(waited) >= Span::from_secs(5)
            {
                break;
            }
        }
        false
    }

    /// Returns whether the calendar clock changed.
    fn see_both(&mut self) -> bool {
        self.see_counter();
        self.see_calendar()
    }

    fn see_counter(&mut self) {
        if self.rate.is_some() {
            self.counter
                .see(self.clock.ticks(), mask(self.clock.bits()));
        }
    }

    fn see_calendar(&mut self) -> bool {
        let nanos = |clock: &dyn Clock| {
            let date = clock.now().ok()?;
            let whole = (date.unix_seconds() as u64).wrapping_mul(NANOS_PER_SECOND);
            Some(whole.wrapping_add(date.subsec_nanos().into()))
        };
        self.has_calendar && self.calendar.see(nanos(self.clock), u64::MAX)
    }

    pub(super) fn span_of(&self, ticks: u64) -> Span {
        self.rate
            .map_or(Span::ZERO, |rate| Ticks::new(ticks, rate).span())
    }

    const fn totals(&self) -> Interval {
        Interval {
            ticks: self.counter.total,
            calendar: Span::from_nanos(self.calendar.total),
        }
    }

    fn since(&self, start: Interval) -> Interval {
        let now = self.totals();
        Interval {
            ticks: now.ticks - start.ticks,
            calendar: now.calendar - start.calendar,
        }
    }
}
