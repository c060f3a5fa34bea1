//! The recipes in docs/saves.md for a game that has changed since it was saved.

use dusk_time::game_loop::GameTime;
use dusk_time::save::{Error, Save};
use dusk_time::stepping::{Schedule, Stepper, Task};
use dusk_time::{GameLoop, ManualClock, Span, hz};

#[test]
fn a_schedule_gains_a_task_and_the_old_one_keeps_its_phase() {
    let task = |id: u32| Task::stepped(id, Stepper::new(hz!(2)));
    let (mut old, mut memory) = (Schedule::new([task(1)]), [0; 256]);
    old.advance(Span::from_millis(400), |_, _| {});
    old.save(&mut memory).unwrap();
    assert_eq!(Schedule::<u32, 2>::load(&memory), Err(Error::OtherSize));

    let old = Schedule::<u32, 1>::load(&memory).unwrap();
    let (mut schedule, mut ran) = (Schedule::new([task(2), task(1)]), Vec::new());
    *schedule.stepper_mut(1).unwrap() = old.stepper(1).unwrap().clone();
    schedule.advance(Span::from_millis(600), |id, _| ran.push(id));
    assert_eq!(ran, [1, 2, 1]);
}

#[test]
fn a_save_at_30_hz_goes_on_at_60() {
    let clock = ManualClock::new(hz!(1000));
    let play_a_second = |game: &mut GameLoop<_>| {
        let mut last = None;
        for _ in 0..10 {
            game.advance(Span::from_millis(100));
            while let Some(step) = game.next_step() {
                last = Some((step.number, step.time));
            }
        }
        last
    };
    let (mut old, mut memory) = (GameLoop::new(&clock, hz!(30)), [0; GameTime::BYTES]);
    assert_eq!(play_a_second(&mut old), Some((30, Span::from_secs(1))));
    old.game_time().save(&mut memory).unwrap();

    let mut game = GameLoop::new(&clock, hz!(60));
    game.restore(GameTime::load(&memory).unwrap());
    game.set_step_rate(hz!(60));
    assert_eq!(play_a_second(&mut game), Some((90, Span::from_secs(2))));
}
