//! The limiter, where sleeps are late.

use std::cell::Cell;

use dusk_time::{Clock, Limiter, ManualClock, Rate, Span, TickSource, hz};

/// Turns the microseconds now and those asked for into the time of waking.
type Scheduler = fn(u64, u64) -> u64;

const FINE: Scheduler = |now, asked| now + asked + 60;
const WINDOWS: Scheduler = |now, asked| (now + asked).next_multiple_of(15_625);
const DOS: Scheduler = |now, asked| (now + asked).next_multiple_of(54_925);
const MILLISECONDS: Scheduler = |now, asked| (now + asked + 1).next_multiple_of(1000);

/// Counts microseconds. A reading takes 20 of them.
struct Machine {
    now: Cell<u64>,
    slept: Cell<u64>,
    scheduler: Cell<Scheduler>,
}

impl Clock for Machine {
    fn start(&self) -> Option<Rate> {
        Some(hz!(1_000_000))
    }

    fn ticks(&self) -> Option<u64> {
        self.now.set(self.now.get() + 20);
        Some(self.now.get())
    }

    fn sleep(&self, span: Span) {
        let woke = self.scheduler.get()(self.now.get(), span.as_micros());
        self.slept
            .set(self.slept.get() + woke - self.now.replace(woke));
    }
}

impl TickSource for Machine {}

struct Run {
    frame_rate: f64,
    /// Frames whose length is over 200 µs from the period.
    uneven: usize,
    micros_spun_each: u64,
}

impl Machine {
    fn new(scheduler: Scheduler) -> Self {
        Self {
            now: Cell::new(0),
            slept: Cell::new(0),
            scheduler: Cell::new(scheduler),
        }
    }

    /// Ten seconds of frames, each with 4 ms of work.
    fn run(&self, limiter: &mut Limiter<&Self>, cap: u64) -> Run {
        let (start, frames) = (self.now.get(), 10 * cap);
        self.slept.set(0);
        let lengths = (0..frames).map(|_| {
            let before = self.now.replace(self.now.get() + 4000);
            limiter.wait();
            self.now.get() - before
        });
        let uneven = lengths
            .filter(|it| it.abs_diff(1_000_000 / cap) > 200)
            .count();
        let passed = self.now.get() - start;
        Run {
            frame_rate: frames as f64 * 1e6 / passed as f64,
            uneven,
            micros_spun_each: (passed - self.slept.get()) / frames - 4000,
        }
    }
}

#[test]
fn it_holds_any_cap_and_soon_has_even_frames() {
    for scheduler in [FINE, MILLISECONDS, WINDOWS, DOS] {
        for cap in [10, 30, 60, 120, 144, 200] {
            let machine = Machine::new(scheduler);
            let mut limiter = Limiter::new(&machine, Rate::new(cap, 1).unwrap());
            let runs = [(); 6].map(|()| machine.run(&mut limiter, cap));
            for run in &runs {
                let rate = run.frame_rate;
                assert!((rate / cap as f64 - 1.0).abs() < 0.006, "{rate} for {cap}");
            }
            let uneven: usize = runs[3..].iter().map(|it| it.uneven).sum();
            assert!(uneven <= 30 * cap as usize / 50, "{uneven} uneven at {cap}");
        }
    }
}

#[test]
fn with_no_spin_it_still_holds_the_cap() {
    let machine = Machine::new(WINDOWS);
    let mut limiter = Limiter::new(&machine, hz!(144)).with_spin(Span::ZERO);
    let run = machine.run(&mut limiter, 144);
    assert!((run.frame_rate - 144.0).abs() < 0.3 && run.micros_spun_each < 60);
}

#[test]
fn it_spins_no_longer_where_sleeps_are_fine_or_only_now_and_then_late() {
    let hiccups: Scheduler =
        |now, asked| FINE(now, asked) + 3000 * u64::from(now / 16_667 % 50 == 0);
    for scheduler in [FINE, hiccups] {
        let machine = Machine::new(scheduler);
        let run = machine.run(&mut Limiter::new(&machine, hz!(60)), 60);
        assert!(run.micros_spun_each < 125, "{} µs", run.micros_spun_each);
    }
}

#[test]
fn it_sleeps_again_when_sleeps_become_fine() {
    let machine = Machine::new(WINDOWS);
    let mut limiter = Limiter::new(&machine, hz!(144));
    assert!(machine.run(&mut limiter, 144).micros_spun_each > 2000);
    machine.scheduler.set(FINE);
    let runs = [(); 4].map(|()| machine.run(&mut limiter, 144));
    assert!(
        runs[3].micros_spun_each < 125,
        "{} µs",
        runs[3].micros_spun_each
    );
}

#[test]
fn a_host_that_wakes_late_keeps_the_beat() {
    let clock = ManualClock::new(hz!(1_000_000));
    let mut limiter = Limiter::new(&clock, hz!(60));
    for _ in 0..600 {
        assert!(!limiter.poll());
        clock.advance(limiter.until_deadline() + Span::from_micros(900));
        assert!(limiter.poll());
    }
    assert_eq!(clock.ticks().unwrap() / 1000, 10_000);
}

#[test]
fn it_still_holds_the_cap_after_nonsense_readings() {
    for counter in [hz!(1_000_000), hz!(1_000_000_000), hz!(10_000_000_000)] {
        let clock = ManualClock::new(counter).with_read_cost(Span::from_micros(20));
        let mut limiter = Limiter::new(&clock, hz!(50));
        for _ in 0..5 {
            clock.set_ticks(clock.ticks().unwrap().wrapping_add(7 << 60));
            limiter.wait();
            // A host that waits sees a fault here at once, where `wait` would hang.
            assert!(limiter.until_deadline() <= Span::from_millis(20));
            (0..2).for_each(|_| _ = limiter.wait());

            let before = clock.ticks().unwrap();
            (0..50).for_each(|_| _ = limiter.wait());
            let passed = clock.ticks().unwrap().wrapping_sub(before);
            let seconds = passed as f64 / counter.as_hz_f64();
            assert!((seconds - 1.0).abs() < 0.001, "{seconds} s at {counter} Hz");
        }
    }
}
