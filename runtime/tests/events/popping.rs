use std::hash::{BuildHasher, RandomState};

use dusk_time::save::Save;
use dusk_time::{EventQueue, Span};

type Queue = EventQueue<u32, 4>;

const fn secs(seconds: u64) -> Span {
    Span::from_secs(seconds)
}

const fn just_after(seconds: u64) -> Span {
    Span::from_nanos(seconds * 1_000_000_000 + 1)
}

/// Each event is the second at which it is due.
fn due_at(seconds: &[u32]) -> Queue {
    let mut queue = Queue::new();
    for &second in seconds {
        queue.post_at(secs(second.into()), second).unwrap();
    }
    queue
}

/// When an event with no delay would be due.
fn soonest(queue: &mut Queue) -> Span {
    let handle = queue.post_in(Span::ZERO, 0).unwrap();
    let due = queue.iter().find(|it| it.0 == handle).unwrap().1;
    queue.cancel(handle);
    due
}

#[test]
fn events_come_in_order_each_at_its_own_time() {
    let (mut queue, mut seen) = (due_at(&[3, 9, 1]), Vec::new());
    while let Some(event) = queue.pop_due(secs(5)) {
        seen.push((event, queue.now()));
    }
    assert_eq!(seen, [(1, secs(1)), (3, secs(3))]);
    assert_eq!((queue.now(), soonest(&mut queue)), (secs(5), secs(5)));
}

#[test]
fn a_repost_with_no_delay_waits_until_time_moves() {
    let mut queue = due_at(&[1]);
    assert_eq!(queue.pop_due(secs(5)), Some(1));
    queue.post_in(Span::ZERO, 7).unwrap();
    assert_eq!([(); 2].map(|()| queue.pop_due(secs(5))), [None; 2]);
    assert_eq!(queue.pop_due(just_after(5)), Some(7));
}

#[test]
fn the_last_instant_never_comes() {
    let mut queue = due_at(&[1]);
    assert_eq!(queue.pop_due(Span::MAX), Some(1));
    queue.post_in(Span::ZERO, 7).unwrap();
    assert_eq!(queue.pop_due(Span::MAX), None);
    assert_eq!(queue.next_due(), Some(Span::MAX));
}

#[test]
fn a_clone_from_a_handler_is_not_in_one() {
    let mut queue = due_at(&[1]);
    queue.pop_due(secs(1)).unwrap();
    let mut restored = queue.clone();
    assert_eq!(soonest(&mut restored), secs(1));
    assert_eq!(restored.pop_due(secs(100)), None);
    assert_eq!(soonest(&mut restored), secs(100));
}

#[test]
fn a_save_from_a_handler_equals_its_source() {
    let (hasher, mut memory, mut same) = (RandomState::new(), [0; Queue::BYTES], Vec::new());
    let mut queue = due_at(&[1, 2, 9]);
    while queue.pop_due(secs(5)).is_some() {
        queue.save(&mut memory).unwrap();
        let loaded = Queue::load(&memory).unwrap();
        same.push(loaded == queue && hasher.hash_one(&loaded) == hasher.hash_one(&queue));
    }
    assert_eq!(same, [true; 2]);
}

#[test]
fn an_abandoned_loop_ends_with_the_next_one() {
    for mut queue in [due_at(&[1]), due_at(&[1, 2])] {
        assert_eq!(queue.pop_due(secs(5)), Some(1));
        while queue.pop_due(secs(100)).is_some() {}
        assert_eq!(soonest(&mut queue), secs(100));
    }
}
