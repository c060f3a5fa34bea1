//! The header's timers and event queue, against the Rust.

use dusk_time::save::Save;
use dusk_time::{EventHandle, EventQueue, Rate, Span, Ticks, Timer};

use super::game_loop::{Twins, set_counter};
use super::harness::Script;
use super::machine::Machine;
use super::saves::{self, Part};
use crate::c_back_end::differential::Random;

/// A length, and the numbers by which the C makes it.
fn any_length(random: &mut Random, step: Ticks, frame: Ticks) -> (Ticks, [u64; 3]) {
    let (nanos, millis) = (
        random.any_size() >> random.pick(&[0, 30, 36]),
        random.below(200),
    );
    let (above, below) = (1 + random.below(200), random.pick(&[1, 1, 1001]));
    match random.below(5) {
        0 => (Span::from_nanos(nanos).into(), [0, nanos, 0]),
        1 => (Span::from_millis(millis).into(), [1, millis, 0]),
        2 => (Rate::new(above, below).unwrap().period(), [2, above, below]),
        3 => (step, [3, 0, 0]),
        _ => (frame, [4, 0, 0]),
    }
}

/// Makes one call on the timer. `lengths` are the loop's step and its latest frame.
pub fn use_timer(script: &mut Script, timer: &mut Timer, random: &mut Random, lengths: [Ticks; 2]) {
    let (length, numbers) = any_length(random, lengths[0], lengths[1]);
    let paused = random.pick(&[0, 0, 0, 1]);
    let (command, numbers, result) = match random.below(24) {
        0 => {
            *timer = Timer::once(length);
            ("once", &numbers[..], 1)
        }
        1 => (
            "repeating",
            &numbers[..],
            Timer::repeating(length)
                .map(|it| *timer = it)
                .is_ok()
                .into(),
        ),
        2 => (
            "length",
            &numbers[..],
            timer.set_length(length).is_ok().into(),
        ),
        3 => {
            timer.set_paused(paused != 0);
            ("hold", std::slice::from_ref(&paused), 1)
        }
        4 => {
            timer.reset();
            ("reset", &[][..], 1)
        }
        5 => {
            *timer = timer.clone().expired();
            ("expire", &[][..], 1)
        }
        choice @ 6..14 => {
            let command = if choice < 11 { "held" } else { "released" };
            let shots = timer.repeat_while(length, command == "held");
            (command, &numbers[..], shots.min(u32::MAX.into()))
        }
        _ => (
            "advance",
            &numbers[..],
            timer.advance(length).min(u32::MAX.into()),
        ),
    };
    let (finished, progress) = (u8::from(timer.is_finished()), timer.progress_q16());
    let [elapsed, remaining] = [timer.elapsed(), timer.remaining()].map(Span::as_nanos);
    script.call(command, numbers);
    script.expect(format!(
        "{result} {finished} {elapsed} {remaining} {progress}"
    ));
    saves::compare(script, Part::Timer, timer);
}

/// The number in its byte form.
fn number_of(handle: EventHandle) -> u64 {
    u64::from_le_bytes(saves::bytes_of(&handle)[2..10].try_into().unwrap())
}

pub fn use_queue<const N: usize>(
    script: &mut Script,
    queue: &mut EventQueue<u32, N>,
    random: &mut Random,
) {
    let (event, soon) = (random.below(60), random.below(8) * 1000);
    let later = queue.now().as_nanos().saturating_add(soon);
    let handles = Vec::from_iter(queue.iter().map(|it| it.0));
    match random.below(8) {
        0..5 => {
            let choices = [
                ("in", soon),
                ("in", soon),
                ("at", later),
                ("at", soon),
                ("in", u64::MAX),
            ];
            let (command, time) = random.pick(&choices);
            let post = if command == "in" {
                EventQueue::post_in
            } else {
                EventQueue::post_at
            };
            let handle = post(queue, Span::from_nanos(time), event as u32).map_or(0, number_of);
            script.call(command, &[time, event]).expect(handle);
        }
        5 | 6 if !handles.is_empty() => {
            let handle = random.pick(&handles);
            for _ in 0..2 {
                let waiting = u8::from(queue.cancel(handle).is_some());
                script.call("cancel", &[number_of(handle)]).expect(waiting);
            }
            // A spoiled save can bring the count of postings to its end, and then to these.
            for never in [0, u64::MAX] {
                if handles.iter().all(|&it| number_of(it) != never) {
                    script.call("cancel", &[never]).expect(0);
                }
            }
        }
        _ => {
            script.call("fire", &[later]);
            while let Some(event) = queue.pop_due(Span::from_nanos(later)) {
                script.expect(event);
                if event % 2 == 0 && event != 0 {
                    _ = queue.post_in(Span::from_micros((event % 3).into()), event / 2);
                }
            }
            let next = queue.next_due().unwrap_or(Span::MAX).as_nanos();
            script.expect(format!("{} {next}", queue.len()));
        }
    }
    saves::compare(script, Part::Queue, queue);
}

#[test]
fn timers_fire_and_save_the_same() {
    let (machine, random) = (Machine::default(), &mut Random::seeded());
    let mut script = Script::new(&machine);
    set_counter(&mut script, [33_513_982, 1, 32]);
    let (mut twins, mut timer) = (
        Twins::unpaced(&mut script, [13, 1]),
        Timer::after(Span::ZERO),
    );
    twins.script.call("once", &[0, 0, 0]).expect("1 0 0 0 0");
    for _ in 0..6000 {
        twins.pass(random.below(40_000_000));
        let lengths = [twins.game.step(), twins.frame()];
        use_timer(twins.script, &mut timer, random, lengths);
        if random.below(20) == 0 {
            twins.control(random);
        }
    }
    script.compare_with("game.c");
}

#[test]
fn queues_fire_and_save_the_same() {
    fn trial<const N: usize>(script: &mut Script, random: &mut Random, now: u64) {
        let mut queue = EventQueue::<u32, N>::starting_at(Span::from_nanos(now));
        script.call("queue", &[N as u64, now]);
        assert_eq!(EventQueue::<u32, N>::BYTES, 26 + 21 * N);
        (0..1000).for_each(|_| use_queue(script, &mut queue, random));
    }
    let (machine, random) = (Machine::default(), &mut Random::seeded());
    let mut script = Script::new(&machine);
    trial::<1>(&mut script, random, 0);
    trial::<5>(&mut script, random, u64::MAX - 400_000);
    trial::<33>(&mut script, random, 77);
    script.compare_with("game.c");
}
