//! A counter whose rate changes, as when a processor slows down to save power.

use std::cell::Cell;

use dusk_time::replay::{Player, Recorder};
use dusk_time::{Clock, GameLoop, Rate, TickSource, Time, hz};

#[derive(Default)]
struct Processor {
    megahertz: Cell<u64>,
    cycles: Cell<u64>,
}

impl Clock for Processor {
    fn start(&self) -> Option<Rate> {
        Rate::new(self.megahertz.get() * 1_000_000, 1).ok()
    }

    fn ticks(&self) -> Option<u64> {
        Some(self.cycles.get())
    }
}

impl TickSource for Processor {}

/// Ten seconds at 240 MHz, and ten at 80. Returns the steps of both loops, and the real seconds.
fn run(clock: impl TickSource + Copy, processor: &Processor) -> [u64; 3] {
    processor.megahertz.set(240);
    let (mut game, mut time) = (
        GameLoop::new(clock, hz!(60)),
        Time::dynamic_with(clock).with_step(hz!(60)),
    );
    for megahertz in [240, 80] {
        processor.megahertz.set(megahertz);
        game.resync();
        time.resync();
        for _ in 0..500 {
            processor.cycles.update(|it| it + megahertz * 20_000);
            crate::tick(&mut game);
            time.update_multi(8);
        }
    }
    [
        game.step_count(),
        time.step_count(),
        time.dynamic_time().as_secs(),
    ]
}

#[test]
fn a_resync_takes_it_up_and_a_replay_does_too() {
    let (processor, mut buffer) = (Processor::default(), vec![0; 1 << 14]);
    let recorder = Recorder::new(&processor, &mut buffer);
    assert_eq!(run(&recorder, &processor), [1200, 1200, 20]);
    let player = Player::open(recorder.finish().unwrap()).unwrap();
    assert_eq!(run(&player, &processor), [1200, 1200, 20]);
}
