use std::cell::Cell;

use dusk_time::{Clock, ClockError, Epoch, Rate, SelfCheck, hz};

const TODAY: i64 = 1_700_000_000;

/// A machine whose true time is known, as seen through an entry that may be wrong.
struct Machine {
    nanos: Cell<u64>,
    stated_rate: Option<Rate>,
    bits: u32,
    /// From true nanoseconds.
    counter: fn(u64) -> Option<u64>,
    calendar: fn(u64) -> Result<Epoch, ClockError>,
}

fn date(nanos: u64, at_boot: i64) -> Result<Epoch, ClockError> {
    Epoch::from_unix(
        at_boot + (nanos / 1_000_000_000) as i64,
        (nanos % 1_000_000_000) as u32,
    )
}

fn good() -> Machine {
    Machine {
        nanos: Cell::new(0),
        stated_rate: Some(hz!(1_000_000)),
        bits: 32,
        counter: |nanos| Some(nanos / 1000 + 0xFFF0_0000),
        calendar: |nanos| date(nanos, TODAY)?.with_zone(19_800),
    }
}

impl Machine {
    fn pass(&self, nanos: u64) -> u64 {
        self.nanos.set(self.nanos.get() + nanos);
        self.nanos.get()
    }

    fn against_frames(&self) -> (bool, String) {
        let mut wait = || _ = self.pass(20_000_000 - self.nanos.get() % 20_000_000);
        self.run(SelfCheck::against_frames(hz!(50), 200, &mut wait))
    }

    fn run(&self, check: SelfCheck) -> (bool, String) {
        let mut report = String::new();
        (check.run(self, &mut report), report)
    }
}

impl Clock for Machine {
    fn start(&self) -> Option<Rate> {
        self.stated_rate
    }

    fn bits(&self) -> u32 {
        self.bits
    }

    fn ticks(&self) -> Option<u64> {
        (self.counter)(self.pass(5000))
    }

    fn now(&self) -> Result<Epoch, ClockError> {
        (self.calendar)(self.pass(5000))
    }
}

#[track_caller]
fn assert_says((passed, report): (bool, String), should_pass: bool, words: &str) {
    assert!(passed == should_pass && report.contains(words), "{report}");
}

#[test]
fn a_right_entry_passes_and_shows_its_figures() {
    let expected = "\
ok    the counter moves, and never stepped back
ok    resolution: 5 ticks (5µs) or finer
ok    the counter keeps time: 0 ppm fast
      measured 1000000 Hz; the entry says 1000000 Hz
ok    the calendar clock keeps time: 0 ppm fast
ok    the date is 2023-11-15 03:43:24, zone +0530
self-check passed
";
    assert_eq!(good().against_frames(), (true, expected.to_owned()));
    assert_says(
        good().run(SelfCheck::against_calendar(1)),
        true,
        "measured 1000000 Hz",
    );
}

#[test]
fn coarse_clocks_pass_against_either_reference() {
    let coarse = || Machine {
        stated_rate: Some(hz!(1000)),
        counter: |nanos| Some(nanos / 1_000_000),
        calendar: |nanos| date(nanos - nanos % 1_000_000_000, TODAY),
        ..good()
    };
    assert_says(coarse().against_frames(), true, "1 ticks (1ms)");
    // One second in the four that were watched.
    assert_says(coarse().against_frames(), true, "give or take 250000 ppm");
    assert_says(
        coarse().run(SelfCheck::against_calendar(2)),
        true,
        "keeps time",
    );
}

#[test]
fn a_wrong_counter_is_blamed_on_its_cause() {
    type Counter = fn(u64) -> Option<u64>;
    let faults: [(Counter, &str); 9] = [
        (|nanos| Some(nanos * 3 / 2000), "1.5 times off"),
        (|nanos| Some(nanos / 1500), "1.500 times too slow"),
        (
            |nanos| Some(nanos / 1_000_000),
            "milliseconds taken for microseconds",
        ),
        (|nanos| Some(nanos), "microseconds taken for milliseconds"),
        (|nanos| Some(nanos / 64_000), "prescaler"),
        (|nanos| Some(!(nanos / 1000)), "`counts`"),
        (|nanos| Some(nanos / 1000 % 65_536), "`bits`"),
        (|_| Some(7), "never moved"),
        (|_| None, "failed to give a reading"),
    ];
    for (counter, cause) in faults {
        let machine = || Machine { counter, ..good() };
        assert_says(machine().against_frames(), false, cause);
        assert_says(machine().run(SelfCheck::against_calendar(1)), false, cause);
    }
}

#[test]
fn a_wrong_calendar_clock_is_blamed_on_its_cause() {
    type Calendar = fn(u64) -> Result<Epoch, ClockError>;
    let faults: [(Calendar, &str); 6] = [
        (
            |nanos| date(nanos, TODAY + 2_208_988_800),
            "1900 is 70 years late",
        ),
        (
            |nanos| date(nanos, TODAY - 946_684_800),
            "2000 is 30 years early",
        ),
        (
            |nanos| date(nanos, TODAY + 62_135_596_800),
            "`epoch = 0001-01-01`",
        ),
        (
            |nanos| date(nanos * 3 / 2, TODAY),
            "calendar clock runs 1.500 times too fast",
        ),
        (|_| date(0, TODAY), "never moved"),
        (|_| Err(ClockError::Failed), "is it set?"),
    ];
    for (calendar, cause) in faults {
        assert_says(
            Machine { calendar, ..good() }.against_frames(),
            false,
            cause,
        );
    }
}

#[test]
fn a_stopped_calendar_clock_is_no_endless_wait() {
    let machine = Machine {
        calendar: |_| date(0, TODAY),
        ..good()
    };
    assert_says(
        machine.run(SelfCheck::against_calendar(1)),
        false,
        "stood still",
    );
}

#[test]
fn the_caller_can_tighten_the_date_and_the_rate() {
    let check = SelfCheck::against_calendar(1);
    let later = check.with_expected_date(TODAY + 4 * 31_556_952);
    assert_says(good().run(later), false, "about 4 years early");

    let fast = || Machine {
        counter: |nanos| Some(nanos * 1001 / 1_000_000),
        ..good()
    };
    assert_says(fast().run(SelfCheck::against_calendar(1)), true, "ppm fast");
    let strict = SelfCheck::against_calendar(1).with_tolerance_ppm(100);
    assert_says(fast().run(strict), false, "1.001 times");
}

#[test]
fn a_missing_source_is_skipped_but_a_failed_one_is_not() {
    let fixed_only = Machine {
        stated_rate: None,
        bits: 0,
        ..good()
    };
    assert_says(fixed_only.against_frames(), true, "skip  counter");
    let no_rate = Machine {
        stated_rate: None,
        ..good()
    };
    assert_says(no_rate.against_frames(), false, "failed to start");
    let nothing = Machine {
        calendar: |_| Err(ClockError::Missing),
        ..fixed_only
    };
    assert_says(nothing.against_frames(), false, "no clock to check");
}
