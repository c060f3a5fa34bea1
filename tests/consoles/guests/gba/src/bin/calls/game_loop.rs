use core::hint::black_box;

use dusk_time::{GameLoop, hz};
use gba_guest::game::Platform;

use crate::Scene;
use crate::clocks::Counter;

pub fn measure(s: &Scene) {
    let mut game = GameLoop::new(Counter::new(s), s.step);
    let mut unpaced = GameLoop::unpaced(Counter::new(s), s.step);
    for _ in 0..100 {
        game.tick();
        game.take_steps();
    }
    let saved = game.game_time().clone();
    measure! { s;
        "GameLoop::new": GameLoop::new(Counter::new(s), s.step);
        "GameLoop::unpaced": GameLoop::unpaced(Counter::new(s), s.step);
        "GameLoop::with_frame_cap": GameLoop::new(Platform, s.step).with_frame_cap(s.step);
        "GameLoop::with_longest_frame": GameLoop::new(Platform, s.step).with_longest_frame(s.length);
        "GameLoop::tick": (game.tick(), game.take_steps());
        "GameLoop::tick(unpaced)": (unpaced.tick(), unpaced.take_steps());
        "GameLoop::refresh_rate": game.refresh_rate();
        "GameLoop::step": game.step();
        "GameLoop::step_count": game.step_count();
        "GameLoop::alpha_q16": game.alpha_q16();
        "GameLoop::elapsed": game.elapsed();
        "GameLoop::set_scale": game.set_scale(s.scale);
        "GameLoop::scale": game.scale();
        "GameLoop::set_paused": game.set_paused(black_box(true));
        "GameLoop::is_paused": game.is_paused();
        "GameLoop::single_step": game.single_step();
        "GameLoop::set_step_rate": game.set_step_rate(black_box(hz!(240)));
        "GameLoop::set_frame_cap": game.set_frame_cap(black_box(Some(hz!(30))));
        "GameLoop::until_next_frame": game.until_next_frame();
        "GameLoop::resync": game.resync();
        "GameLoop::dropped": game.dropped();
        "GameLoop::game_time": game.game_time();
        "GameLoop::restore": game.restore(saved.clone());
        "GameLoop::clock_failed": game.clock_failed();
        "GameLoop::clock": game.clock();
        "GameTime::timeline": saved.timeline();
        "GameTime::stepper": saved.stepper();
    }
}
