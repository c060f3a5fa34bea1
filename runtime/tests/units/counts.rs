//! The count and the rate of a length that no clock counted.

use dusk_time::timelines::Timeline;
use dusk_time::{Rate, Scale, Ticks, hz};
use num_rational::Ratio;
use proptest::prelude::*;

fn scaled(length: Ticks, above: u32, below: u32) -> (u64, Rate) {
    let mut timeline = Timeline::new();
    timeline.set_scale(Scale::new(above, below).unwrap());
    let scaled = timeline.advance(length);
    (scaled.count(), scaled.rate())
}

#[test]
fn half_of_33_ms_is_33_at_2000_hz() {
    assert_eq!(scaled(Ticks::new(33, hz!(1000)), 1, 2), (33, hz!(2000)));
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn a_scaled_length_has_its_lowest_terms(
        hertz in prop::sample::select(vec![60, 1000, 1_193_182, 33_513_982, 1_000_000_000]),
        share in 0.0..1.0, above in 0..13_u32, below in 1..1000_u32,
    ) {
        let count = (hertz as f64 * share) as u64;
        let exact = Ratio::new(count * u64::from(above), hertz * u64::from(below));
        let length = Ticks::new(count, Rate::new(hertz, 1).unwrap());
        let lowest = (*exact.numer(), Rate::new(*exact.denom(), 1).unwrap());
        prop_assert_eq!(scaled(length, above, below), lowest);
    }
}
