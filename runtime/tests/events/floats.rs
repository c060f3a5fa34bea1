use dusk_time::{Rate, Span, Timer};
use proptest::prelude::*;

/// Checks against the shortest decimal that the standard library prints, and a search of fractions.
fn check(seconds: f32) {
    let gives_it = |&(above, below): &(f64, f64)| (above / below) as f32 == seconds;
    let mut fractions = (1..=1000)
        .map(f64::from)
        .map(|below| ((f64::from(seconds) * below).round(), below));
    let is_short = format!("{seconds:.5e}").parse() == Ok(seconds);
    let got = Span::try_from_secs_f32(seconds).ok().map(Span::as_nanos);
    if !is_short && let Some((above, below)) = fractions.find(gives_it) {
        let nanos = above as u128 * 1_000_000_000 / below as u128;
        return assert_eq!(got, nanos.try_into().ok(), "{above}/{below}");
    }
    let text = seconds.to_string();
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let fraction = format!("{fraction:0<9}");
    let (nanos, finer) = fraction.split_at(9);
    let down = format!("{whole}{nanos}").parse::<u64>().ok();
    let up = down.map(|it| it + 1);
    match finer {
        "5" => assert!(got == down || got == up, "{text} gave {got:?}"),
        _ => assert_eq!(got, if finer < "5" { down } else { up }, "{text}"),
    }
}

#[test]
fn a_float_is_a_short_decimal_or_a_simple_fraction_or_its_shortest_decimal() {
    let (first, last) = (1e-10_f32.to_bits(), 4e10_f32.to_bits());
    (first..last)
        .step_by(40_009)
        .map(f32::from_bits)
        .for_each(check);
    (0..20_000).for_each(|millis| check(millis as f32 / 1000.0));
    let powers_of_two = (90..165).map(|exponent| exponent << 23);
    for edge in powers_of_two.chain([Span::MAX.as_secs_f32().to_bits()]) {
        (edge - 20..edge + 20).map(f32::from_bits).for_each(check);
    }
}

#[test]
fn the_errors_are_those_of_an_f64() {
    assert_eq!(Span::try_from_secs_f32(-0.0), Ok(Span::ZERO));
    let error = Span::try_from_secs_f64(-1.0).unwrap_err();
    for seconds in [-1.0, -1e-40, 1.9e10, f32::MAX, f32::INFINITY, f32::NAN] {
        assert_eq!(Span::try_from_secs_f32(seconds), Err(error), "{seconds}");
    }
}

#[test]
fn a_delay_of_so_many_steps_lasts_that_many() {
    for hertz in [24_u16, 30, 35, 50, 60, 64, 72, 90, 120, 144, 240] {
        let step = Rate::new(hertz.into(), 1).unwrap().period();
        for steps in 1..=2 * hertz {
            let single = Span::try_from_secs_f32(f32::from(steps) / f32::from(hertz));
            let double = Span::try_from_secs_f64(f64::from(steps) / f64::from(hertz));
            for delay in [single, double] {
                let mut timer = Timer::once(delay.unwrap());
                assert_eq!(timer.advance(step * u64::from(steps - 1)), 0);
                assert_eq!(timer.advance(step), 1, "{steps} steps at {hertz} Hz");
            }
        }
    }
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn an_f64_keeps_whole_nanoseconds_and_rounds_a_fraction_down(
        seconds in 0..1_u64 << 23,
        above in 0..1_000_000_u32,
        below in 1..=1000_u32,
    ) {
        let fraction = Span::from_nanos(u64::from(above) * 1_000_000_000 / u64::from(below));
        let float = f64::from(above) / f64::from(below);
        prop_assert_eq!(Span::try_from_secs_f64(float), Ok(fraction));
        // These lie so close to the fraction that they may give the same float.
        for nanos in [0, 1] {
            let span = Span::from_secs(seconds) + fraction % Span::from_secs(1) + Span::from_nanos(nanos);
            prop_assert_eq!(Span::try_from_secs_f64(span.as_secs_f64()), Ok(span));
        }
    }
}
