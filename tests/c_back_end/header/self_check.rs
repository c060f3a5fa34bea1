//! The header's self-check gives the Rust's report, word for word.

use dusk_time::{Rate, SelfCheck};

use super::harness::Script;
use super::machine::Machine;
use super::machine::Setting::*;
use crate::c_back_end::differential::Random;

const SECOND: u64 = 1_000_000_000;
const TODAY: i64 = 1_750_000_000;

/// Some of each line that a report can have.
const FINDINGS: &str = "self-check passed|keeps time|no tick hooks|failed to start|give a reading|\
    runs backwards|counter stepped back|counter never moved|1000 times too low|1000 times too high|\
    a million times|sibling console|NTSC or PAL|power of two|against the SDK|stood still|\
    no calendar clock to measure|stepped back or failed|too few frames|calendar clock never moved|\
    counts from 2000|counts from 1 is|years early|years late|not in 2020|on a local clock|, zone +|\
    date: there is no|calendar clock failed|out of range|no clock to check|counts too|µs)|ms)|ns)";

/// Mostly a sound machine, with a fault here and there. Returns its rate.
fn set_up(script: &mut Script, random: &mut Random) -> (u64, u64) {
    let rates = [
        (1000, 1),
        (33_513_982, 64),
        (162_000_000, 4),
        (10_000_000_000, 1),
        (60_000, 1001),
    ];
    let (numerator, denominator) = random.pick(&rates);
    let per_read = random.below(2);
    let mut rarely = |usual, faults: &[u64]| match random.below(6) {
        0 => random.pick(faults),
        _ => usual,
    };
    let starts = rarely(1, &[0]);
    let bits = rarely(64 * starts, &[8, 32, 48]);
    let early = [
        946_684_800,
        -62_135_596_800,
        1 << 31,
        -(1 << 40),
        -(1 << 31),
    ];
    let zone = rarely(0, &[3600, 93_599]);
    for (setting, value) in [
        (Numerator, numerator * starts),
        (Denominator, denominator),
        (Bits, bits),
        (Count, rarely(0, &[u64::MAX - 30_000])),
        (CountPerRead, rarely(per_read, &[7, u64::MAX])),
        (ReadFails, rarely(0, &[0, 1])),
        (DateStatus, rarely(0, &[1, 1, 1, 2, 3])),
        (
            Seconds,
            rarely(TODAY as u64, &early.map(|it: i64| (TODAY - it) as u64)),
        ),
        (Elapsed, 100 * SECOND),
        (ElapsedPerRead, rarely(0, &[10, 1000_u64.wrapping_neg()])),
        (DateResolution, rarely(SECOND, &[0, 1000])),
        (Zone, zone),
        (ZoneKnown, (zone != 0).into()),
        (LocalClock, rarely(0, &[1])),
    ] {
        script.set(setting, value);
    }
    (numerator, denominator)
}

/// Runs the check in Rust, and has the C do the same. Returns the report.
fn run(
    script: &mut Script,
    mut check: SelfCheck,
    command: &str,
    numbers: &[u64],
    random: &mut Random,
) -> String {
    let tolerance = random.pick(&[0, 0, 50, u32::MAX]);
    let expected = random.pick(&[0, 0, 0, TODAY, 1_000_000_000, i64::MAX, i64::MIN]);
    if tolerance != 0 {
        check = check.with_tolerance_ppm(tolerance);
    }
    if expected != 0 {
        check = check.with_expected_date(expected);
    }
    let mut report = String::new();
    let passed = u8::from(check.run(script.machine, &mut report));
    let (ascii, count) = (report.replace('µ', "u"), script.machine.get(Count));
    script.call(
        command,
        &[numbers, &[tolerance.into(), expected as u64]].concat(),
    );
    script.expect(format!("{ascii}{passed}, after {count} ticks"));
    report
}

fn against_frames(script: &mut Script, random: &mut Random) -> String {
    let (numerator, denominator) = set_up(script, random);
    let (frame_rate, frames) = (
        random.pick(&[(60, 1), (60_000, 1001), (50, 1)]),
        random.pick(&[0, 30, 120]),
    );
    let speeds = [
        1.0, 1.0, 1.0, 1.0, 1.003, 1.5, 1.2, 0.25, 3.3, 1e3, 1e-3, 1e6, 0.0, -1.0,
    ];
    let mut per_frame = |hertz: f64| {
        (hertz * random.pick(&speeds) * frame_rate.1 as f64 / frame_rate.0 as f64).round() as i64
            as u64
    };
    let (ticks, nanos) = (
        per_frame(numerator as f64 / denominator as f64),
        per_frame(1e9),
    );
    let machine = script.machine;
    let mut wait = || {
        machine.add(Count, ticks);
        machine.add(Elapsed, nanos);
    };
    let rate = Rate::new(frame_rate.0, frame_rate.1).unwrap();
    let check = SelfCheck::against_frames(rate, frames, &mut wait);
    run(
        script,
        check,
        "frames",
        &[frame_rate.0, frame_rate.1, frames.into(), ticks, nanos],
        random,
    )
}

fn against_calendar(script: &mut Script, stands_still: bool, random: &mut Random) -> String {
    let (numerator, denominator) = set_up(script, random);
    let millisecond = (numerator / denominator).div_ceil(1000);
    script.set(CountPerRead, millisecond * random.pick(&[1, 1, 2, 1000]));
    script.set(ElapsedPerRead, if stands_still { 0 } else { SECOND / 1000 });
    let seconds = random.pick(&[0, 2]);
    run(
        script,
        SelfCheck::against_calendar(seconds),
        "calendar",
        &[seconds.into()],
        random,
    )
}

#[test]
fn the_same_machines_get_the_same_reports() {
    let (machine, mut random) = (Machine::default(), Random::seeded());
    let mut script = Script::new(&machine);
    let mut reports = String::new();
    for trial in 0..500 {
        reports += &match trial % 5 {
            0 => against_calendar(&mut script, trial % 200 == 0, &mut random),
            _ => against_frames(&mut script, &mut random),
        };
    }
    for finding in FINDINGS.split('|') {
        assert!(reports.contains(finding), "no report has {finding:?}");
    }

    // Rust's types rule this out.
    script.set(Count, 0).call("frames", &[60, 0, 1, 0, 0, 0, 0]);
    script.expect("FAIL  the check has no frames to measure against");
    script.expect("      give it a rate above 0, and a function that waits");
    script.expect("self-check FAILED\n0, after 0 ticks");
    script.compare_with("self_check.c");
}
