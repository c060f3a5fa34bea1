use dusk_time::save::{Error, Save};
use dusk_time::{Span, Timer, hz};
use proptest::prelude::*;
use proptest::sample::Index;

use super::layout::sealed;
use super::world::World;

#[test]
fn every_cut_and_every_flipped_bit_is_an_error() {
    let bytes = World::sample().to_bytes();
    for at in 0..bytes.len() {
        assert_eq!(World::from_bytes(&bytes[..at]), Err(Error::Cut));
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1 << bit;
            assert!(
                World::from_bytes(&damaged).is_err(),
                "bit {bit} of byte {at}"
            );
        }
    }
}

#[test]
fn blank_memory_and_later_formats_are_named() {
    for (byte, error) in [
        (0, Error::Blank),
        (0xFF, Error::Blank),
        (2, Error::UnknownVersion(2)),
    ] {
        let mut memory = &[byte; 64][..];
        assert_eq!(
            (Timer::load_next(&mut memory), memory.len()),
            (Err(error), 64)
        );
    }
}

#[test]
fn a_short_buffer_is_left_as_it_was() {
    let mut memory = [7; Timer::BYTES - 1];
    assert_eq!(
        Timer::after(Span::MAX).save(&mut memory),
        Err(Error::NoRoom)
    );
    assert_eq!(memory, [7; Timer::BYTES - 1]);
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded_with(3000))]

    /// The checksum is made good again, so that the checks behind it are reached.
    #[test]
    fn whatever_loads_saves_the_same_and_plays_on(
        part: Index,
        changes in prop::collection::vec((any::<Index>(), 1..17_usize, prop_oneof![Just(0), Just(0xFF), Just(0x7F), 0..=0xFF_u8]), 1..3),
    ) {
        static SAMPLE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| World::sample().to_bytes());
        let (mut bytes, part) = (SAMPLE.clone(), part.index(World::SIZES.len()));
        let start: usize = World::SIZES[..part].iter().sum();
        let part = &mut bytes[start..][..World::SIZES[part]];
        let mut fields = part[2..part.len() - 4].to_vec();
        for (at, length, byte) in changes {
            let at = at.index(fields.len());
            fields[at..].iter_mut().take(length).for_each(|it| *it = byte);
        }
        part.copy_from_slice(&sealed(part[1], &[&fields]));

        if let Ok(mut world) = World::from_bytes(&bytes) {
            prop_assert_eq!(world.to_bytes(), bytes);
            // A schedule calls the game for each step, and a possible one may have billions.
            world.schedule = World::new().schedule;
            world.play(hz!(1000), &[(17, 5), (300, 14), (0, 13), (16, 12), (16, 10), (16, 2)]);
            let shares = [world.stepper.alpha(), world.clip.progress(), world.cooldown.progress()];
            prop_assert!(shares.iter().all(|it| (0.0..=1.0).contains(it)));
        }
    }
}
