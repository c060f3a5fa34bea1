//! Steppers, schedules and substeps.

use dusk_time::save::Save;
use dusk_time::{
    ManualClock, RealClock, Scale, Schedule, Span, Stepper, Task, Timeline, hz, substeps,
};

use crate::ms;

#[test]
fn ntsc_frames_give_the_exact_number_of_60_hz_steps() {
    let clock = ManualClock::new(hz!(40_500_000));
    let (mut real, mut stepper) = (RealClock::new(&clock), Stepper::new(hz!(60)));
    let frame = |_| {
        clock.advance(hz!(60000 / 1001).period());
        stepper.advance(real.tick())
    };
    assert_eq!((0..60_000).map(frame).sum::<u32>(), 60_060);
}

#[test]
fn an_hour_is_216_000_steps() {
    let clock = ManualClock::new(hz!(1_000_000_000));
    let (mut real, mut stepper) = (RealClock::new(&clock), Stepper::new(hz!(60)));
    let frame = |_| {
        clock.advance(ms(10));
        stepper.advance(real.tick())
    };
    assert_eq!((0..360_000).map(frame).sum::<u32>(), 216_000);
    assert_eq!(stepper.time(), Span::from_secs(3600));
}

#[test]
fn slow_steps_do_not_spiral() {
    let clock = ManualClock::new(hz!(1000));
    let (mut real, mut stepper) = (RealClock::new(&clock), Stepper::new(hz!(100)));
    clock.advance(ms(10));
    let steps = [(); 6].map(|()| {
        let steps = stepper.advance(real.tick());
        clock.advance(ms(20) * steps.into());
        steps
    });
    assert_eq!(steps, [1, 2, 4, 8, 8, 8]);
    assert_eq!(stepper.dropped(), ms(160));
}

#[test]
fn a_change_of_rate_and_scale_gives_no_burst() {
    let (mut game, mut stepper) = (Timeline::new(), Stepper::new(hz!(2)));
    assert_eq!(stepper.advance(game.advance(ms(499))), 0);
    stepper.set_rate(hz!(250));
    game.set_scale(Scale::new(1, 3).unwrap());
    assert_eq!((stepper.alpha(), stepper.dropped()), (0.75, ms(496)));
    assert_eq!(stepper.advance(game.advance(ms(3))), 1);
    assert_eq!(stepper.alpha(), 0.0);
}

#[test]
fn alpha_stays_under_one_a_nanosecond_before_a_step() {
    let mut stepper = Stepper::new(hz!(1));
    assert_eq!(stepper.advance(Span::from_nanos(999_999_999)), 0);
    assert!(stepper.alpha() < 1.0);
}

#[test]
fn substeps_are_equal_short_enough_and_add_up() {
    let parts: Vec<_> = substeps(hz!(30).period(), hz!(100)).collect();
    assert_eq!(parts, [hz!(120).period(); 4]);
    assert_eq!(substeps(hz!(30).period(), hz!(120)).len(), 4);
    assert_eq!(substeps(Span::ZERO, hz!(120)).len(), 0);
}

#[test]
fn a_schedule_services_each_task_at_its_rate_and_phase() {
    let mut schedule = Schedule::new([
        Task::every_frame(0),
        Task::stepped(1, Stepper::new(hz!(120))),
        Task::stepped(2, Stepper::new(hz!(2))),
        Task::stepped(3, Stepper::new(hz!(2)).with_phase(ms(250))),
    ]);
    let mut frames_of = [const { Vec::new() }; 4];
    for frame in 1..=60 {
        schedule.advance(hz!(60).period(), |task: usize, delta| {
            assert_eq!(delta, [hz!(60), hz!(120), hz!(2), hz!(2)][task].period());
            frames_of[task].push(frame);
        });
    }
    assert_eq!((frames_of[0].len(), frames_of[1].len()), (60, 120));
    assert_eq!(frames_of[2..], [[30, 60], [15, 45]]);

    schedule.stepper_mut(2).unwrap().set_rate(hz!(4));
    assert_eq!(schedule.stepper(2).map(Stepper::rate), Some(hz!(4)));
    assert!(schedule.stepper(0).is_none());
}

#[test]
fn the_default_cap_holds_a_fifteenth_of_a_second_at_any_rate() {
    let mut changed = Stepper::new(hz!(60));
    changed.set_rate(hz!(1000));
    for mut stepper in [Stepper::new(hz!(1000)), changed] {
        let steps = (0..60).map(|_| stepper.advance(hz!(60).period()));
        assert_eq!(steps.sum::<u32>(), 1000);
        assert_eq!(stepper.advance(ms(1000)), 67);
    }
    assert_eq!(Stepper::new(hz!(120)).advance(ms(1000)), 8);
}

#[test]
fn a_cap_that_was_set_stays_through_a_save_and_a_new_rate() {
    for (rate, cap) in [(hz!(60), 8), (hz!(60), 3), (hz!(1000), 8)] {
        let (stepper, mut bytes) = (Stepper::new(rate).with_max_steps(cap), [0; Stepper::BYTES]);
        stepper.save(&mut bytes).unwrap();
        let mut loaded = Stepper::load(&bytes).unwrap();
        assert_eq!(loaded, stepper);
        loaded.set_rate(hz!(2000));
        assert_eq!(loaded.advance(ms(1000)), cap);
    }
}
