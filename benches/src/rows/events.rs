//! Posting one event and firing the earliest, so that the number waiting stays the same.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dusk_time::{EventQueue, Span};

use crate::Result;
use crate::contest::{self, Contender, Run};
use crate::inputs::{OPERATIONS, scattered};
use crate::table::{Line, Verdict};

// Each queue has room for twice as many as wait.
pub const FEW: [Contender; 2] = [
    Contender::new("events-16", "ours", ours::<32>),
    Contender::new("events-16", "BinaryHeap", || binary_heap(16)),
];
pub const MANY: [Contender; 2] = [
    Contender::new("events-4096", "ours", ours::<8192>),
    Contender::new("events-4096", "BinaryHeap", || binary_heap(4096)),
];
pub const IDLE: [Contender; 2] = [
    Contender::new("idle", "4,096 waiting", idle::<8192>),
    Contender::new("idle", "16 waiting", idle::<32>),
];

const SHORTEST_DELAY: u64 = 1_000_000;

pub fn measure() -> Result<Vec<Line>> {
    let [few, heap_of_few] = contest::measure(&FEW)?;
    let [many, heap_of_many] = contest::measure(&MANY)?;
    let [idle_many, idle_few] = contest::measure(&IDLE)?;
    Ok(vec![
        few.beside(&heap_of_few, "Post and fire, 16 waiting", None),
        many.beside(&heap_of_many, "Post and fire, 4,096 waiting", None),
        Line {
            goal: "= 1".to_owned(),
            verdict: Verdict::of(idle_many.instructions == idle_few.instructions),
            ..idle_many.beside(&idle_few, "Idle frame, 4,096 waiting", None)
        },
    ])
}

/// A delay of up to a minute, and an event, which is its number in the order of posting.
type Posting = (u64, u64);

/// The postings that fill the queue, and those that are measured.
fn postings(waiting: usize) -> (Vec<Posting>, Vec<Posting>) {
    let mut all = scattered(SHORTEST_DELAY..60_000_000_000).zip(0..);
    let first = all.by_ref().take(waiting).collect();
    (first, all.take(OPERATIONS).collect())
}

fn filled<const N: usize>(postings: &[Posting]) -> EventQueue<u64, N> {
    let mut queue = EventQueue::new();
    for &(delay, event) in postings {
        let posted = queue.post_in(Span::from_nanos(delay), event);
        posted.expect("there is room");
    }
    queue
}

fn ours<const N: usize>() -> Run {
    let (first, measured) = postings(N / 2);
    let mut queue = filled::<N>(&first);
    let run = contest::run(&mut queue, &measured, |queue, &(delay, event)| {
        queue.post_in(Span::from_nanos(delay), event).ok()?;
        let mut fired = None;
        let due = queue.next_due()?;
        while let Some(event) = queue.pop_due(due) {
            fired = Some(event);
        }
        fired
    });
    run.and((queue.len(), queue.now().as_nanos()))
}

/// The least that a heap can hold: the event itself breaks ties, and nothing can be cancelled.
fn binary_heap(waiting: usize) -> Run {
    let (first, measured) = postings(waiting);
    let mut heap = BinaryHeap::with_capacity(2 * waiting);
    heap.extend(first.into_iter().map(Reverse));
    let mut state = (heap, 0);
    let run = contest::run(&mut state, &measured, |(heap, now), &(delay, event)| {
        heap.push(Reverse((*now + delay, event)));
        *now = heap.peek()?.0.0;
        let mut fired = None;
        while heap.peek().is_some_and(|Reverse((due, _))| due <= now) {
            fired = heap.pop().map(|Reverse((_, event))| event);
        }
        fired
    });
    run.and((state.0.len(), state.1))
}

fn idle<const N: usize>() -> Run {
    let mut queue = filled::<N>(&postings(N / 2).0);
    let mut times: Vec<u64> = scattered(0..SHORTEST_DELAY).take(OPERATIONS).collect();
    times.sort_unstable();
    contest::run(&mut queue, &times, |queue, &now| {
        assert!(queue.pop_due(Span::from_nanos(now)).is_none());
    })
}
