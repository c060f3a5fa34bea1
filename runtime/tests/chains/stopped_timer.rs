//! A hardware timer that other code stops.

use std::cell::Cell;

use dusk_time::replay::{Player, Recorder};
use dusk_time::{Clock, Rate, RealClock, Span, TickSource, Time, hz};

/// Counts microseconds while it is on, and starts again from 0.
#[derive(Default)]
struct Hardware {
    count: Cell<u64>,
    on: Cell<bool>,
    locked: Cell<bool>,
}

impl Hardware {
    fn pass_a_frame(&self) {
        self.count
            .set(self.count.get() + 20_000 * u64::from(self.on.get()));
    }
}

impl Clock for Hardware {
    fn start(&self) -> Option<Rate> {
        if !self.locked.get() && !self.on.replace(true) {
            self.count.set(0);
        }
        Some(hz!(1_000_000))
    }

    fn bits(&self) -> u32 {
        32
    }

    fn ticks(&self) -> Option<u64> {
        Some(self.count.get())
    }

    fn has_stopped(&self) -> bool {
        !self.on.get()
    }
}

impl TickSource for Hardware {}

/// The steps of each frame, and whether the clock had failed. The timer stops after the second.
fn game(clock: impl TickSource, hardware: &Hardware) -> [(u32, bool); 6] {
    let mut time = Time::dynamic_with(clock).with_step(hz!(50));
    std::array::from_fn(|frame| {
        if frame == 2 {
            hardware.on.set(false);
        }
        hardware.pass_a_frame();
        (time.update_multi(8), time.clock_failed())
    })
}

#[test]
fn it_is_started_again_and_replays_so() {
    let (hardware, mut buffer) = (Hardware::default(), [0; 128]);
    let recorder = Recorder::new(&hardware, &mut buffer);
    let (running, stopped) = ((1, false), (0, true));
    let expected = [running, running, stopped, stopped, running, running];
    assert_eq!(game(&recorder, &hardware), expected);

    let player = Player::open(recorder.finish().unwrap()).unwrap();
    assert_eq!(game(&player, &Hardware::default()), expected);
    assert_eq!(player.finish(), Ok(()));
}

#[test]
fn it_has_failed_for_as_long_as_it_will_not_start() {
    let hardware = Hardware::default();
    let mut real = RealClock::new(&hardware);
    hardware.on.set(false);
    hardware.locked.set(true);
    for _ in 0..100 {
        hardware.pass_a_frame();
        assert_eq!((real.tick().span(), real.failed()), (Span::ZERO, true));
    }
}

#[test]
fn its_other_users_see_no_jump_when_it_starts_from_0() {
    let hardware = Hardware::default();
    let mut users = [RealClock::new(&hardware), RealClock::new(&hardware)];
    for frame in 0..200 {
        if frame == 100 {
            hardware.on.set(false);
        }
        hardware.pass_a_frame();
        for user in &mut users {
            assert!(user.tick().span() <= Span::from_millis(20));
        }
    }
    for user in users {
        assert!(!user.failed() && user.elapsed() >= Span::from_millis(195 * 20));
    }
}
