//! Alpha and progress, and changing the length of a timer.

use dusk_time::{LocalTimeline, Rate, Span, Stepper, Timer};
use proptest::prelude::*;

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded_with(2000))]

    #[test]
    fn shares_agree_with_a_division(whole in 1..u64::MAX, shift in 0..63_u32, share in 0.0..1.0) {
        let whole = (whole >> shift).max(1);
        let part = ((whole as f64 * share) as u64).min(whole - 1);
        let (length, passed) = (Span::from_nanos(whole), Span::from_nanos(part));
        let mut stepper = Stepper::new(Rate::from_period(length).unwrap());
        let (mut timer, mut clip) = (Timer::once(length), LocalTimeline::once(length).unwrap());
        stepper.advance(passed);
        timer.advance(passed);
        clip.advance(passed);

        let exact = (u128::from(part) << 22) / u128::from(whole);
        let allowed = [exact / 64, ((exact + 1) / 64).min(65_535)];
        for q16 in [stepper.alpha_q16(), timer.progress_q16(), clip.progress_q16()] {
            prop_assert!(allowed.contains(&q16.into()), "{q16} for {part}/{whole}");
        }
        for float in [stepper.alpha(), timer.progress(), clip.progress()] {
            prop_assert!(float < 1.0 && (f64::from(float) - part as f64 / whole as f64).abs() < 1e-7);
        }
        prop_assert_eq!((timer.elapsed(), timer.length()), (passed, length));
    }
}

#[test]
fn a_timer_of_no_length_goes_from_0_to_1() {
    let mut timer = Timer::after(Span::ZERO);
    assert_eq!((timer.progress(), timer.progress_q16()), (0.0, 0));
    assert_eq!(timer.advance(Span::ZERO), 1);
    assert_eq!((timer.progress(), timer.progress_q16()), (1.0, 65_536));
}

#[test]
fn a_timer_keeps_its_elapsed_time_through_a_change_of_length() {
    let seconds = Span::from_secs;
    let mut timer = Timer::once(seconds(45));
    timer.advance(seconds(20));
    timer.set_length(seconds(35)).unwrap();
    assert_eq!(timer.advance(seconds(15) - Span::from_nanos(1)), 0);
    assert_eq!(timer.advance(Span::from_nanos(1)), 1);
    timer.set_length(seconds(60)).unwrap();
    assert!(timer.is_finished());
}

#[test]
fn a_timer_that_is_cut_short_fires_once_and_starts_a_new_beat() {
    let seconds = Span::from_secs;
    let mut timer = Timer::repeating(seconds(60)).unwrap();
    timer.advance(seconds(50));
    let before = timer.clone();
    assert!(timer.set_length(Span::ZERO).is_err());
    assert_eq!(timer, before);

    timer.set_length(seconds(5)).unwrap();
    assert_eq!(timer.remaining(), Span::ZERO);
    assert_eq!(timer.advance(seconds(1)), 1);
    assert_eq!(timer.remaining(), seconds(4));
}
