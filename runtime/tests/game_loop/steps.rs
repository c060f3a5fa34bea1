use dusk_time::game_loop::GameTime;
use dusk_time::save::Save;
use dusk_time::{Clock, EventQueue, GameLoop, ManualClock, Rate, Scale, Span, Ticks, hz};

use crate::{advance, ms, nanosecond_clock, numbers, steps, tick};

#[test]
fn a_fuse_of_500_ms_takes_30_steps_on_any_display() {
    for display in [24, 30, 50, 60, 75, 144, 165] {
        let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
        let (mut events, mut fuses) = (EventQueue::<u64, 40>::new(), Vec::new());
        for _ in 0..3 * display {
            game.clock()
                .advance(Rate::new(display, 1).unwrap().period());
            game.tick();
            while let Some(step) = game.next_step() {
                while let Some(lit) = events.pop_due(step.time) {
                    fuses.push(step.number - lit);
                }
                events.post_in(ms(500), step.number).unwrap();
            }
        }
        assert!(
            fuses.len() > 140 && fuses.iter().all(|&it| it == 30),
            "{display} Hz"
        );
    }
}

#[test]
fn a_pause_between_two_steps_holds_the_rest_even_through_a_save() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(100));
    game.advance(ms(43));
    game.next_step().unwrap();
    game.set_paused(true);
    assert_eq!((game.next_step(), game.step_count()), (None, 1));
    assert_eq!((advance(&mut game, ms(43)), game.next_step()), (0, None));
    game.single_step();
    game.advance(ms(43));
    assert_eq!(numbers(&mut game), [2]);

    let mut bytes = [0; GameTime::BYTES];
    game.game_time().save(&mut bytes).unwrap();
    let mut loaded = GameLoop::new(nanosecond_clock(), hz!(100));
    loaded.restore(GameTime::load(&bytes).unwrap());
    assert_eq!(
        (loaded.game_time(), loaded.step_count()),
        (game.game_time(), 2)
    );
    for mut game in [game, loaded] {
        game.set_paused(false);
        game.advance(ms(7));
        assert_eq!(numbers(&mut game), [3, 4, 5, 6]);
    }
}

#[test]
fn untaken_steps_come_later_but_only_the_longest_frames_worth() {
    let mut game = GameLoop::unpaced(nanosecond_clock(), hz!(100));
    game.advance(ms(30));
    game.next_step().unwrap();
    game.advance(ms(10));
    assert_eq!(numbers(&mut game), [2, 3, 4]);
    (0..100).for_each(|_| _ = game.advance(ms(10)));
    assert_eq!(numbers(&mut game), Vec::from_iter(5..30));
    assert_eq!(game.dropped(), ms(750));
}

#[test]
fn a_step_knows_when_it_fell_due() {
    let mut game = GameLoop::unpaced(nanosecond_clock(), hz!(100));
    game.set_scale(Scale::new(1, 2).unwrap());
    game.clock().advance(ms(9));
    assert_eq!(game.real_now(), ms(9));
    game.clock().advance(ms(56));
    assert_eq!(game.tick().real, ms(65).into());
    let times = steps(&mut game)
        .into_iter()
        .map(|it| (it.time, it.real_time));
    assert!(times.eq([1, 2, 3].map(|it| (ms(10 * it), ms(20 * it)))));

    game.clock().set_failing(true);
    game.advance(ms(20));
    assert_eq!(
        (steps(&mut game)[0].real_time, game.real_now()),
        (ms(80), ms(85))
    );
    assert!(!game.clock_failed(), "the clock was read");
}

#[test]
fn changes_before_the_first_step_leave_no_gap() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(100));
    game.advance(ms(25));
    let mut joined = game.clone();
    game.set_step_rate(hz!(50));
    assert!(
        steps(&mut game)
            .iter()
            .map(|it| (it.number, it.time))
            .eq([(1, ms(20))])
    );
    joined.set_step_count(1000);
    joined.advance(ms(15));
    assert_eq!(numbers(&mut joined), [1001, 1002]);
}

#[test]
fn a_cap_that_equals_the_steps_gives_one_in_each_tick() {
    let clock = ManualClock::new(hz!(1_000_000)).with_read_cost(Span::from_micros(1));
    let mut game = GameLoop::unpaced(&clock, hz!(128)).with_frame_cap(hz!(128));
    assert!((0..500).all(|_| tick(&mut game) == 1));
}

#[test]
fn polling_never_waits() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60)).with_frame_cap(hz!(10));
    let frames = (1..=300).filter(|_| {
        game.clock().advance(ms(1));
        game.poll().is_some() && game.take_steps() == 6
    });
    assert_eq!(Vec::from_iter(frames), [100, 200, 300]);
    assert_eq!(
        (game.clock().ticks(), game.step_count()),
        (Some(300_000_000), 18)
    );
}

#[test]
fn a_scale_out_of_reach_slows_the_game_until_the_load_goes() {
    for scale in [20, 100, 100_000] {
        overload(GameLoop::new(nanosecond_clock(), hz!(60)), scale);
        overload(GameLoop::unpaced(nanosecond_clock(), hz!(60)), scale);
    }

    fn overload<const PACED: bool>(mut game: GameLoop<ManualClock, PACED>, scale: u32) {
        game.set_scale(Scale::new(scale, 1).unwrap());
        let mut last = 0;
        let mut frame = |step_cost: Span| {
            game.clock().advance(ms(16).max(step_cost * last));
            let frame = game.tick();
            last = game.take_steps().into();
            frame
        };
        let frames = [0; 100].map(|_| frame(ms(1)).real.span());
        let slowest = frames[if scale == 20 { 30 } else { 9 }..]
            .iter()
            .max()
            .unwrap();
        assert!(*slowest <= ms(300), "{slowest:?} at {scale}");
        let light = [0; 40].map(|_| frame(Span::ZERO))[39];
        assert_eq!(light.game, light.real * scale.into());
    }
}

