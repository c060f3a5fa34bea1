use dusk_time::{ManualClock, Span, Time, hz};

use crate::ms;

#[test]
fn a_day_of_fixed_steps_is_exactly_a_day() {
    let mut time = Time::fixed_with(ManualClock::new(hz!(1)));
    for _ in 0..5_400_000 {
        time.update();
    }
    assert_eq!(
        (time.delta(), time.time()),
        (ms(16), Span::from_secs(86_400))
    );
}

#[test]
fn in_fixed_mode_the_dynamic_getters_mirror_the_fixed_ones() {
    let clock = ManualClock::new(hz!(1000));
    let mut time = Time::fixed_with(&clock);
    clock.advance(Span::from_secs(9));
    time.update();
    assert_eq!(time.update_multi(8), 1);
    assert!(!time.dynamic_update() && !time.clock_failed());
    assert_eq!(time.dynamic_delta(), ms(16));
    assert_eq!(
        [time.time(), time.dynamic_time(), time.last_non_dynamic()],
        [ms(32); 3]
    );
}

#[test]
fn the_remainder_carries_over_between_steps() {
    let clock = ManualClock::new(hz!(1000));
    let mut time = Time::dynamic_with(&clock);
    let seen = [(); 5].map(|()| {
        clock.advance(ms(10));
        time.update();
        assert_eq!((time.delta(), time.dynamic_delta()), (ms(16), ms(10)));
        (
            time.dynamic_update(),
            time.time().as_millis(),
            time.last_non_dynamic().as_millis(),
        )
    });
    let expected = [
        (true, 0, 0),
        (false, 16, 20),
        (true, 16, 20),
        (false, 32, 40),
        (false, 48, 50),
    ];
    assert_eq!(seen, expected);
    assert_eq!((time.dynamic_time(), time.alpha()), (ms(50), 0.125));
}

#[test]
fn a_stall_leaves_one_step_owed_and_no_more() {
    let clock = ManualClock::new(hz!(1000));
    let mut time = Time::dynamic_with(&clock);
    let stepped = [10_015, 1, 1, 13, 1].map(|millis| {
        clock.advance(ms(millis));
        time.update();
        !time.dynamic_update()
    });
    assert_eq!(stepped, [true, true, false, false, true]);
    assert_eq!(time.dynamic_time(), ms(10_031));
}

#[test]
fn frames_longer_than_the_step_run_slow_unless_the_step_matches() {
    let clock = ManualClock::new(hz!(60_000));
    let mut default = Time::dynamic_with(&clock);
    let mut matched = Time::dynamic_with(&clock).with_step(hz!(60000 / 1001));
    let mut multi = Time::dynamic_with(&clock).with_step(hz!(60));
    let mut steps = 0;
    for _ in 0..60_000 {
        clock.advance(hz!(60000 / 1001).period());
        default.update();
        matched.update();
        steps += multi.update_multi(8);
    }
    assert_eq!(
        (default.time().as_secs(), matched.time().as_secs()),
        (960, 1001)
    );
    assert_eq!(steps, 60_060);
}

#[test]
fn changing_the_step_keeps_the_time_and_fires_no_burst() {
    let clock = ManualClock::new(hz!(1000));
    let mut time = Time::dynamic_with(&clock).with_step(hz!(1));
    clock.advance(ms(1995));
    time.update();
    time.set_step(hz!(100));
    assert_eq!((time.time(), time.alpha()), (ms(1000), 0.5));
    clock.advance(ms(5));
    assert_eq!(time.update_multi(100), 1);
    assert_eq!(time.time(), ms(1010));
}

#[test]
fn multi_stepping_stops_at_its_cap_and_owes_nothing() {
    let clock = ManualClock::new(hz!(1000));
    let mut time = Time::dynamic_with(&clock);
    clock.advance(Span::from_secs(4));
    assert_eq!([time.update_multi(8), time.update_multi(8)], [8, 0]);
}
