use std::time::Duration;

use dusk_time::{Rate, Span, Ticks, hz};
use proptest::prelude::*;

#[test]
fn spans_convert_to_and_from_durations_and_floats() {
    let duration = Duration::new(86_400, 123_456_789);
    assert_eq!(Duration::from(Span::from(duration)), duration);
    assert_eq!(Span::from(duration).as_secs_f64(), duration.as_secs_f64());
    assert_eq!(Span::from(Duration::MAX), Span::MAX);
    assert_eq!(Span::try_from_secs_f64(0.25), Ok(Span::from_millis(250)));
    for bad in [-1.0, f64::NAN, f64::INFINITY, 2e10] {
        assert!(Span::try_from_secs_f64(bad).is_err(), "{bad}");
    }
}

#[test]
fn span_arithmetic_saturates() {
    let second = Span::from_secs(1);
    assert_eq!((Span::MAX + second, Span::MAX * 2), (Span::MAX, Span::MAX));
    assert_eq!(Span::ZERO - second, Span::ZERO);
    assert_eq!(Span::ZERO.signed_sub(Span::MAX).as_nanos(), i64::MIN);
}

#[test]
fn rates_are_reduced_and_never_zero() {
    assert_eq!(hz!(33_513_982 / 64).to_string(), "16756991/32");
    assert_eq!(" 120 / 2 ".parse(), Ok(hz!(60)));
    for bad in ["0", "1/0", "-60", "59.94", "", "1/2/3"] {
        assert!(bad.parse::<Rate>().is_err(), "{bad}");
    }
    assert!(Rate::from_period(Span::ZERO).is_err());
}

#[test]
fn a_long_count_converts_without_overflow() {
    let wii = Ticks::new(18_225_000_000_000, hz!(60_750_000));
    assert_eq!(wii.span(), Span::from_secs(300_000));
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn conversion_agrees_with_wide_arithmetic(
        count: u64,
        shift in 0..64_u32,
        numerator in 1..=10_000_000_000_u64,
        denominator in 1..=1_000_000_u64,
    ) {
        let ticks = Ticks::new(count >> shift, Rate::new(numerator, denominator).unwrap());
        let nanos = u128::from(count >> shift) * u128::from(denominator) * 1_000_000_000 / u128::from(numerator);
        prop_assert_eq!(u128::from(ticks.span().as_nanos()), nanos.min(u64::MAX.into()));
    }

    #[test]
    fn ticks_add_and_compare_as_fractions(a in 0..50_u64, b in 1..50_u64, c in 0..50_u64, d in 1..50_u64) {
        let fraction = |count, hertz| Ticks::new(count, Rate::new(hertz, 1).unwrap());
        prop_assert_eq!(fraction(a, b).cmp(&fraction(c, d)), (a * d).cmp(&(c * b)));
        prop_assert_eq!(fraction(a, b) + fraction(c, d), fraction(a * d + c * b, b * d));
    }
}
