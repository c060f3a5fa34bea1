use dusk_time::{Span, SpanText};
use proptest::prelude::*;

/// The text, which must be the same through `Display` and in a buffer that just holds it.
fn text(shown: SpanText) -> String {
    let displayed = shown.to_string();
    let mut buffer = vec![0; displayed.len()];
    assert_eq!(shown.write_to(&mut buffer), Ok(displayed.len()));
    assert_eq!(buffer, displayed.as_bytes());
    assert!(shown.write_to(&mut buffer[1..]).is_err());
    displayed
}

#[test]
fn each_style_at_its_edges() {
    for (millis, expected) in [
        (0, ["0:00:00", "0:00.000", "0:00"]),
        (1, ["0:00:00", "0:00.001", "0:01"]),
        (60_000, ["0:01:00", "1:00.000", "1:00"]),
        (83_456, ["0:01:23", "1:23.456", "1:24"]),
        (3_599_999, ["0:59:59", "59:59.999", "1:00:00"]),
        (45_296_000, ["12:34:56", "12:34:56.000", "12:34:56"]),
        (360_000_000, ["100:00:00", "100:00:00.000", "100:00:00"]),
    ] {
        let span = Span::from_millis(millis);
        assert_eq!(
            [span.play_time(), span.lap_time(), span.countdown()].map(text),
            expected
        );
    }
    assert_eq!(text(Span::MAX.countdown()), "5124095:34:34");
    assert_eq!(
        text(Span::MAX.lap_time().with_decimals(256)),
        "5124095:34:33.709551615"
    );
}

#[test]
fn display_pads_and_never_cuts() {
    let left = Span::from_millis(9_420).countdown();
    assert_eq!(
        format!("{left:05}|{left:<6}|{left:6}|{left:.1}|{left:2}"),
        "00:10|0:10  |  0:10|0:09.5|0:10"
    );
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn text_agrees_with_wide_integers(nanos: u64, shift in 0..64, decimals in 0..=9_usize) {
        let span = Span::from_nanos(nanos >> shift);
        let (nanos, per_second) = (u128::from(span.as_nanos()), 10_u128.pow(decimals as u32));
        let expected = |units: u128, always_hours: bool| {
            let (seconds, fraction) = (units / per_second, units % per_second);
            let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
            let whole = match hours > 0 || always_hours {
                true => format!("{hours}:{minutes:02}:{seconds:02}"),
                false => format!("{minutes}:{seconds:02}"),
            };
            match decimals {
                0 => whole,
                _ => format!("{whole}.{fraction:0decimals$}"),
            }
        };
        let unit = 1_000_000_000 / per_second;
        prop_assert_eq!(text(span.play_time().with_decimals(decimals)), expected(nanos / unit, true));
        prop_assert_eq!(text(span.lap_time().with_decimals(decimals)), expected(nanos / unit, false));
        prop_assert_eq!(text(span.countdown().with_decimals(decimals)), expected(nanos.div_ceil(unit), false));
    }
}
