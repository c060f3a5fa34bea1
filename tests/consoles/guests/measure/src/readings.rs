//! Readings in a tight loop, where a lost carry shows as a leap.

use core::fmt::Write;
use core::hint::black_box;

use dusk_time::Clock;

use crate::Probe;

impl<C: Clock + Copy> Probe<C> {
    /// The first and last reading, and the least and most by which two in a row differ.
    pub fn readings(
        &self,
        out: &mut impl Write,
        series: &str,
        mut readings: impl Iterator<Item = i64>,
    ) {
        let first = readings.next().expect("there is a reading");
        let (mut last, mut least, mut most) = (first, i64::MAX, i64::MIN);
        for (index, reading) in readings.enumerate() {
            // A loop of constant length could stay in step with the carries, and miss them all.
            (0..index % 7).for_each(|pause| _ = black_box(pause));
            least = least.min(reading - last);
            most = most.max(reading - last);
            last = reading;
        }
        for (key, value) in [
            ("first", first),
            ("last", last),
            ("least", least),
            ("most", most),
        ] {
            self.figure(out, format_args!("{series}_{key}"), value);
        }
    }
}
