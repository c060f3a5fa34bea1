//! The measurements that the GameCube and the Wii share.

use core::iter;

use dusk_time::{Clock, SelfCheck, TickSource, hz};
use measure::Probe;

use crate::Uart;
use crate::machine::{self, wait_for_frame};

/// As in `harness/emulators/dolphin.py`.
const CLOCK_AT_BOOT: i64 = 1_700_000_000;

/// Enough that the delay in seeing a frame start is far below 0.01%.
pub const FRAMES: u32 = 300;

/// Measures the three entries that suit one console.
pub fn console(
    either: Probe<impl Clock + Copy>,
    calendar: Probe<impl Clock + Copy>,
    native: Probe<impl TickSource + Copy>,
) {
    // First, while the clock is within a second of its setting.
    either.date(&mut Uart);
    calendar.date(&mut Uart);
    native.date(&mut Uart);

    calendar_rate(either);
    calendar_rate(calendar);
    calendar_rate(native);
    native.frame_loop(&mut Uart, FRAMES, wait_for_frame);

    // Last, since these move the date.
    calendar_rollover(either);
    calendar_rollover(calendar);
    across_rollover(native, "counter", native.raw_ticks());
    calendar_rollover(native);
}

/// Measures the calendar clock against frames, and then lets the self-check do so.
pub fn calendar_rate(probe: Probe<impl Clock + Copy>) {
    probe.calendar_rate(&mut Uart, FRAMES, wait_for_frame);
    let wait = &mut wait_for_frame;
    let check = SelfCheck::against_frames(hz!(60_000 / 1001), FRAMES, wait);
    probe.self_check(&mut Uart, check.with_expected_date(CLOCK_AT_BOOT));
}

fn calendar_rollover(probe: Probe<impl Clock + Copy>) {
    let dates = iter::repeat_with(|| measure::unix_nanos(&probe.clock()));
    across_rollover(probe, "calendar", dates);
}

/// Takes readings from just before the time base's low word rolls over until just after.
fn across_rollover(
    probe: Probe<impl Clock + Copy>,
    series: &str,
    readings: impl Iterator<Item = i64>,
) {
    const LEAD_TICKS: u32 = 100_000;
    let high = machine::time_base_high();
    machine::set_time_base(high, LEAD_TICKS.wrapping_neg());
    let mut after = 0;
    let readings = readings.take_while(|_| {
        after += u32::from(machine::time_base_high() != high);
        after < 100
    });
    probe.readings(&mut Uart, series, readings);
    probe.figure(
        &mut Uart,
        format_args!("{series}_carry"),
        u64::from(high + 1) << 32,
    );
}
