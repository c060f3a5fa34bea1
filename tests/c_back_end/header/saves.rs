//! C loads what Rust saves, and refuses what Rust refuses.

use dusk_time::save::{Error, Save};
use dusk_time::{Epoch, EventQueue, Span, Timer};

use super::events::{use_queue, use_timer};
use super::game_loop::{Twins, set_counter};
use super::harness::Script;
use super::machine::Machine;
use crate::c_back_end::differential::Random;

#[derive(Clone, Copy)]
pub enum Part {
    Loop,
    Timer,
    Queue,
    Date,
}

pub fn bytes_of<T: Save>(part: &T) -> Vec<u8> {
    let mut bytes = vec![0; T::BYTES];
    part.save(&mut bytes).unwrap();
    bytes
}

/// The C's part must save as the same bytes.
pub fn compare<T: Save>(script: &mut Script, kind: Part, part: &T) {
    let hex = String::from_iter(bytes_of(part).iter().map(|it| format!("{it:02x}")));
    script
        .call("save", &[kind as u64, T::BYTES as u64])
        .expect(hex);
}

/// The bytes as they were, or cut, or changed. Most changes get a good checksum.
fn perhaps_spoiled(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let (body, any) = (bytes.len() - 4, random.below(256) as u8);
    let (at, run) = (
        random.below(body as u64) as usize,
        random.pick(&[1, 1, 1, 8, 16]),
    );
    match random.below(10) {
        0 => {}
        1 => bytes.truncate(at),
        way => {
            let byte = random.pick(&[0, 0, 1, 0x7F, 0xFF, any]);
            bytes[at..body]
                .iter_mut()
                .take(run)
                .for_each(|it| *it = byte);
            if way != 2 {
                let sum = crc32fast::hash(&bytes[..body]);
                bytes[body..].copy_from_slice(&sum.to_le_bytes());
            }
        }
    }
    bytes
}

/// Has both languages load the bytes in place of the part, which stays as it is if they can't.
fn load<T: Save>(script: &mut Script, kind: Part, part: &mut T, bytes: &[u8]) {
    let outcome = match T::load(bytes).map(|it| *part = it) {
        Ok(()) => "loaded",
        Err(Error::Blank) => "blank",
        Err(Error::UnknownVersion(_)) => "newer",
        Err(_) => "refused",
    };
    script
        .call("load", &[kind as u64])
        .bytes(bytes)
        .expect(outcome);
    compare(script, kind, part);
}

#[test]
fn both_load_or_refuse_the_same_bytes_and_play_on_alike() {
    let (machine, random) = (Machine::default(), &mut Random::seeded());
    let mut script = Script::new(&machine);
    set_counter(&mut script, [16_777_216, 1, 32]);
    let mut twins = Twins::paced(&mut script, [60, 1]);
    let (mut timer, mut queue) = (Timer::after(Span::ZERO), EventQueue::<u32, 4>::new());
    let mut date = Epoch::from_unix(0, 0).unwrap();
    twins
        .script
        .call("once", &[0, 0, 0])
        .expect("1 0 0 0 0")
        .call("queue", &[4, 0]);
    let fresh = bytes_of(twins.game.game_time());
    for trial in 0..2500 {
        twins.control(random);
        let mut game = twins.game.game_time().clone();
        let saved = if trial % 8 == 0 {
            fresh.clone()
        } else {
            bytes_of(&game)
        };
        load(
            twins.script,
            Part::Loop,
            &mut game,
            &perhaps_spoiled(saved, random),
        );
        twins.game.restore(game);
        twins.pass(16_000_000 + random.below(1_000_000));
        let lengths = [twins.game.step(), twins.frame()];

        let script = &mut *twins.script;
        let spoiled = perhaps_spoiled(bytes_of(&timer), random);
        load(script, Part::Timer, &mut timer, &spoiled);
        use_timer(script, &mut timer, random, lengths);

        let spoiled = perhaps_spoiled(bytes_of(&queue), random);
        load(script, Part::Queue, &mut queue, &spoiled);
        use_queue(script, &mut queue, random);

        let any = Epoch::from_local(random.below(1 << 32) as i64 - (1 << 31), 5).unwrap();
        let saved = random.pick(&[any, any.with_zone(-12_600).unwrap(), date]);
        load(
            script,
            Part::Date,
            &mut date,
            &perhaps_spoiled(bytes_of(&saved), random),
        );
    }
    script.compare_with("game.c");
}

#[test]
fn sizes_are_checked() {
    let (machine, random) = (Machine::default(), &mut Random::seeded());
    let mut script = Script::new(&machine);
    let (mut small, mut large) = (EventQueue::<u32, 3>::new(), EventQueue::<u32, 7>::new());
    script.call("queue", &[3, 0]);
    (0..20).for_each(|_| use_queue(&mut script, &mut small, random));
    load(&mut script, Part::Queue, &mut small, &bytes_of(&large));
    script.call("queue", &[7, 0]);
    load(&mut script, Part::Queue, &mut large, &bytes_of(&small));
    (0..50).for_each(|_| use_queue(&mut script, &mut large, random));
    for (part, size) in [148, 41, 172, 23].into_iter().enumerate() {
        script.call("save", &[part as u64, size]).expect("no room");
    }
    script.compare_with("game.c");
}
