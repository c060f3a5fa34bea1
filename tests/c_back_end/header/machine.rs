//! A made-up machine whose clocks do as they are set to. `programs/harness.h` has its twin in C.

use std::cell::Cell;

use dusk_time::{Clock, ClockError, Epoch, Rate, Span, TickSource};

/// Each starts at 0. Lengths are in nanoseconds.
#[derive(Clone, Copy)]
pub enum Setting {
    /// With 0, the counter fails to start.
    Numerator,
    Denominator,
    Bits,
    Count,
    /// What each reading adds to the count afterwards.
    CountPerRead,
    /// What each sleep adds to it.
    CountPerSleep,
    ReadFails,
    CanStop,
    /// How often the counter was started, and all the sleep that was asked for.
    Starts,
    Slept,
    /// As `dusk_status`: 0 for a date, and then missing, failed and out of range.
    DateStatus,
    /// The date is these seconds, plus `Elapsed`.
    Seconds,
    Elapsed,
    ElapsedPerRead,
    /// `Elapsed` is shown rounded down to a multiple of this, unless it is 0.
    DateResolution,
    Zone,
    ZoneKnown,
    LocalClock,
    /// With 0, the video mode is unknown.
    RefreshNumerator,
    RefreshDenominator,
}

use Setting::*;

#[derive(Debug, Default)]
pub struct Machine([Cell<u64>; RefreshDenominator as usize + 1]);

impl Machine {
    pub fn get(&self, setting: Setting) -> u64 {
        self.0[setting as usize].get()
    }

    pub fn set(&self, setting: Setting, value: u64) {
        self.0[setting as usize].set(value);
    }

    /// Returns the value from before.
    pub fn add(&self, setting: Setting, more: u64) -> u64 {
        self.0[setting as usize].replace(self.get(setting).wrapping_add(more))
    }
}

impl TickSource for Machine {}

impl Clock for Machine {
    fn start(&self) -> Option<Rate> {
        self.add(Starts, 1);
        self.tick_rate()
    }

    fn tick_rate(&self) -> Option<Rate> {
        Rate::new(self.get(Numerator), self.get(Denominator)).ok()
    }

    fn refresh_rate(&self) -> Option<Rate> {
        Rate::new(self.get(RefreshNumerator), self.get(RefreshDenominator)).ok()
    }

    fn bits(&self) -> u32 {
        self.get(Bits) as u32
    }

    fn ticks(&self) -> Option<u64> {
        let count = self.add(Count, self.get(CountPerRead));
        (self.get(ReadFails) == 0).then_some(count)
    }

    fn has_stopped(&self) -> bool {
        self.get(CanStop) != 0 && dusk_time::__private::stands_still(self, self.tick_rate())
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        let errors = [
            ClockError::Missing,
            ClockError::Failed,
            ClockError::OutOfRange,
        ];
        if let Some(index) = self.get(DateStatus).checked_sub(1) {
            return Err(errors[index as usize]);
        }
        let elapsed = self.add(Elapsed, self.get(ElapsedPerRead));
        let elapsed = elapsed - elapsed % self.get(DateResolution).max(1);
        let unix = self.get(Seconds).wrapping_add(elapsed / 1_000_000_000) as i64;
        let (nanos, zone) = ((elapsed % 1_000_000_000) as u32, self.get(Zone) as i64);
        let date = match self.get(LocalClock) {
            0 => Epoch::from_unix(unix, nanos)?,
            _ => Epoch::from_local(unix + zone, nanos)?,
        };
        match self.get(ZoneKnown) {
            0 => Ok(date),
            _ => date.with_zone(zone as i32),
        }
    }

    fn sleep(&self, span: Span) {
        self.add(Slept, span.as_nanos());
        self.add(Count, self.get(CountPerSleep));
    }
}
