//! The calendar clock.

use core::fmt::Write;

use dusk_time::{Clock, Epoch};

use crate::Probe;

impl<C: Clock + Copy> Probe<C> {
    /// The date, as a number and as text, and the zone.
    pub fn date(&self, out: &mut impl Write) {
        let now = read(&self.clock);
        self.figure(out, "unix", now.unix_seconds());
        self.figure(out, "text", now.format("%Y-%m-%d %H:%M:%S"));
        self.figure(out, "local_clock", now.is_local_clock());
        match now.zone_seconds() {
            Some(zone) => self.figure(out, "zone", zone),
            None => self.figure(out, "zone", "unknown"),
        }
    }

    /// How far the date moves in some video frames.
    pub fn calendar_rate(&self, out: &mut impl Write, frames: u32, mut wait: impl FnMut()) {
        wait();
        let start = unix_nanos(&self.clock);
        (0..frames).for_each(|_| wait());
        let nanos = unix_nanos(&self.clock) - start;
        self.figure(out, "calendar_frames", frames);
        self.figure(out, "calendar_nanos", nanos);
    }
}

/// The date in nanoseconds since 1970.
pub fn unix_nanos(clock: &impl Clock) -> i64 {
    let now = read(clock);
    now.unix_seconds() * 1_000_000_000 + i64::from(now.subsec_nanos())
}

fn read(clock: &impl Clock) -> Epoch {
    Epoch::read(clock).expect("the calendar clock gives a date")
}
