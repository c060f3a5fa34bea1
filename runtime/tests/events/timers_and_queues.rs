use dusk_time::{EventQueue, QueueFull, Span, Stopwatch, Timer, hz};
use proptest::prelude::*;

use crate::ms;

#[test]
fn a_repeating_timer_carries_its_remainder() {
    let mut timer = Timer::repeating(ms(10)).unwrap();
    let firings = [(); 4].map(|()| timer.advance(Span::from_nanos(333_333_333)));
    assert_eq!(firings, [33, 33, 33, 34]);
    assert!(Timer::repeating(Span::ZERO).is_err());
}

#[test]
fn the_frame_rate_does_not_change_the_firings() {
    for rate in [hz!(5), hz!(144)] {
        let mut timer = Timer::repeating(ms(20)).unwrap();
        let frames = 0..rate.numerator() * 10;
        assert_eq!(
            frames.map(|_| timer.advance(rate.period())).sum::<u64>(),
            500
        );
    }
}

#[test]
fn a_one_shot_paused_as_it_finishes_fires_once() {
    let mut timer = Timer::once(ms(10));
    assert_eq!(
        (timer.advance(ms(4)), timer.remaining(), timer.progress()),
        (0, ms(6), 0.4)
    );
    assert_eq!(timer.advance(ms(50)), 1);
    for paused in [true, false] {
        timer.set_paused(paused);
        assert_eq!(timer.advance(ms(50)), 0);
    }
    assert!(timer.is_finished() && timer.progress() == 1.0);

    timer.reset();
    assert_eq!([9, 1].map(|it| timer.advance(ms(it))), [0, 1]);
    assert_eq!(Timer::once(Span::ZERO).advance(Span::ZERO), 1);
}

#[test]
fn paused_timers_and_stopwatches_stand_still() {
    let (mut timer, mut watch) = (Timer::once(ms(10)), Stopwatch::new());
    for paused in [false, true, false] {
        timer.set_paused(paused);
        watch.set_paused(paused);
        timer.advance(ms(4));
        watch.advance(ms(4));
    }
    assert_eq!((timer.remaining(), watch.elapsed()), (ms(2), ms(8)));
}

fn fired<const N: usize>(queue: &mut EventQueue<u32, N>, now: Span) -> Vec<u32> {
    let mut events = Vec::new();
    while let Some(event) = queue.pop_due(now) {
        events.push(event);
    }
    events
}

#[test]
fn events_of_one_instant_fire_in_the_order_posted() {
    let mut queue = EventQueue::<u32, 64>::new();
    for event in 0..64 {
        queue.post_at(ms(5), event).unwrap();
    }
    assert_eq!(queue.post_at(ms(1), 64), Err(QueueFull(64)));
    assert_eq!(fired(&mut queue, ms(4)), [0_u32; 0]);
    assert_eq!(fired(&mut queue, ms(5)), Vec::from_iter(0..64));
    assert_eq!(
        EventQueue::<u32, 0>::new().post_at(ms(1), 1),
        Err(QueueFull(1))
    );
}

#[test]
fn a_queue_for_a_restored_timeline_counts_delays_from_there() {
    let mut queue = EventQueue::<u32, 1>::starting_at(ms(3_600_000));
    queue.post_in(ms(5), 1).unwrap();
    assert_eq!(queue.next_due(), Some(ms(3_600_005)));
}

#[test]
fn a_stale_handle_cancels_nothing_else() {
    let mut queue = EventQueue::<u32, 1>::new();
    let first = queue.post_at(ms(1), 1).unwrap();
    while queue.pop_due(ms(1)).is_some() {
        assert_eq!(queue.cancel(first), None);
        queue.post_in(ms(1), 2).unwrap();
        assert_eq!(queue.cancel(first), None);
    }
    assert_eq!(fired(&mut queue, ms(2)), [2]);
}

#[test]
fn a_handler_can_cancel_an_event_of_its_own_instant() {
    let mut queue = EventQueue::<u32, 4>::new();
    let handles = [0, 1, 2].map(|event| queue.post_at(ms(1), event).unwrap());
    let mut seen = Vec::new();
    while let Some(event) = queue.pop_due(ms(1)) {
        seen.push((event, queue.cancel(handles[1])));
    }
    assert_eq!(seen, [(0, Some(1)), (2, None)]);
}

#[test]
fn an_event_that_reposts_itself_at_once_stalls_nothing() {
    for end in [ms(20), Span::MAX] {
        let mut queue = EventQueue::<u32, 4>::new();
        queue.post_at(ms(1), 0).unwrap();
        queue.post_at(ms(5), 1).unwrap();
        let mut seen = Vec::new();
        for now in [ms(10), ms(10), end] {
            while let Some(event) = queue.pop_due(now) {
                seen.push(event);
                if event == 0 {
                    queue.post_in(Span::ZERO, 0).unwrap();
                }
            }
        }
        assert_eq!(seen, [0, 1, 0]);
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn the_queue_behaves_like_a_sorted_list(actions in prop::collection::vec((0..8_u8, 0..40_u64), 0..400)) {
        let mut queue = EventQueue::<u32, 23>::new();
        let (mut list, mut handles, mut now) = (Vec::<(Span, u32)>::new(), Vec::new(), Span::ZERO);
        for (event, (action, number)) in (0..).zip(actions) {
            match action {
                0 => {
                    now += ms(number / 8);
                    list.sort_unstable();
                    let due = list.iter().take_while(|it| it.0 <= now).count();
                    let expected: Vec<_> = list.drain(..due).map(|it| it.1).collect();
                    prop_assert_eq!(fired(&mut queue, now), expected);
                }
                1 | 2 => {
                    if let Some(&(handle, event)) = handles.iter().rev().nth(number as usize) {
                        let waiting = list.iter().position(|it| it.1 == event);
                        prop_assert_eq!(queue.cancel(handle), waiting.map(|at| list.remove(at).1));
                    }
                }
                _ => match queue.post_in(ms(number), event) {
                    Ok(handle) => {
                        handles.push((handle, event));
                        list.push((now + ms(number), event));
                    }
                    Err(_) => prop_assert_eq!(list.len(), 23),
                },
            }
            prop_assert_eq!((queue.len(), queue.next_due()), (list.len(), list.iter().map(|it| it.0).min()));
        }
    }
}
