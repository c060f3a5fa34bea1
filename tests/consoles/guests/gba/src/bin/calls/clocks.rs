use core::cell::Cell;
use core::hint::black_box;

use dusk_time::replay::{Player, Recorder};
use dusk_time::{Clock, Epoch, ManualClock, Rate, RealClock, TickSource, Time, hz};
use gba_guest::game::Platform;

use crate::Scene;

/// Moves by a frame at each reading, and costs about what reading the timers does.
#[derive(Clone)]
pub struct Counter<'a>(&'a Scene, Cell<u64>, u64);

impl<'a> Counter<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self(scene, Cell::new(0), scene.frame / scene.counter.period())
    }

    pub fn pass_the_age(&self) {
        let ticks = self.0.age.as_secs() * self.0.counter.numerator();
        self.1.set(self.1.get() + ticks);
    }
}

impl Clock for Counter<'_> {
    fn start(&self) -> Option<Rate> {
        Some(self.0.counter)
    }

    fn ticks(&self) -> Option<u64> {
        self.1.set(self.1.get() + self.2);
        Some(self.1.get())
    }
}

impl TickSource for Counter<'_> {}

pub fn measure(s: &Scene) {
    let counter = Counter::new(s);
    let mut real = RealClock::new(&counter);
    let mut time = Time::dynamic_with(&counter).with_step(s.step);
    counter.pass_the_age();
    real.tick();
    time.update_multi(u32::MAX);
    let fresh = Time::dynamic_with(&counter);
    measure! { s;
        "RealClock::new": RealClock::new(Platform);
        "RealClock::resync": real.resync();
        "RealClock::tick": real.tick();
        "RealClock::elapsed": real.elapsed();
        "RealClock::failed": real.failed();
        "RealClock::clock": real.clock();
        "Time::fixed": Time::<Platform>::fixed();
        "Time::dynamic": Time::<Platform>::dynamic();
        "Time::fixed_with": Time::fixed_with(&counter);
        "Time::dynamic_with": Time::dynamic_with(&counter);
        "Time::with_step": fresh.clone().with_step(s.step);
        "Time::resync": time.resync();
        "Time::update": time.update();
        "Time::update_multi": time.update_multi(8);
        "Time::step_rate": time.step_rate();
        "Time::step": time.step();
        "Time::step_count": time.step_count();
        "Time::delta": time.delta();
        "Time::time": time.time();
        "Time::stepped": time.stepped();
        "Time::dynamic_update": time.dynamic_update();
        "Time::dynamic_delta": time.dynamic_delta();
        "Time::frame": time.frame();
        "Time::dynamic_time": time.dynamic_time();
        "Time::last_non_dynamic": time.last_non_dynamic();
        "Time::alpha": time.alpha();
        "Time::alpha_q16": time.alpha_q16();
        "Time::clock_failed": time.clock_failed();
        "Time::clock": time.clock();
        "Time::set_step": time.set_step(black_box(hz!(240)));
    }
    stand_ins(s);
}

fn stand_ins(s: &Scene) {
    let manual = ManualClock::new(s.counter);
    let date = Epoch::from_unix(1_700_000_000, 0).expect("it is in range");
    let (mut buffer, mut spare) = ([0; 32], [0; 32]);
    let mut recorder = Some(Recorder::new(Counter::new(s), &mut buffer));
    let mut recording: &[u8] = &[];
    measure! { s;
        "ManualClock::new": ManualClock::new(s.counter);
        "ManualClock::with_bits": manual.clone().with_bits(black_box(24));
        "ManualClock::with_read_cost": manual.clone().with_read_cost(s.length);
        "ManualClock::set_ticks": manual.set_ticks(black_box(5));
        "ManualClock::set_date": manual.set_date(date);
        "ManualClock::set_failing": manual.set_failing(black_box(false));
        "ManualClock::advance": manual.advance(s.frame);
        "ManualClock::now": manual.now();
        "Recorder::new": Recorder::new(Platform, &mut spare).is_full();
        "Recorder::ticks": recorder.as_ref().map(Clock::ticks);
        "Recorder::is_full": recorder.as_ref().map(Recorder::is_full);
        "Recorder::finish": recorder.take().map(|it| it.finish().map(|bytes| recording = bytes));
    }
    let player = Player::open(recording).expect("it was just recorded");
    measure! { s;
        "Player::open": Player::open(recording);
        "Player::ticks": player.ticks();
        "Player::is_finished": player.is_finished();
        "Player::finish": player.finish();
    }
}
