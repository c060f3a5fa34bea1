//! A load that takes too much stack aborts the test program, so these have their own.

use std::hint::black_box;

use dusk_time::save::Save;
use dusk_time::stepping::{Schedule, Stepper, Task};
use dusk_time::{EventQueue, Span, hz};

/// A debug build gets a spawned thread's default. The parts are large, so that what the thread
/// itself needs is small beside them.
fn assert_loads<P: PartialEq + Sync, E>(part: &P, load: impl Fn() -> Result<P, E> + Sync) {
    let stack = if cfg!(debug_assertions) {
        2 << 20
    } else {
        3 * size_of::<P>()
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(stack);
        let is_equal = || matches!(black_box(&load()), Ok(loaded) if loaded == part);
        assert!(
            thread
                .spawn_scoped(scope, is_equal)
                .unwrap()
                .join()
                .unwrap()
        );
    });
}

fn queue() -> EventQueue<u32, 2048> {
    let mut queue = EventQueue::new();
    for event in 0..1000 {
        queue
            .post_in(Span::from_secs(u64::from(event % 7)), event)
            .unwrap();
    }
    queue
}

fn schedule() -> Schedule<u32, 384> {
    Schedule::new(std::array::from_fn(|id| {
        Task::stepped(id as u32, Stepper::new(hz!(60)))
    }))
}

#[test]
fn from_bytes() {
    fn check<P: Save + PartialEq + Sync>(part: &P) {
        let mut memory = vec![0; P::BYTES];
        part.save(&mut memory).unwrap();
        assert_loads(part, || P::load(&memory));
    }
    check(&queue());
    check(&schedule());
}

#[test]
#[cfg(feature = "serde")]
fn from_json() {
    fn check<P: serde::Serialize + serde::de::DeserializeOwned + PartialEq + Sync>(part: &P) {
        let text = serde_json::to_string(part).unwrap();
        assert_loads(part, || serde_json::from_str(&text));
    }
    check(&EventQueue::<String, 1024>::new());
    check(&queue());
    check(&schedule());
}
