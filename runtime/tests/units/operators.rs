use dusk_time::{Rate, SignedSpan, Span, Ticks, hz};
use proptest::prelude::*;

fn rate() -> impl Strategy<Value = Rate> {
    let any = (1..10_000_000_000_u64).prop_map(|hertz| Rate::new(hertz, 1).unwrap());
    prop_oneof![Just(hz!(60)), Just(hz!(60000 / 1001)), Just(hz!(13)), any]
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn ticks_of_one_rate_work_as_their_counts_do(
        rate in rate(), a in 0..10_000_000_u64, b in 1..10_000_000_u64, times in 1..100_u64,
    ) {
        let ticks = |count| Ticks::new(count, rate);
        prop_assert_eq!(ticks(a) + ticks(b), ticks(a + b));
        prop_assert_eq!(ticks(a) - ticks(b), ticks(a.saturating_sub(b)));
        prop_assert_eq!(ticks(a) * times, ticks(a * times));
        prop_assert_eq!(ticks(b * times) / (ticks(b) * times), 1);
        prop_assert_eq!(ticks(a * times) / times, ticks(a));
        prop_assert_eq!(ticks(a * times) / ticks(b), a * times / b);
        prop_assert_eq!((ticks(a) % ticks(b)).span(), ticks(a % b).span());
    }

    #[test]
    fn spans_work_as_saturating_nanoseconds_do(a: u64, b in 1..u64::MAX, shift in 0..64_u32) {
        let (b, span) = ((b >> shift).max(1), Span::from_nanos);
        prop_assert_eq!(span(a) / b, span(a / b));
        prop_assert_eq!((span(a) / span(b), span(a) % span(b)), (a / b, span(a % b)));
        prop_assert_eq!(b * span(a), span(a.saturating_mul(b)));
        prop_assert_eq!([span(a), span(b)].iter().sum::<Span>(), span(a.saturating_add(b)));
    }
}

#[test]
fn lengths_at_different_rates_add_up_exactly() {
    let parts = [hz!(2), hz!(3), hz!(7), hz!(42)].map(Rate::period);
    assert_eq!(parts.iter().sum::<Ticks>(), Span::from_secs(1).into());
}

#[test]
fn a_sum_is_whole_cycles_of_a_rate_that_counts_both() {
    let millis = Ticks::new(5, hz!(1000));
    for (a, b, count, rate) in [
        (
            Span::from_nanos(7).into(),
            millis,
            5_000_007,
            hz!(1_000_000_000),
        ),
        (hz!(13).period(), hz!(17).period(), 30, hz!(221)),
        (
            hz!(60000 / 1001).period(),
            hz!(25 / 7).period(),
            2543,
            hz!(60000 / 7),
        ),
    ] {
        assert_eq!(b + a, Ticks::new(count, rate));
    }
}

#[test]
fn a_part_of_more_than_682_years_stays_saturated() {
    let long = Ticks::new(100_000_000_000, hz!(1));
    assert_eq!((long / 1000).span(), Span::MAX);
}

#[test]
fn taking_off_a_multiple_of_a_rounded_period_leaves_the_whole_rest() {
    let left = Ticks::new(2, hz!(1)) - hz!(13).period() * 13;
    assert_eq!(left.span(), Span::from_secs(1));
}

#[test]
fn dividing_by_nothing_gives_the_most() {
    let second = Span::from_secs(1);
    assert_eq!((second / 0, second / Span::ZERO), (Span::MAX, u64::MAX));
    assert_eq!((Ticks::from(second) / 0).span(), Span::MAX);
    assert_eq!(Ticks::from(second) % Ticks::ZERO, second.into());
}

#[test]
fn differences_add_and_negate() {
    let difference = SignedSpan::from_nanos;
    assert_eq!(
        -difference(5) + difference(2) - difference(4),
        difference(-7)
    );
    assert_eq!(-difference(i64::MIN), difference(i64::MAX));
}
