use dusk_time::{Clock, ManualClock, Rate, RealClock, Span, TickSource, Time, hz};
use proptest::prelude::*;

/// The ticks measured at each reading after the first.
fn deltas(rate: Rate, bits: u32, readings: &[u64]) -> Vec<u64> {
    let clock = ManualClock::new(rate).with_bits(bits);
    clock.set_ticks(readings[0]);
    let mut real = RealClock::new(&clock);
    let measure = |&reading: &u64| {
        clock.set_ticks(reading);
        real.tick() / rate.period()
    };
    readings[1..].iter().map(measure).collect()
}

#[test]
fn a_wrap_is_time_going_on() {
    assert_eq!(deltas(hz!(1000), 32, &[0xFFFF_FFF0, 0x10]), [32]);
    assert_eq!(deltas(hz!(1000), 64, &[u64::MAX - 1, 3]), [5]);
    assert_eq!(deltas(hz!(1000), 8, &[10, 9]), [255]);
}

#[test]
fn readings_are_subtracted_before_they_are_converted() {
    let readings = [0x1234_5678_FFFF_FFB7, 0x1234_5679_0000_0039];
    assert_eq!(deltas(hz!(3_000_000_000), 64, &readings), [130]);
}

#[test]
fn a_small_step_back_is_held_until_the_counter_catches_up() {
    for rate in [hz!(1), hz!(1000), hz!(1_000_000_000)] {
        assert_eq!(deltas(rate, 64, &[1000, 990, 1010]), [0, 10]);
    }
    assert_eq!(deltas(hz!(1000), 32, &[1000, 999, 1001]), [0, 1]);
    assert_eq!(deltas(hz!(46_875_000), 32, &[2, 0xFFFF_FFFF, 5]), [0, 3]);
}

#[test]
fn a_counter_that_is_set_back_does_not_freeze_the_game() {
    for bits in [32, 64] {
        assert_eq!(
            deltas(hz!(1000), bits, &[5_000_000, 1_400_000, 1_400_016]),
            [0, 16]
        );
    }
}

#[test]
fn a_long_gap_on_a_narrow_counter_is_no_step_back() {
    let minute = 60 * 46_875_000;
    assert_eq!(deltas(hz!(46_875_000), 32, &[7, 7 + minute]), [minute]);
}

#[test]
fn the_first_delta_counts_from_construction() {
    assert_eq!(deltas(hz!(1000), 64, &[1 << 62, (1 << 62) + 5]), [5]);
}

#[test]
fn a_counter_that_never_moves_gives_no_time() {
    assert_eq!(deltas(hz!(1000), 32, &[9; 4]), [0; 3]);
}

#[test]
fn a_failed_reading_is_visible_and_loses_no_time() {
    let clock = ManualClock::new(hz!(1000));
    clock.set_ticks(1 << 40);
    clock.set_failing(true);
    let mut time = Time::dynamic_with(&clock);
    let seen = [false, true, false].map(|failing| {
        clock.set_failing(failing);
        clock.advance(Span::from_millis(10));
        time.update();
        (time.dynamic_delta().as_millis(), time.clock_failed())
    });
    assert_eq!(seen, [(0, false), (0, true), (20, false)]);
}

#[test]
fn a_counter_with_no_rate_is_never_read() {
    struct NoRate;
    impl Clock for NoRate {
        fn ticks(&self) -> Option<u64> {
            panic!("its readings would mean nothing")
        }
    }
    impl TickSource for NoRate {}

    let mut time = Time::dynamic_with(NoRate);
    time.update();
    time.resync();
    assert!(time.clock_failed());
    assert_eq!(time.dynamic_time(), Span::ZERO);
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn a_second_in_any_pieces_is_a_second(mut cuts in prop::collection::vec(0..268_111_856_u64, 0..200)) {
        cuts.push(268_111_856);
        cuts.sort_unstable();
        let clock = ManualClock::new(hz!(268_111_856));
        let mut time = Time::dynamic_with(&clock).with_step(hz!(60));
        let mut steps = 0;
        for reading in cuts {
            clock.set_ticks(reading);
            steps += time.update_multi(u32::MAX);
        }
        prop_assert_eq!((time.dynamic_time(), steps), (Span::from_secs(1), 60));
    }

    #[test]
    fn a_year_at_any_rate_does_not_drift(
        hertz in 1..=10_000_000_000_u64,
        divisor in prop_oneof![Just(1), 1..=1_000_000_u64],
        step in (1..=60_000_u64, 1..=1001_u64),
        start: u64,
    ) {
        let clock = ManualClock::new(Rate::new(hertz, divisor).unwrap());
        clock.set_ticks(start);
        let mut time = Time::dynamic_with(&clock).with_step(Rate::new(step.0, step.1).unwrap());
        let (mut ticks, mut steps) = (0, 0);
        for part in 1..=1000 {
            ticks = u128::from(hertz) * 31_536 * part / u128::from(divisor);
            clock.set_ticks(start.wrapping_add(ticks as u64));
            steps += u128::from(time.update_multi(u32::MAX));
        }
        let (scaled, hertz) = (ticks * u128::from(divisor), u128::from(hertz));
        prop_assume!(u128::from(divisor) / hertz < 30_000);
        prop_assert_eq!(u128::from(time.dynamic_time().as_nanos()), scaled * 1_000_000_000 / hertz);
        prop_assert_eq!(steps, scaled * u128::from(step.0) / (hertz * u128::from(step.1)));
    }

    #[test]
    fn no_reading_panics(
        rate in (1..=u64::MAX, 1..=u64::MAX, 0..64_u32, 0..64_u32),
        bits in 0..70_u32,
        readings: Vec<u64>,
    ) {
        let rate = Rate::new(rate.0 >> rate.2 | 1, rate.1 >> rate.3 | 1).unwrap();
        let clock = ManualClock::new(rate).with_bits(bits);
        let mut time = Time::dynamic_with(&clock);
        for reading in readings {
            let before = time.time();
            clock.set_ticks(reading);
            time.update();
            time.set_step(if reading % 3 == 0 { rate } else { hz!(60) });
            prop_assert!(time.time() >= before && (0.0..1.0).contains(&time.alpha()));
            let _ = (time.dynamic_delta(), time.dynamic_time(), time.last_non_dynamic());
        }
    }
}