#[test]
fn slow_frames_at_normal_speed_keep_the_longest_frame() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    assert!((0..20).all(|_| advance(&mut game, ms(1000)) == 15));
    game.set_longest_frame(ms(100));
    assert_eq!(advance(&mut game, ms(1000)), 6);
}

#[test]
fn steps_stay_near_game_time_after_a_change_of_rate() {
    for (display, rate) in [(59_900, 61), (60_100, 61), (59_900, 240), (60_100, 59)] {
        let mut game = GameLoop::new(nanosecond_clock(), hz!(10));
        for frame in 0..3000 {
            if frame == 2403 {
                game.set_step_rate(Rate::new(rate, 1).unwrap());
            }
            advance(&mut game, Ticks::new(1000, Rate::new(display, 1).unwrap()));
            let stepper = game.game_time().stepper();
            let off = (stepper.time() + stepper.leftover() + stepper.dropped())
                .signed_sub(game.elapsed());
            let steps = off.as_secs_f64().abs() * stepper.rate().as_hz_f64();
            // Steps that were taken early can't be undone, so the frames of a second make up for them.
            let is_repaying = display > 60_000 && (2403..2463).contains(&frame);
            assert!(
                steps <= 0.5001 || is_repaying,
                "{steps} in frame {frame}, at {rate} Hz"
            );
        }
    }
}

#[test]
fn a_resync_forgets_a_late_reading() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    for frame in 1..=300 {
        game.clock()
            .set_ticks(frame * 50_000_000 / 3 + frame / 300 * 11_000_000);
        tick(&mut game);
    }
    game.resync();
    let frame = game.tick();
    assert_eq!((frame.real, game.take_steps()), (Ticks::ZERO, 0));
}

#[test]
fn a_game_that_ticks_in_its_lobby_starts_at_step_1() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    (0..300).for_each(|_| _ = game.advance(hz!(60).period()));
    assert_eq!(game.next_step().unwrap().number, 1);
}

#[test]
fn the_two_calls_take_from_one_count() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    assert_eq!(game.next_step(), None);
    let steps = (0..60).map(|_| advance(&mut game, hz!(60).period()));
    assert_eq!(steps.sum::<u32>(), 60);
}

#[test]
fn play_begins_with_one_step_after_a_wait_with_frames_or_without() {
    for (ticks_while_waiting, frames) in [(true, 250), (false, 250), (false, 3)] {
        let mut game = GameLoop::new(nanosecond_clock(), hz!(50));
        for _ in 0..frames {
            game.clock().advance(ms(20));
            ticks_while_waiting.then(|| game.tick());
        }
        game.set_step_count(0);
        game.clock().advance(ms(20));
        game.tick();
        assert_eq!((numbers(&mut game), game.elapsed()), (vec![1], ms(20)));
    }
}

#[test]
fn a_game_that_takes_no_step_loses_no_game_time() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    let frames = (0..600).map(|_| game.advance(hz!(60).period()).game);
    assert_eq!(
        (frames.sum::<Ticks>().span(), game.elapsed()),
        (ms(10_000), ms(10_000))
    );
}

#[test]
fn the_default_longest_frame_holds_two_steps_and_one_that_is_set_stays() {
    for (longest, steps) in [(None, 100), (Some(ms(250)), 25)] {
        let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
        longest.inspect(|&it| game.set_longest_frame(it));
        game.set_step_rate(hz!(1));
        for _ in 0..100 {
            game.clock().advance(ms(1000));
            tick(&mut game);
        }
        assert_eq!(game.step_count(), steps);
    }
}

#[test]
fn a_tick_after_advance_counts_from_itself() {
    for cap in [None, Some(hz!(30))] {
        let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
        game.set_frame_cap(cap);
        for _ in 0..600 {
            game.clock().advance(hz!(60).period());
            advance(&mut game, hz!(60).period());
        }
        assert_eq!((tick(&mut game), game.real_now()), (0, ms(10_000)));
    }
}

#[test]
fn a_single_step_is_one_at_a_new_rate() {
    for rate in [hz!(30), hz!(240), hz!(13)] {
        let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
        game.set_paused(true);
        game.single_step();
        game.set_step_rate(rate);
        assert_eq!((tick(&mut game), game.elapsed()), (1, rate.period().span()));
    }
}

#[test]
fn a_save_keeps_a_pending_step_while_the_steps_are_ahead() {
    let mut game = GameLoop::unpaced(nanosecond_clock(), hz!(60));
    game.advance(ms(34));
    game.set_step_rate(hz!(20));
    game.take_steps();
    game.set_step_rate(hz!(60));
    game.advance(ms(17));

    let (mut bytes, mut loaded) = (
        [0; GameTime::BYTES],
        GameLoop::unpaced(nanosecond_clock(), hz!(60)),
    );
    game.game_time().save(&mut bytes).unwrap();
    loaded.restore(GameTime::load(&bytes).unwrap());
    assert_eq!(
        (numbers(&mut loaded), numbers(&mut game)),
        (vec![2], vec![2])
    );
}

#[test]
fn a_count_is_held_at_the_steps_of_292_years() {
    let mut game = GameLoop::new(nanosecond_clock(), hz!(60));
    game.set_step_count(u64::MAX);
    game.advance(ms(20));
    let most = (60_u128 << 63) / 1_000_000_000;
    assert_eq!(numbers(&mut game), [most as u64 + 1]);
}
