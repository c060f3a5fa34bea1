use dusk_time::save::Save;
use dusk_time::{Span, Timer, hz};

use crate::ms;

const SECOND: Span = Span::from_secs(1);

#[test]
fn an_expired_one_shot_is_ready_until_it_is_reset() {
    let mut dash = const { Timer::after(Span::from_secs(2)).expired() };
    assert!(dash.is_finished());
    assert_eq!((dash.remaining(), dash.advance(SECOND)), (Span::ZERO, 0));
    dash.reset();
    assert_eq!([(); 3].map(|()| dash.advance(SECOND)), [0, 1, 0]);
}

#[test]
fn an_expired_repeater_fires_at_once_and_then_in_each_period() {
    let mut spawner = const { Timer::every(hz!(1 / 3)).expired() };
    assert_eq!(
        [(); 6].map(|()| spawner.advance(SECOND)),
        [1, 0, 1, 0, 0, 1]
    );
}

#[test]
fn a_timer_that_expires_midway_can_be_saved() {
    for mut timer in [Timer::once(SECOND * 3), Timer::every(hz!(1 / 3))] {
        timer.advance(SECOND);
        let (timer, mut memory) = (timer.expired(), [0; Timer::BYTES]);
        timer.save(&mut memory).unwrap();
        assert_eq!(Timer::load(&memory), Ok(timer));
    }
}

/// The steps of 20 ms, from 1, on which it fires. The trigger is held on each `#`.
fn shots(mut gun: Timer, trigger: &str) -> Vec<usize> {
    let steps = (1..).zip(trigger.chars());
    let fired = steps.filter(|&(_, it)| gun.repeat_while(ms(20), it == '#') == 1);
    fired.map(|(step, _)| step).collect()
}

#[test]
fn a_held_trigger_fires_at_its_own_rate_whatever_the_steps() {
    for (millis, hertz) in [(110, 30), (100, 64), (100, 60), (7, 30)] {
        let mut gun = Timer::after(ms(millis)).expired();
        let step = dusk_time::Rate::new(hertz, 1).unwrap().period();
        let shots: u64 = (0..60 * hertz).map(|_| gun.repeat_while(step, true)).sum();
        // The first is at the end of the first step.
        assert_eq!(shots, 1 + (60 * hertz - 1) * 1000 / (hertz * millis));
    }
}

#[test]
fn a_released_trigger_runs_down_and_saves_up_no_shots() {
    for gun in [Timer::after(ms(100)), Timer::every(hz!(10))] {
        let ready = || gun.clone().expired();
        assert_eq!(shots(ready(), "############"), [1, 6, 11]);
        assert_eq!(shots(ready(), "#.#.#.#.#.#.#"), [1, 7, 13]);
        assert_eq!(shots(ready(), "#............######"), [1, 14, 19]);
        assert_eq!(shots(gun.clone(), "..########"), [5, 10]);
    }
}

#[test]
fn a_paused_trigger_never_fires_and_one_of_no_length_always_does() {
    let mut gun = Timer::after(ms(100)).expired();
    gun.set_paused(true);
    assert_eq!(shots(gun, "#######"), [0; 0]);
    assert_eq!(shots(Timer::after(Span::ZERO), "##.#"), [1, 2, 4]);
}
