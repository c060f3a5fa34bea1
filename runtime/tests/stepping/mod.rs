//! Steppers, schedules and substeps.

use std::cell::RefCell;

use dusk_time::{
    Driver, Flow, Frame, Game, Listener, ManualClock, RealClock, Scale, Schedule, Span, Stepper,
    Task, Ticks, Timeline, hz, substeps,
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

struct Log<'a>(&'a RefCell<Vec<String>>, &'a ManualClock, Vec<Flow>);

impl Log<'_> {
    fn note(&self, text: impl ToString) {
        self.0.borrow_mut().push(text.to_string());
    }
}

impl Game for Log<'_> {
    fn pump(&mut self) -> Flow {
        self.note("pump");
        self.1.advance(ms(50));
        self.2.remove(0)
    }

    fn game_time(&mut self, real: Ticks) -> Ticks {
        real / 2
    }

    fn step(&mut self, step: Ticks) {
        self.note(format!("step {:?}", step.span()));
    }

    fn render(&mut self, frame: &Frame) {
        self.note(format!("render {}", frame.alpha));
    }

    fn present(&mut self) {
        self.note("present");
    }
}

impl Listener for Log<'_> {
    fn frame_started(&mut self, frame: &Frame) {
        self.note(format!(
            "started {} after {:?}",
            frame.number,
            frame.real.span()
        ));
    }

    fn frame_ended(&mut self, _: &Frame) {
        self.note("ended");
    }
}

#[test]
fn the_driver_runs_a_frame_in_order() {
    let (log, clock) = (RefCell::default(), ManualClock::new(hz!(1000)));
    let mut game = Log(&log, &clock, vec![Flow::Continue, Flow::Resync, Flow::Quit]);
    let mut listener = Log(&log, &clock, Vec::new());
    Driver::new(&clock, Stepper::new(hz!(100))).run(&mut game, &mut [&mut listener]);
    assert_eq!(
        log.into_inner().join(", "),
        "pump, started 0 after 50ms, step 10ms, step 10ms, render 0.5, ended, present, \
         pump, started 1 after 0ns, render 0.5, ended, present, pump"
    );
}
