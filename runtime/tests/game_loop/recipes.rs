//! The short recipes of docs/game-loop.md.

use std::collections::VecDeque;

use dusk_time::{GameLoop, Rate, Timer, hz};

use crate::{ms, nanosecond_clock};

#[test]
fn each_press_is_seen_once() {
    for (frames, steps) in [(120, hz!(30)), (30, hz!(60))] {
        let mut game = GameLoop::new(nanosecond_clock(), steps);
        let (mut presses, mut seen) = (VecDeque::new(), 0);
        for frame in 0..110 {
            game.clock().advance(Rate::new(frames, 1).unwrap().period());
            if frame < 100 {
                presses.push_back(game.real_now());
            }
            game.tick();
            while let Some(step) = game.next_step() {
                while presses.front().is_some_and(|&at| at <= step.real_time) {
                    presses.pop_front();
                    seen += 1;
                }
            }
        }
        assert_eq!(seen, 100);
    }
}

#[test]
fn a_change_of_rate_draws_nothing_earlier() {
    let blend = |previous: f32, current: f32, alpha: f32| previous + (current - previous) * alpha;
    let mut game = GameLoop::new(nanosecond_clock(), hz!(50));
    let alpha = game.advance(ms(38)).alpha;
    let current = game.next_step().unwrap().time.as_millis() as f32;
    let previous = blend(0.0, current, alpha);
    assert_eq!(previous.round(), 18.0);

    game.set_step_rate(hz!(10));
    assert!(blend(previous, current, game.advance(ms(1)).alpha) >= previous);
}

#[test]
fn timers_that_follow_one_another_lose_nothing() {
    let (mut timer, mut ended) = (Timer::repeating(ms(110)).unwrap(), 0);
    let last = (1..).find(|_| {
        if timer.advance(hz!(60).period()) > 0 {
            ended += 1;
            timer.set_length(ms(110)).unwrap();
        }
        ended == 100
    });
    assert_eq!(last, Some(660));
}

#[test]
fn a_tween_has_a_new_value_in_each_frame() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    let (mut tween, mut previous) = (Timer::once(ms(2000)), 0.0);
    let drawn = [0; 147].map(|_| {
        let frame = game.advance(hz!(144).period());
        while let Some(step) = game.next_step() {
            previous = tween.progress();
            tween.advance(step.length);
        }
        previous + (tween.progress() - previous) * frame.alpha
    });
    assert!(drawn[2..].is_sorted_by(|a, b| a < b));
}
