//! What holds for any frames at all.

use dusk_time::{Pacer, Span, Ticks, hz};
use proptest::collection::vec;
use proptest::prelude::*;

use super::pace;
use dusk_time_fixtures::scenes::{busy, missing};
use dusk_time_fixtures::seeded;

/// A stretch of frames that may earn a lock, or that no display would give.
fn stretch() -> impl Strategy<Value = Vec<u64>> {
    let beat = (
        14.0..1200.0,
        1..4_u32,
        0.0..0.5,
        0.0..0.6,
        any::<u64>(),
        1..400_usize,
    );
    let beat = beat.prop_map(|(hertz, each, missed, noise, seed, length)| {
        let lateness = busy(noise * 1e6 / hertz, 1e6 / hertz);
        let frames = missing(hertz, each, missed, lateness).frames(seed);
        frames.take(length).map(|it| it.read).collect()
    });
    let any_length = (any::<u64>(), 12..64).prop_map(|(bits, shift)| bits >> shift);
    let repeated = (0..70_000_000_u64, 1..100_usize).prop_map(|(nanos, times)| vec![nanos; times]);
    prop_oneof![
        4 => beat,
        1 => repeated,
        1 => vec(any_length, 1..4),
        1 => vec(0..140_000_000_u64, 1..40),
        1 => vec(Just(0), 1..40),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn game_time_keeps_close_to_the_readings(stretches in vec(stretch(), 1..12)) {
        let (mut pacer, mut debt) = (Pacer::new(), 0_i128);
        for frame in stretches.concat() {
            let paced = pace(&mut pacer, frame);
            debt += i128::from(frame) - i128::from(paced);
            let most = pacer.refresh_rate().map_or(0, |it| it.period().span().as_nanos());
            // Time that was lent can only be taken back from a frame that is long enough.
            prop_assert!(debt <= most.into() && (-debt <= most.into() || paced == 0), "{debt} ns");
            prop_assert!((-6_000_000..=12_000_000).contains(&debt), "{debt} ns");
        }
    }
}

#[test]
fn no_fraction_of_a_nanosecond_is_lost() {
    let rate = hz!(33_513_982);
    let (mut pacer, mut counted, mut paced, mut changed) = (Pacer::new(), 0, Ticks::ZERO, 0);
    let frames = missing(59.83, 1, 0.02, busy(1500.0, 6000.0)).frames(3);
    // The frames at the end break the lock, which settles the debt.
    for nanos in frames
        .take(100_000)
        .map(|it| it.read)
        .chain([1_000_000_000; 3])
    {
        let frame = Ticks::new(nanos / 30, rate);
        let used = pacer.apply(frame);
        counted += nanos / 30;
        paced += used;
        changed += u32::from(used != frame);
    }
    assert!(changed > 90_000);
    assert_eq!(paced, Ticks::new(counted, rate));
}

#[test]
fn the_longest_frame_passes_through() {
    let mut pacer = Pacer::new();
    for frame in [Span::MAX.into(), Ticks::new(u64::MAX, hz!(1 / 3600))] {
        assert_eq!(pacer.apply(frame), frame);
    }
}
