//! Two machines that ran the same frames have equal parts, and a nanosecond's difference shows.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};

use dusk_time::{
    AudioClock, Driver, EventQueue, FrameStats, GameLoop, Limiter, LocalTimeline, ManualClock,
    RealClock, Schedule, Smoother, Span, SpikeGuard, Stepper, Stopwatch, Task, Ticks, Time,
    Timeline, Timer, hz,
};

const FRAME: Span = Span::from_micros(16_600);
const OTHER: Span = Span::from_nanos(16_600_001);

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[track_caller]
fn compares<T: Debug + Eq + Hash>(after: impl Fn(Span) -> T) {
    let [ours, theirs, other] = [FRAME, FRAME, OTHER].map(after);
    assert_eq!(ours, theirs);
    assert_eq!(hash(&ours), hash(&theirs));
    assert_ne!(ours, other);
    assert_ne!(hash(&ours), hash(&other));
    assert_ne!(format!("{ours:?}"), format!("{other:?}"));
}

#[track_caller]
fn part<T: Clone + Debug + Eq + Hash, R>(part: T, take: impl Fn(&mut T, Span) -> R) {
    compares(|frame| {
        let mut part = part.clone();
        take(&mut part, frame);
        part
    });
}

#[test]
fn parts_compare_by_their_state() {
    let second = Span::from_secs(1);
    part(Timeline::new(), |it, frame| it.advance(frame));
    part(LocalTimeline::once(second).unwrap(), |it, frame| {
        it.advance(frame)
    });
    part(AudioClock::new(hz!(48_000), 4800), |it, frame| {
        it.advance(frame, 0)
    });
    part(Stepper::new(hz!(60)), |it, frame| it.advance(frame));
    let schedule = Schedule::new([Task::stepped(0, Stepper::new(hz!(60)))]);
    part(schedule, |it, frame| it.advance(frame, |_, _| ()));
    part(Timer::after(second), |it, frame| it.advance(frame));
    part(Stopwatch::new(), |it, frame| it.advance(frame));
    part(EventQueue::<u8, 4>::new(), |it, frame| it.post_in(frame, 1));
    part(SpikeGuard::clamp(Span::from_millis(10)), |it, frame| {
        it.apply(frame)
    });
    part(Smoother::<4>::new(), |it, frame| it.apply(frame));
    part(FrameStats::<4>::new(), |it, frame| it.record(frame));
}

#[test]
fn parts_that_read_a_clock_compare_by_what_they_have_read() {
    let clock = |frame| ManualClock::new(hz!(1_000_000_000)).with_read_cost(frame);
    compares(|frame| RealClock::new(clock(frame)));
    compares(|frame| Time::dynamic_with(clock(frame)));
    compares(|frame| Limiter::new(clock(frame), hz!(60)));
    compares(|frame| Driver::new(GameLoop::new(clock(frame), hz!(60))));
}

#[test]
fn equal_ticks_hash_alike() {
    let [coarse, fine] = [Ticks::new(1, hz!(13)), Ticks::new(7, hz!(91))];
    assert_eq!((coarse, hash(&coarse)), (fine, hash(&fine)));
}
