use dusk_time::{Rate, Scale, hz};
use proptest::prelude::*;

fn terms(rate: Rate) -> (u64, u64) {
    (rate.numerator(), rate.denominator())
}

#[test]
fn hz_takes_any_constant_expression() {
    const CLOCK: u32 = 16_777_216;
    const LINES: usize = 228;
    mod video {
        pub const FIELDS: u8 = 50;
    }
    assert_eq!(terms(hz!(CLOCK / 1232 / LINES)), (262_144, 4389));
    assert_eq!(terms(hz!(video::FIELDS)), (50, 1));
    assert_eq!(terms(hz!(video::FIELDS * 2 / 3 + 1)), (103, 3));
    assert_eq!(terms(hz!(1 << 24)), (16_777_216, 1));
    assert_eq!(terms(hz!(u64::pow(10, 10))), (10_000_000_000, 1));
    assert_eq!(terms(hz!(59.94)), (2997, 50));
    assert_eq!(terms(hz!((7 / 2) / 2)), (3, 2));
    assert_eq!(terms(hz!((video::FIELDS as _) / (LINES as _))), (25, 114));
}

#[test]
fn a_decimal_is_read_exactly_or_refused() {
    for (text, expected) in [
        ("59.94", (2997, 50)),
        (" 60.000000000000000000000000\n", (60, 1)),
        (".5", (1, 2)),
        ("59.950171", (59_950_171, 1_000_000)),
    ] {
        assert_eq!(Rate::from_decimal(text).map(terms), Ok(expected));
    }
    let too_long = "1.00000000000000000001";
    for text in ["", ".", "0.0", "-60", "6e1", "59,94", "1.2.3", too_long] {
        assert!(Rate::from_decimal(text).is_err(), "{text}");
    }
    assert!("59.94".parse::<Rate>().is_err());
}

#[test]
fn a_float_gives_the_fraction_that_it_stands_for() {
    assert_eq!(Rate::try_from(60000.0 / 1001.0), Ok(hz!(60000 / 1001)));
    assert_eq!(Rate::try_from(59.94_f32), Ok(hz!(2997 / 50)));
    assert_eq!(Rate::try_from(1.0 / 3600.0), Ok(hz!(1 / 3600)));
    for nonsense in [0.0, -60.0, f64::NAN, f64::INFINITY, 1e30, 1e-30] {
        assert!(Rate::try_from(nonsense).is_err(), "{nonsense}");
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded_with(2000))]

    #[test]
    fn a_rate_rounds_back_to_its_float(hertz in 0.001..1e10_f64) {
        prop_assert_eq!(Rate::try_from(hertz).unwrap().as_hz_f64(), hertz);
    }

    #[test]
    fn a_scale_is_found_again_from_its_float(above in 0..=1000_u32, below in 1..=1000_u32) {
        let scale = Scale::new(above, below);
        prop_assert_eq!(Scale::try_from(f64::from(above) / f64::from(below)), scale);
        prop_assert_eq!(Scale::try_from(above as f32 / below as f32), scale);
    }
}
