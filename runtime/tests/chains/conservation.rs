//! What must hold for any frames and any policy.

use dusk_time::{
    EventQueue, Rate, Scale, Schedule, Smoother, Span, SpikeGuard, Stepper, Task, Ticks, Timeline,
    Timer, hz,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::ms;

fn counter() -> impl Strategy<Value = Rate> {
    let known = [
        hz!(1000),
        hz!(32_768),
        hz!(268_111_856),
        hz!(33_513_982 / 64),
        hz!(1_000_000_000),
    ];
    let any = (60..10_000_000_000_u64).prop_map(|hertz| Rate::new(hertz, 1).unwrap());
    prop_oneof![select(known.to_vec()), any]
}

fn step() -> impl Strategy<Value = Rate> {
    select(vec![
        hz!(60),
        hz!(60000 / 1001),
        hz!(125 / 2),
        hz!(144),
        hz!(2),
        hz!(1000 / 7),
    ])
}

/// Mostly near 60 Hz, with some of every other length.
fn micros() -> impl Strategy<Value = u64> {
    prop_oneof![6 => 16_300..17_000_u64, 2 => 0..40_000_u64, 1 => 0..5_000_000_u64]
}

fn ticks(micros: u64, rate: Rate) -> Ticks {
    Ticks::new(
        micros * rate.numerator() / rate.denominator() / 1_000_000,
        rate,
    )
}

fn nanos(span: Span) -> i128 {
    span.as_nanos().into()
}

/// Steps, timers and events, all fed by one scaled timeline.
#[derive(Clone)]
struct World {
    game: Timeline,
    schedule: Schedule<u8, 3>,
    timer: Timer,
    events: EventQueue<u8, 2>,
    order: Vec<u8>,
    firings: u64,
    event_times: Vec<Span>,
}

impl World {
    fn new(scale: Scale, rate: Rate) -> Self {
        let uncapped = |rate| Stepper::new(rate).with_max_steps(u32::MAX);
        let mut world = Self {
            game: Timeline::new(),
            schedule: Schedule::new([
                Task::stepped(0, uncapped(hz!(2))),
                Task::stepped(1, uncapped(rate)),
                Task::stepped(2, uncapped(hz!(120)).with_phase(ms(3))),
            ]),
            timer: Timer::repeating(ms(7)).unwrap(),
            events: EventQueue::new(),
            order: Vec::new(),
            firings: 0,
            event_times: Vec::new(),
        };
        world.game.set_scale(scale);
        world.events.post_in(ms(1), 0).unwrap();
        world
    }

    fn run(mut self, frames: &[Ticks]) -> Self {
        for &frame in frames {
            let frame = self.game.advance(frame);
            self.schedule
                .advance(frame, |task, _| self.order.push(task));
            self.firings += self.timer.advance(frame);
            while let Some(event) = self.events.pop_due(self.game.elapsed()) {
                self.event_times.push(self.events.now());
                self.events.post_in(ms(45), event).unwrap();
            }
        }
        self
    }

    fn outcome(self) -> impl PartialEq + std::fmt::Debug {
        let leftover = self.schedule.stepper(1).map(Stepper::leftover);
        (
            self.order,
            self.firings,
            self.event_times,
            leftover,
            self.timer.remaining(),
        )
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn time_in_is_time_stepped_left_over_owed_and_dropped(
        counter in counter(),
        first_rate in step(),
        frames in prop::collection::vec((micros(), prop::option::weighted(0.05, step())), 0..150),
        guard in prop_oneof![
            Just(None),
            Just(Some(SpikeGuard::breakpoint())),
            (1..400_u64).prop_map(|limit| Some(SpikeGuard::clamp(ms(limit)))),
        ],
        window in prop::option::of(1..=8_usize),
        max_steps in select(vec![0, 1, 8, u32::MAX]),
    ) {
        let mut guard = guard;
        let mut smoother = window.map(|frames| Smoother::<8>::over(frames).unwrap());
        let mut stepper = Stepper::new(first_rate).with_max_steps(max_steps);
        let (mut ticks_in, mut stepped_attos) = (0, 0);
        for (micros, new_rate) in frames {
            let mut frame = ticks(micros, counter);
            ticks_in += i128::from(frame / counter.period());
            frame = guard.as_mut().map_or(frame, |it| it.apply(frame));
            frame = smoother.as_mut().map_or(frame, |it| it.apply(frame));
            stepper.set_rate(new_rate.unwrap_or(stepper.rate()));
            let (steps, rate) = (stepper.advance(frame), stepper.rate());
            stepped_attos += i128::from(steps) * 10_i128.pow(18) * i128::from(rate.denominator()) / i128::from(rate.numerator());
            prop_assert!(steps <= max_steps && (0.0..1.0).contains(&stepper.alpha()));
        }
        let time_in = ticks_in * 1_000_000_000 * i128::from(counter.denominator()) / i128::from(counter.numerator());
        let accounted = nanos(stepper.time() + stepper.leftover() + stepper.dropped())
            + guard.map_or(0, |it| nanos(it.dropped()))
            + smoother.map_or(0, |it| nanos(it.debt()));
        // Each of the five figures is rounded to a nanosecond as it is read.
        prop_assert!((-2..=5).contains(&(time_in - accounted)), "{time_in} in, {accounted} out");
        prop_assert!((stepped_attos / 1_000_000_000 - nanos(stepper.time())).abs() <= 1);
    }

    #[test]
    fn how_time_is_cut_into_frames_changes_nothing(
        counter in counter(),
        rate in step(),
        scale in (1..5_u32, 1..12_u32),
        frames in prop::collection::vec(0..60_000_u64, 0..60),
    ) {
        let world = World::new(Scale::new(scale.0, scale.1).unwrap(), rate);
        let frames: Vec<_> = frames.into_iter().map(|it| ticks(it, counter)).collect();
        let whole = Ticks::new(frames.iter().map(|it| *it / counter.period()).sum(), counter);
        prop_assert_eq!(world.clone().run(&frames).outcome(), world.run(&[whole]).outcome());
    }

    #[test]
    fn a_snapshot_runs_the_same_again(frames in prop::collection::vec(0..60_000_u64, 120)) {
        let frames: Vec<_> = frames.into_iter().map(|it| ticks(it, hz!(32_768))).collect();
        let start = || World::new(Scale::new(2, 3).unwrap(), hz!(60));
        let world = start().run(&frames[..20]);
        let snapshot = world.clone();
        prop_assert_eq!(world.run(&frames[20..]).outcome(), start().run(&frames).outcome());
        prop_assert_eq!(snapshot.run(&frames[20..]).outcome(), start().run(&frames).outcome());
    }

    #[test]
    fn no_frame_makes_a_part_panic(
        rates in prop::collection::vec((1..=u64::MAX, 0..64_u32, 1..=u64::MAX, 0..64_u32), 3),
        frames in prop::collection::vec((any::<u64>(), 0..64_u32, 0..3_usize), 0..40),
    ) {
        let rates: Vec<_> = rates.iter().map(|it| Rate::new(it.0 >> it.1 | 1, it.2 >> it.3 | 1).unwrap()).collect();
        let mut guard = SpikeGuard::clamp(Span::MAX);
        let (mut smoother, mut game) = (Smoother::<5>::new(), Timeline::new());
        let (mut stepper, mut timer) = (Stepper::new(rates[1]).with_max_steps(8), Timer::once(rates[2].period()));
        for (count, shift, rate) in frames {
            let frame = guard.apply(Ticks::new(count >> shift, rates[rate]));
            game.set_scale(Scale::new(shift, 7).unwrap());
            let frame = game.advance(smoother.apply(frame));
            stepper.set_rate(rates[2 - rate]);
            prop_assert!(stepper.advance(frame) <= 8 && timer.advance(frame) <= 1);
            prop_assert!((0.0..1.0).contains(&stepper.alpha()));
            let _ = (guard.dropped(), smoother.debt(), game.elapsed());
            let _ = (stepper.time(), stepper.leftover(), stepper.dropped(), timer.remaining());
        }
    }
}
