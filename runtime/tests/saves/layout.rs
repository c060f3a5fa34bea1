//! The bytes are as docs/saves.md describes them.

use dusk_time::save::{Error, Save};
use dusk_time::{EventQueue, Schedule, Span, Stepper, Timer, hz};

use super::world::World;

const SECOND: u128 = (1 << 56) * 729 * 1_953_125 * 7 * 11;

/// The version, the kind, the fields, and zlib's checksum.
pub fn sealed(kind: u8, fields: &[&[u8]]) -> Vec<u8> {
    let version = if kind == 3 { 2 } else { 1 };
    let mut bytes = [&[version, kind][..], &fields.concat()].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn bytes_of<T: Save>(part: &T) -> Vec<u8> {
    let mut bytes = vec![0; T::BYTES];
    part.save(&mut bytes).unwrap();
    bytes
}

fn timer(length: u128, elapsed: u128, flags: [u8; 4]) -> Vec<u8> {
    sealed(6, &[&length.to_le_bytes(), &elapsed.to_le_bytes(), &flags])
}

fn stepper(rate: [u64; 2], leftover: u128) -> Vec<u8> {
    let rate = rate.map(u64::to_le_bytes).concat();
    let (steps, cap) = (1_u64.to_le_bytes(), 8_u32.to_le_bytes());
    sealed(
        4,
        &[
            &rate,
            &leftover.to_le_bytes(),
            &steps,
            &[0; 24],
            &cap,
            &[0; 16],
        ],
    )
}

/// Each place is a posting, a slot, a time and whether it holds the event 5.
fn queue(postings: u64, places: &[(u64, u64, u64, bool)]) -> Vec<u8> {
    let count = (places.len() as u32).to_le_bytes();
    let places = places.iter().flat_map(|&(posting, slot, due, waiting)| {
        let numbers = [posting << 16 | slot, due].map(u64::to_le_bytes).concat();
        [
            numbers,
            vec![waiting.into(), 5 * u8::from(waiting), 0, 0, 0],
        ]
        .concat()
    });
    sealed(
        8,
        &[
            &[0; 8],
            &postings.to_le_bytes(),
            &count,
            &places.collect::<Vec<_>>(),
        ],
    )
}

#[test]
fn parts_are_written_as_described() {
    let mut blink = Timer::every(hz!(2));
    blink.advance(hz!(3).period());
    assert_eq!(
        bytes_of(&blink),
        timer(SECOND / 2, SECOND / 3, [0, 0, 1, 0])
    );

    let mut physics = Stepper::new(hz!(50));
    physics.advance(Span::from_millis(25));
    assert_eq!(bytes_of(&physics), stepper([50, 1], SECOND / 200));

    let mut events = EventQueue::<u32, 2>::new();
    events.post_at(Span::from_nanos(9), 5).unwrap();
    assert_eq!(
        bytes_of(&events),
        queue(1, &[(1, 0, 9, true), (0, 1, 0, false)])
    );
}

#[test]
fn the_manual_gives_each_size() {
    let sizes: Vec<_> = include_str!("../../../docs/saves.md")
        .lines()
        .filter_map(|line| line.split(" | ").nth(2)?.parse::<usize>().ok())
        .collect();
    assert_eq!(sizes.len(), 10);
    assert!(
        sizes.iter().all(|size| World::SIZES.contains(size)),
        "{sizes:?}"
    );
    assert_eq!(<EventQueue<u32, 3>>::BYTES, 26 + 3 * 21);
    assert_eq!(<Schedule<u32, 3>>::BYTES, 10 + 3 * 89);
}

#[test]
fn impossible_states_are_refused() {
    for bytes in [
        timer(0, 0, [0, 0, 1, 0]),
        timer(1, 0, [1, 0, 1, 0]),
        timer(SECOND, SECOND, [0; 4]),
        timer(SECOND, 0, [0, 1, 1, 0]),
        timer(SECOND, 0, [1, 1, 0, 0]),
    ] {
        assert_eq!(Timer::load(&bytes), Err(Error::Impossible));
    }
    for bytes in [
        stepper([0, 1], 0),
        stepper([1, 0], 0),
        stepper([2, 2], 0),
        stepper([1, 1], SECOND),
    ] {
        assert_eq!(Stepper::load(&bytes), Err(Error::Impossible));
    }
    for places in [
        [(1, 0, 9, true), (2, 0, 10, true)],
        [(1, 0, 9, true), (2, 1, 8, true)],
        [(1, 0, 9, true), (3, 1, 10, true)],
        [(1, 0, 9, true), (0, 2, 0, false)],
        [(0, 0, 0, false), (1, 1, 9, true)],
    ] {
        let loaded = EventQueue::<u32, 3>::load(&queue(2, &places));
        assert_eq!(loaded, Err(Error::Impossible), "{places:?}");
    }
}
