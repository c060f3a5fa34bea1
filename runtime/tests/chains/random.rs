//! Random chains keep time, as big rationals count it.

use dusk_time::{
    EventQueue, Rate, Scale, Schedule, Smoother, Span, SpikeGuard, Stepper, Stopwatch, Task, Ticks,
    Timeline, Timer,
};
use num_rational::BigRational as Exact;
use num_traits::{Signed, ToPrimitive, Zero};
use proptest::prelude::*;

use super::plan::{self, Plan};

fn fraction(numerator: impl Into<i128>, denominator: impl Into<i128>) -> Exact {
    Exact::new(numerator.into().into(), denominator.into().into())
}

fn nanos(nanos: impl Into<i128>) -> Exact {
    fraction(nanos, 1_000_000_000)
}

fn seconds(span: Span) -> Exact {
    nanos(span.as_nanos())
}

fn period(rate: Rate) -> Exact {
    fraction(rate.denominator(), rate.numerator())
}

#[track_caller]
fn assert_near(what: &str, ours: &Exact, exact: &Exact, tolerance: &Exact) {
    let [ours_f64, exact_f64] = [ours, exact].map(|it| it.to_f64().unwrap());
    assert!(
        (ours - exact).abs() <= *tolerance,
        "{what} is {ours_f64} s, and should be {exact_f64} s"
    );
}

/// The number of periods is that of some time within the tolerance.
#[track_caller]
fn assert_count(what: &str, count: u64, period: &Exact, time: &Exact, tolerance: &Exact) {
    let [least, most] = [time - tolerance, time + tolerance].map(|it| (it / period).floor());
    let counted = fraction(count, 1);
    assert!(
        least <= counted && counted <= most,
        "{what}: {count}, and should be {least} to {most}"
    );
}

/// The policies, and what they must have been given and have paid out.
struct Policies {
    guard: Option<(SpikeGuard, Exact)>,
    smoother: Option<(Smoother<16>, Vec<Exact>)>,
    cut: Exact,
}

impl Policies {
    fn new(plan: &Plan) -> Self {
        let smoother = |frames| (Smoother::over(frames).unwrap(), vec![Exact::zero(); frames]);
        Self {
            guard: plan.clamp.map(|it| (SpikeGuard::clamp(it), seconds(it))),
            smoother: plan.smoothing.map(smoother),
            cut: Exact::zero(),
        }
    }

    /// Returns the frame, and what it should be.
    fn apply(&mut self, mut frame: Ticks, mut exact: Exact, tolerance: &Exact) -> (Ticks, Exact) {
        if let Some((guard, limit)) = &mut self.guard {
            frame = guard.apply(frame);
            if exact > *limit {
                self.cut += &exact - &*limit;
                exact = limit.clone();
            }
            assert_near(
                "the time cut",
                &seconds(guard.dropped()),
                &self.cut,
                tolerance,
            );
        }
        if let Some((smoother, window)) = &mut self.smoother {
            frame = smoother.apply(frame);
            window.remove(0);
            window.push(exact);
            exact = window.iter().sum::<Exact>() / fraction(window.len() as u64, 1);
            assert_near("the average", &seconds(frame.span()), &exact, tolerance);
        }
        (frame, exact)
    }
}

/// All that game time feeds.
struct Sinks {
    stepper: Stepper,
    schedule: Schedule<(), 1>,
    once: (Timer, u64),
    repeating: (Timer, u64),
    stopwatch: Stopwatch,
    queue: (EventQueue<(), 1>, u64),
}

impl Sinks {
    fn new(plan: &Plan) -> Self {
        let mut queue = EventQueue::new();
        queue.post_in(plan.lengths[2], ()).unwrap();
        Self {
            stepper: Stepper::new(plan.steps[0]).with_max_steps(u32::MAX),
            schedule: Schedule::new([Task::stepped((), Stepper::new(plan.steps[1]))]),
            once: (Timer::once(plan.lengths[0]), 0),
            repeating: (Timer::repeating(plan.lengths[1]).unwrap(), 0),
            stopwatch: Stopwatch::new(),
            queue: (queue, 0),
        }
    }

    fn advance(&mut self, frame: Ticks) {
        self.stepper.advance(frame);
        self.schedule.advance(frame, |(), _| ());
        self.once.1 += self.once.0.advance(frame);
        self.repeating.1 += self.repeating.0.advance(frame);
        self.stopwatch.advance(frame);
        let (queue, fired) = &mut self.queue;
        while queue.pop_due(self.stopwatch.elapsed()).is_some() {
            *fired += 1;
        }
    }

    fn check(&self, plan: &Plan, game: &Exact, tolerance: &Exact) {
        assert_near(
            "the stopwatch",
            &seconds(self.stopwatch.elapsed()),
            game,
            tolerance,
        );
        for stepper in [&self.stepper, self.schedule.stepper(()).unwrap()] {
            let (step, used) = (
                period(stepper.rate()),
                seconds(stepper.time() + stepper.dropped()),
            );
            let steps = (&used / &step).round().to_u64().unwrap();
            assert_count("steps", steps, &step, game, tolerance);
            let all = used + seconds(stepper.leftover());
            assert_near("the stepper's time", &all, game, tolerance);
        }
        let [once, repeating, event] = plan.lengths.map(seconds);
        assert_count("repeats", self.repeating.1, &repeating, game, tolerance);
        for (what, fired, due) in [("timer", self.once.1, once), ("event", self.queue.1, event)] {
            let until = game.clone().min(&due * fraction(3, 2));
            assert_count(what, fired, &due, &until, tolerance);
        }
    }
}

fn run(plan: &Plan) {
    let (mut policies, mut sinks) = (Policies::new(plan), Sinks::new(plan));
    let mut timelines = vec![(Timeline::new(), Exact::zero()); plan.depth];
    let (mut real, mut game, mut counted) = (Exact::zero(), Exact::zero(), 0);
    for (changes, (scales, frames)) in plan.stretches.iter().enumerate() {
        for &frame in frames {
            real += nanos(frame);
            let reading = (&real / period(plan.counter)).floor().to_u64().unwrap();
            let count = reading - std::mem::replace(&mut counted, reading);
            let (frame, exact) = (
                Ticks::new(count, plan.counter),
                fraction(count, 1) * period(plan.counter),
            );
            // A microsecond a day, a nanosecond for each change, and the rounding of what is read.
            let tolerance = &real / fraction(86_400_000_000_i64, 1) + nanos(changes as u64 + 3);

            let (mut frame, mut exact) = policies.apply(frame, exact, &tolerance);
            for ((timeline, elapsed), &(above, below)) in timelines.iter_mut().zip(scales) {
                timeline.set_scale(Scale::new(above, below).unwrap());
                frame = timeline.advance(frame);
                exact *= fraction(above, below);
                *elapsed += &exact;
                assert_near(
                    "a timeline",
                    &seconds(timeline.elapsed()),
                    elapsed,
                    &tolerance,
                );
            }
            game += exact;
            sinks.advance(frame);
            sinks.check(plan, &game, &tolerance);
        }
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn any_chain_keeps_time(plan in plan::any()) {
        // Past 584 years, a span reads as its largest value.
        let real: u64 = plan.stretches.iter().flat_map(|it| &it.1).sum();
        prop_assume!(real < u64::MAX / 1000);
        run(&plan);
    }
}
