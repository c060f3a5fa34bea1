use core::hint::black_box;

use dusk_time::{EventQueue, Stopwatch, Timer};

use crate::Scene;

pub fn measure(s: &Scene) {
    let mut timer = Timer::once(s.length);
    timer.advance(s.length * 7 / 9);
    let (mut quick, mut watch) = (Timer::every(s.step), Stopwatch::new());
    watch.advance(s.age);
    measure! { s;
        "Timer::once": Timer::once(s.length);
        "Timer::repeating": Timer::repeating(s.length);
        "Timer::after": Timer::after(s.length);
        "Timer::every": Timer::every(s.step);
        "Timer::advance": timer.advance(s.frame);
        "Timer::advance(firing)": quick.advance(s.frame);
        "Timer::set_length": timer.set_length(s.length);
        "Timer::set_paused": timer.set_paused(black_box(false));
        "Timer::is_paused": timer.is_paused();
        "Timer::is_finished": timer.is_finished();
        "Timer::length": timer.length();
        "Timer::elapsed": timer.elapsed();
        "Timer::remaining": timer.remaining();
        "Timer::progress": timer.progress();
        "Timer::progress_q16": timer.progress_q16();
        "Timer::reset": timer.reset();
        "Stopwatch::new": Stopwatch::new();
        "Stopwatch::advance": watch.advance(s.frame);
        "Stopwatch::set_paused": watch.set_paused(black_box(false));
        "Stopwatch::is_paused": watch.is_paused();
        "Stopwatch::elapsed": watch.elapsed();
        "Stopwatch::reset": watch.reset();
    }
    queue(s);
}

/// The queue holds 32 events, and is nearly full.
fn queue(s: &Scene) {
    let mut queue = EventQueue::<u32, 32>::starting_at(s.age);
    let first = queue.post_in(s.length / 2, 0).expect("it is empty");
    for event in 1..30 {
        let _ = queue.post_in(s.length * (1 + event * 7 % 30), event as u32);
    }
    measure! { s;
        "EventQueue::new": EventQueue::<u32, 32>::new();
        "EventQueue::starting_at": EventQueue::<u32, 32>::starting_at(s.age);
        "EventQueue::post_at": queue.post_at(s.age, 30);
        "EventQueue::post_in": queue.post_in(s.length, 31);
        "EventQueue::cancel": queue.cancel(first);
        "EventQueue::pop_due": queue.pop_due(s.age);
        "EventQueue::now": queue.now();
        "EventQueue::next_due": queue.next_due();
        "EventQueue::len": queue.len();
        "EventQueue::is_empty": queue.is_empty();
    }
}
