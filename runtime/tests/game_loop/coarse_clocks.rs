//! Counters whose ticks are as long as a frame, or longer.

use std::cell::Cell;

use dusk_time::{Clock, GameLoop, ManualClock, Rate, Scale, Span, TickSource, hz};

use super::drawn::rolls;
use crate::{ms, nanosecond_clock, tick};

#[test]
fn readings_that_often_repeat_still_give_one_step_in_a_frame() {
    for (tick_nanos, frame_nanos, rate) in [
        (55_555_556, 20_060_000, hz!(50)),
        (100_000_000, 16_666_667, hz!(60)),
        (20_000_000, 16_666_667, hz!(60)),
    ] {
        for start in (0..10).map(|it| it * 9_876_543) {
            let clock = nanosecond_clock();
            let mut game = GameLoop::new(&clock, rate);
            let even = (1..=3000).filter(|frame| {
                let reading = (start + frame * frame_nanos) / tick_nanos * tick_nanos;
                clock.set_ticks(reading);
                let steps = tick(&mut game);
                assert!(game.elapsed().as_nanos().abs_diff(reading) <= tick_nanos);
                steps == 1
            });
            let even = even.count();
            assert!(
                even >= 2910,
                "{even} with ticks of {tick_nanos} ns, from {start}"
            );
        }
    }
}

#[test]
fn a_coarse_counter_loses_no_steps() {
    for hertz in [10, 1] {
        let mut game = GameLoop::new(ManualClock::new(Rate::new(hertz, 1).unwrap()), hz!(120));
        for _ in 0..3600 {
            game.clock().advance(hz!(60).period());
            tick(&mut game);
        }
        assert!(game.step_count().abs_diff(7200) <= 120 / hertz);
        assert_eq!(game.dropped(), Span::ZERO);
    }
}

#[test]
fn a_counter_of_blanks_gives_as_many_steps_as_refreshes() {
    let (mut game, mut roll) = (GameLoop::new(ManualClock::new(hz!(60)), hz!(60)), rolls(1));
    for _ in 0..6000 {
        let refreshes = 1 + u32::from(roll() < 0.05);
        game.clock().advance(hz!(60).period() * refreshes.into());
        assert_eq!(tick(&mut game), refreshes);
    }
}

#[test]
fn a_clock_that_stops_gives_no_step() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(50));
    for frame in 0..200 {
        game.clock()
            .advance(if frame < 100 { ms(20) } else { Span::ZERO });
        assert_eq!(tick(&mut game), u32::from(frame < 100));
    }
}

/// A kernel with a tick of 10 ms, whose sleep counts whole ticks and ends on one. Times are in ns.
#[derive(Default)]
struct Kernel {
    read_cost: u64,
    can_sleep: bool,
    now: Cell<u64>,
    slept: Cell<u64>,
}

const TICK: u64 = 10_000_000;

impl Clock for Kernel {
    fn start(&self) -> Option<Rate> {
        Some(hz!(100))
    }

    fn ticks(&self) -> Option<u64> {
        self.now.update(|it| it + self.read_cost);
        Some(self.now.get() / TICK)
    }

    fn sleep(&self, span: Span) {
        let (now, ticks) = (self.now.get(), span.as_nanos() / TICK);
        if self.can_sleep && ticks != 0 {
            self.now.set((now / TICK + ticks) * TICK);
            self.slept.update(|it| it + self.now.get() - now);
        }
    }
}

impl TickSource for Kernel {}

#[test]
fn a_cap_sleeps_through_a_coarse_tick_and_keeps_its_rate() {
    for (cap, read_cost) in [(60, 1000), (30, 5)] {
        let kernel = Kernel {
            read_cost,
            can_sleep: true,
            ..Kernel::default()
        };
        let mut game = GameLoop::new(&kernel, hz!(60)).with_frame_cap(Rate::new(cap, 1).unwrap());
        (0..3 * cap).for_each(|_| _ = tick(&mut game));
        assert_eq!(kernel.now.get() / TICK, 300);
        assert!(kernel.slept.get() > kernel.now.get() / 100 * 99);
    }
}

#[test]
fn with_no_sleep_a_quick_processor_outwaits_a_coarse_tick() {
    let kernel = Kernel {
        read_cost: 9,
        ..Kernel::default()
    };
    let mut game = GameLoop::new(&kernel, hz!(60)).with_frame_cap(hz!(100));
    kernel.now.set(TICK - 9);
    (0..2).for_each(|_| _ = tick(&mut game));
    assert_eq!(kernel.now.get() / TICK, 2);
}

#[test]
fn waiting_for_the_next_step_gives_one_in_each_frame_at_any_speed() {
    for counter in [hz!(1000), hz!(140), hz!(33_513_982)] {
        for parts in [1, 2, 7, 40] {
            let (mut game, mut roll) =
                (GameLoop::new(ManualClock::new(counter), hz!(35)), rolls(2));
            game.set_scale(Scale::new(1, parts).unwrap());
            for _ in 0..350 {
                game.clock()
                    .advance(Span::from_micros((roll() * 9000.0) as u64));
                let wait = game.until_next_step().unwrap();
                game.clock()
                    .sleep(wait + Span::from_micros((roll() * 2000.0) as u64));
                assert_eq!(tick(&mut game), 1);
            }
            assert_eq!(
                (game.real_now().as_secs(), game.dropped()),
                (10 * u64::from(parts), Span::ZERO)
            );
            game.set_paused(true);
            assert_eq!(game.until_next_step(), None);
        }
    }
}
