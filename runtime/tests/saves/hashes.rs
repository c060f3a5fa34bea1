use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use dusk_time::events::Stopwatch;
use dusk_time::stepping::{Schedule, Stepper, Task};
use dusk_time::timelines::{AudioClock, LocalTimeline, Timeline};
use dusk_time::{Epoch, EventQueue, GameLoop, ManualClock, Span, Timer, hz};

const SECOND: Span = Span::from_secs(1);

/// Keeps its input, and refuses any that is as wide as a pointer.
struct Portable(Vec<u8>);

impl Hasher for Portable {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn write_usize(&mut self, _: usize) {
        panic!("as wide as a pointer");
    }

    fn write_isize(&mut self, _: isize) {
        panic!("as wide as a pointer");
    }

    fn finish(&self) -> u64 {
        crc32fast::hash(&self.0).into()
    }
}

#[track_caller]
fn assert_hashes_differ<T: Hash, const N: usize>(states: [T; N]) {
    let hashes = states.map(|state| {
        let mut hasher = Portable(Vec::new());
        state.hash(&mut hasher);
        hasher.finish()
    });
    assert_eq!(HashSet::from(hashes).len(), N);
}

/// The part after each change in turn.
fn states<T: Clone, const N: usize>(mut part: T, changes: [fn(&mut T); N]) -> [T; N] {
    changes.map(|change| {
        change(&mut part);
        part.clone()
    })
}

#[test]
#[should_panic = "as wide as a pointer"]
fn the_hasher_refuses_a_derived_option() {
    assert_hashes_differ([Some(1_u8), None]);
}

#[test]
fn timers_and_queues() {
    let (once, every) = (Timer::after(SECOND), Timer::every(hz!(1)));
    assert_hashes_differ([once.clone().expired(), every.clone().expired(), once, every]);
    assert_hashes_differ(states(Stopwatch::new(), [|_| {}, |it| it.advance(SECOND)]));

    let queue = |now, due, event| {
        let mut queue = EventQueue::<u32, 3>::starting_at(SECOND * now);
        queue.post_at(SECOND * due, event).unwrap();
        queue
    };
    assert_hashes_differ([
        EventQueue::new(),
        queue(0, 2, 7),
        queue(1, 2, 7),
        queue(0, 3, 7),
        queue(0, 2, 8),
    ]);
    let mut events = queue(0, 2, 7);
    assert_hashes_differ([1, 2].map(|event| events.post_in(SECOND, event).unwrap()));
}

#[test]
fn steps_and_timelines() {
    let stepped = |id: u8, rate| Task::stepped(id, Stepper::new(rate));
    let tasks = [
        Task::every_frame(1),
        stepped(1, hz!(60)),
        stepped(1, hz!(30)),
        stepped(2, hz!(30)),
    ];
    assert_hashes_differ(tasks.map(|task| Schedule::new([task])));
    assert_hashes_differ([hz!(30), hz!(60)].map(Stepper::new));
    assert_hashes_differ([hz!(30), hz!(60)].map(|rate| {
        GameLoop::new(ManualClock::new(hz!(1000)), rate)
            .game_time()
            .clone()
    }));
    assert_hashes_differ([Timeline::new(), Timeline::starting_at(SECOND)]);
    assert_hashes_differ([SECOND, SECOND * 2].map(|it| LocalTimeline::once(it).unwrap()));
    assert_hashes_differ(states(
        AudioClock::new(hz!(48_000), 960),
        [
            |_| {},
            |it| _ = it.advance(SECOND, 48_000),
            |it| it.set_loop(Some(SECOND..SECOND * 5)).unwrap(),
            |it| it.set_loop(Some(SECOND..SECOND * 6)).unwrap(),
        ],
    ));
}

#[test]
fn dates_and_lengths() {
    let date = |nanos| Epoch::from_unix(0, nanos).unwrap();
    assert_hashes_differ([date(0), date(1), date(0).with_zone(0).unwrap()]);
    assert_hashes_differ([Span::ZERO, SECOND]);
}
