use dusk_time::save::Save;
use dusk_time::{EventQueue, GameLoop, GameTime, Stepper, Timer};

use crate::Scene;
use crate::clocks::Counter;

pub fn measure(s: &Scene) {
    let mut game = GameLoop::new(Counter::new(s), s.step);
    game.tick();
    let (timer, stepper) = (Timer::once(s.length), game.game_time().stepper());
    let (mut queue, mut memory) = (EventQueue::<u32, 8>::new(), [0; 256]);
    while queue.post_in(s.length, 1).is_ok() {}
    measure! { s;
        "Timer::save": timer.save(&mut memory).is_ok();
        "Timer::load": Timer::load(&memory);
        "Stepper::save": stepper.save(&mut memory).is_ok();
        "Stepper::load": Stepper::load(&memory);
        "GameTime::save": game.game_time().save(&mut memory).is_ok();
        "GameTime::load": GameTime::load(&memory);
        "EventQueue::save": queue.save(&mut memory).is_ok();
        "EventQueue::load": EventQueue::<u32, 8>::load(&memory);
        "EventQueue::iter": queue.iter().last();
    }
}
