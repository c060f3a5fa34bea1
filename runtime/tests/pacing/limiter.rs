use std::cell::Cell;

use dusk_time::{AfterMiss, Clock, Limiter, ManualClock, Rate, Span, TickSource, Waited, hz};

use crate::ms;

/// A microsecond clock with a scheduler that turns (now, asked) into the time of waking.
struct Sleeper {
    clock: ManualClock,
    wake: fn(u64, u64) -> u64,
    readings: Cell<u32>,
}

impl Sleeper {
    fn new(read_cost: Span, wake: fn(u64, u64) -> u64) -> Self {
        let clock = ManualClock::new(hz!(1_000_000)).with_read_cost(read_cost);
        Self {
            clock,
            wake,
            readings: Cell::new(0),
        }
    }

    fn micros(&self) -> u64 {
        self.clock
            .clone()
            .with_read_cost(Span::ZERO)
            .ticks()
            .unwrap()
    }

    fn after_600_frames(&self) -> u64 {
        let mut limiter = Limiter::new(self, hz!(60));
        for _ in 0..600 {
            self.clock.advance(ms(1));
            limiter.wait();
        }
        self.micros()
    }
}

impl Clock for Sleeper {
    fn start(&self) -> Option<Rate> {
        self.clock.start()
    }

    fn ticks(&self) -> Option<u64> {
        self.readings.set(self.readings.get() + 1);
        self.clock.ticks()
    }

    fn sleep(&self, span: Span) {
        self.clock
            .set_ticks((self.wake)(self.micros(), span.as_micros()));
    }
}

impl TickSource for Sleeper {}

const READ: Span = Span::from_micros(25);

#[test]
fn late_sleeps_do_not_add_up() {
    let clock = Sleeper::new(READ, |now, asked| now + asked + 1000);
    assert!(clock.after_600_frames().abs_diff(10_000_000) < 2000);
}

#[test]
fn coarse_sleeps_still_average_the_rate() {
    let clock = Sleeper::new(READ, |now, asked| (now + asked).next_multiple_of(15_625));
    assert!(clock.after_600_frames().abs_diff(10_000_000) < 17_000);
}

#[test]
fn it_spins_only_the_last_part_unless_it_cannot_sleep() {
    let exact = Sleeper::new(READ, |now, asked| now + asked);
    let no_hook = Sleeper::new(READ, |now, _| now);
    for clock in [&exact, &no_hook] {
        assert!((10_000_000..10_000_100).contains(&clock.after_600_frames()));
    }
    assert!(exact.readings.get() < 600 * 8 && no_hook.readings.get() > 600 * 600);
}

#[test]
fn each_choice_after_a_miss_has_its_own_deadlines() {
    for (after_miss, expected) in [
        (AfterMiss::Skip, [35, 40, 50, 60]),
        (AfterMiss::Burst, [35, 35, 35, 40]),
        (AfterMiss::Delay, [35, 45, 55, 65]),
    ] {
        let clock = Sleeper::new(Span::ZERO, |now, asked| now + asked);
        let limiter = Limiter::new(&clock, hz!(100)).with_spin(Span::ZERO);
        let mut limiter = limiter.with_after_miss(after_miss);
        clock.clock.advance(ms(35));
        let waits = [(); 4].map(|()| (limiter.wait(), clock.micros() / 1000));
        assert_eq!(waits.map(|it| it.1), expected, "{after_miss:?}");
        assert_eq!((waits[0].0, waits[3].0), (Waited::Missed, Waited::OnTime));
    }
}

#[test]
fn a_resync_or_a_new_rate_starts_a_new_beat() {
    let clock = Sleeper::new(Span::ZERO, |now, asked| now + asked);
    let mut limiter = Limiter::new(&clock, hz!(100)).with_spin(Span::ZERO);
    clock.clock.advance(ms(1003));
    limiter.resync();
    assert_eq!(
        (limiter.wait(), clock.micros()),
        (Waited::OnTime, 1_013_000)
    );
    limiter.set_rate(hz!(50));
    assert_eq!(
        (limiter.wait(), clock.micros()),
        (Waited::OnTime, 1_033_000)
    );
}

#[test]
fn it_gives_up_on_a_counter_that_never_moves() {
    let clock = Sleeper::new(Span::ZERO, |now, _| now);
    let mut limiter = Limiter::new(&clock, hz!(60));
    assert_eq!(limiter.wait(), Waited::ClockStalled);
    assert!((1_000_000..1_000_010).contains(&clock.readings.get()));

    // The deadline that it gave up on still stands.
    clock.clock.advance(ms(17));
    assert_eq!(limiter.wait(), Waited::Missed);
}

#[test]
fn it_waits_for_a_coarse_counter_that_is_quick_to_read() {
    /// Moves every 1/64 s, and takes no time to read.
    struct Coarse(ManualClock);
    impl Clock for Coarse {
        fn start(&self) -> Option<Rate> {
            self.0.start()
        }
        fn ticks(&self) -> Option<u64> {
            self.0.ticks().map(|micros| micros - micros % 15_625)
        }
        fn sleep(&self, span: Span) {
            self.0.sleep(span);
        }
    }
    impl TickSource for Coarse {}

    let clock = Coarse(ManualClock::new(hz!(1_000_000)));
    let mut limiter = Limiter::new(&clock, hz!(50));
    assert_eq!([(); 3].map(|()| limiter.wait()), [Waited::OnTime; 3]);
    assert_eq!(clock.ticks(), Some(62_500));
}
