//! A frame cap under a host's beat, and under late sleeps.

use std::cell::Cell;

use dusk_time::pacing::Limiter;
use dusk_time::{Clock, GameLoop, ManualClock, Rate, Span, TickSource, hz};

use crate::game_loop::drawn::rolls;

/// The callbacks between two that draw, for a minute of callbacks that are up to 1 ms late.
fn gaps(cap: Rate, display: f64) -> Vec<u32> {
    let (clock, mut roll) = (ManualClock::new(hz!(1_000_000)), rolls(3));
    let mut limiter = Limiter::new(&clock, cap);
    let mut game = GameLoop::new(&clock, hz!(60)).with_frame_cap(cap);
    let drawn = Vec::from_iter((1..(60.0 * display) as u32).filter(|&callback| {
        clock.set_ticks((f64::from(callback) * 1e6 / display + 1000.0 * roll()) as u64);
        let draws = game.poll().is_some();
        assert_eq!(limiter.poll(), draws);
        draws
    }));
    drawn.windows(2).map(|it| it[1] - it[0]).collect()
}

#[test]
fn a_polled_cap_keeps_to_the_hosts_beat() {
    for (cap, display, each) in [
        (hz!(60), 60.0, 1),
        (hz!(60), 59.94, 1),
        (hz!(60), 60.05, 1),
        (hz!(30), 60.0, 2),
        (hz!(30), 59.94, 2),
        (hz!(30), 119.88, 4),
    ] {
        let gaps = gaps(cap, display);
        assert!(
            gaps.len() > 1790 && gaps.iter().all(|&it| it == each),
            "{cap} at {display}"
        );
    }
}

#[test]
fn on_any_other_beat_it_holds_its_rate() {
    for display in [62.0, 75.0, 100.0, 144.0, 165.0, 1000.0] {
        let frames = gaps(hz!(60), display).len();
        assert!(frames.abs_diff(3600) <= 9, "{frames} at {display}");
    }
}

#[test]
fn a_host_that_waits_for_the_deadline_gets_the_exact_rate() {
    let clock = ManualClock::new(hz!(1_000_000));
    let mut game = GameLoop::new(&clock, hz!(60)).with_frame_cap(hz!(60));
    for _ in 0..600 {
        clock.advance(game.until_next_frame() + Span::from_micros(900));
        assert!(game.poll().is_some());
    }
    assert_eq!(clock.ticks().unwrap() / 1000, 10_000);
}

#[test]
fn a_new_cap_counts_from_the_latest_tick() {
    let clock = ManualClock::new(hz!(1000));
    let mut game = GameLoop::new(&clock, hz!(60)).with_frame_cap(hz!(50));
    clock.advance(Span::from_millis(15));
    assert_eq!(game.until_next_frame(), Span::from_millis(5));
    game.set_frame_cap(Some(hz!(40)));
    assert_eq!(game.until_next_frame(), Span::from_millis(10));
}

/// Counts microseconds. Sleeps end 1.2 to 2.3 ms late, and one in 480 ends 7 to 12 ms late.
struct Sleeper<R> {
    now: Cell<u64>,
    readings: Cell<u64>,
    roll: std::cell::RefCell<R>,
}

const MICROS_A_READING: u64 = 50;

impl<R: FnMut() -> f64> Clock for Sleeper<R> {
    fn start(&self) -> Option<Rate> {
        Some(hz!(1_000_000))
    }

    fn ticks(&self) -> Option<u64> {
        self.readings.update(|it| it + 1);
        self.now.update(|it| it + MICROS_A_READING);
        Some(self.now.get())
    }

    fn sleep(&self, span: Span) {
        let roll = &mut *self.roll.borrow_mut();
        let (least, range) = if roll() < 1.0 / 480.0 {
            (7e3, 5e3)
        } else {
            (1.2e3, 1.1e3)
        };
        let late = (least + range * roll()) as u64;
        self.now.update(|it| it + span.as_micros() + late);
    }
}

impl<R: FnMut() -> f64> TickSource for Sleeper<R> {}

#[test]
fn it_goes_on_sleeping_after_a_rare_late_sleep() {
    let (now, readings, roll) = (Cell::new(0), Cell::new(0), rolls(1).into());
    let clock = Sleeper {
        now,
        readings,
        roll,
    };
    let mut limiter = Limiter::new(&clock, hz!(60));
    for minute in 0..20 {
        for _ in 0..3600 {
            clock.now.update(|it| it + 5000);
            limiter.wait();
        }
        let spun = clock.readings.take() * MICROS_A_READING / 3600;
        assert!(spun < 2000, "{spun} µs in each frame of minute {minute}");
    }
}
