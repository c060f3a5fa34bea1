use dusk_time::{Span, Timer, hz};

/// Checks against the shortest decimal that the standard library prints.
fn check(seconds: f32) {
    let text = seconds.to_string();
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let fraction = format!("{fraction:0<9}");
    let (nanos, finer) = fraction.split_at(9);
    let down = format!("{whole}{nanos}").parse::<u64>().ok();
    let up = down.map(|it| it + 1);
    let got = Span::try_from_secs_f32(seconds).ok().map(Span::as_nanos);
    match finer {
        "5" => assert!(got == down || got == up, "{text} gave {got:?}"),
        _ => assert_eq!(got, if finer < "5" { down } else { up }, "{text}"),
    }
}

#[test]
fn a_float_is_its_shortest_decimal() {
    let (first, last) = (1e-10_f32.to_bits(), 4e10_f32.to_bits());
    (first..last)
        .step_by(2003)
        .map(f32::from_bits)
        .for_each(check);
    (0..20_000).for_each(|millis| check(millis as f32 / 1000.0));
    let powers_of_two = (1..255).map(|exponent| exponent << 23);
    for edge in powers_of_two.chain([Span::MAX.as_secs_f32().to_bits()]) {
        (edge - 20..edge + 20).map(f32::from_bits).for_each(check);
    }
}

#[test]
#[ignore = "takes minutes in a release build"]
fn every_float_is_its_shortest_decimal() {
    (1e-10_f32.to_bits()..4e10_f32.to_bits())
        .map(f32::from_bits)
        .for_each(check);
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
fn a_tenth_of_a_second_is_six_steps() {
    let mut timer = Timer::once(Span::try_from_secs_f32(0.1).unwrap());
    let fired = (1..10).find(|_| timer.advance(hz!(60).period()) == 1);
    assert_eq!(fired, Some(6));
}
