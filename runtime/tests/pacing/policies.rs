use dusk_time::{
    Epoch, FrameStats, ManualClock, Rate, RealClock, Scale, Smoother, Span, SpikeGuard, Stepper,
    Ticks, Timeline, hz,
};

use crate::ms;

const HOUR: Span = Span::from_secs(3600);

#[test]
fn a_clamped_hour_is_15_steps_with_10_ms_left() {
    let mut guard = SpikeGuard::clamp(ms(250));
    let mut stepper = Stepper::new(Rate::from_period(ms(16)).unwrap()).with_max_steps(u32::MAX);
    assert_eq!(stepper.advance(guard.apply(HOUR)), 15);
    assert_eq!(
        (stepper.leftover(), guard.dropped()),
        (ms(10), HOUR - ms(250))
    );
}

#[test]
fn the_clamp_is_on_real_time_before_scaling() {
    let (mut guard, mut game) = (SpikeGuard::clamp(ms(250)), Timeline::new());
    game.set_scale(Scale::new(10, 1).unwrap());
    assert_eq!(
        game.advance(guard.apply(ms(100))).span(),
        Span::from_secs(1)
    );
}

#[test]
fn the_breakpoint_guard_turns_over_a_tenth_into_a_thirtieth() {
    let mut guard = SpikeGuard::breakpoint();
    assert_eq!(guard.apply(Ticks::new(100, hz!(1000))).span(), ms(100));
    for _ in 0..3 {
        assert_eq!(guard.apply(Ticks::new(101, hz!(1000))), hz!(30).period());
    }
    assert_eq!(guard.dropped(), ms(203));
}

#[test]
fn a_sleeping_device_moves_the_calendar_but_not_the_game() {
    let clock = ManualClock::new(hz!(1_000_000));
    clock.set_date(Epoch::from_unix(0, 0).unwrap());
    let (mut real, mut guard) = (RealClock::new(&clock), SpikeGuard::clamp(ms(250)));
    clock.advance(HOUR);
    real.resync();
    assert_eq!(guard.apply(real.tick()), Ticks::ZERO);
    clock.advance(HOUR);
    assert_eq!(guard.apply(real.tick()).span(), ms(250));
    assert_eq!(Epoch::read(&clock).unwrap().hours(), 2);
}

#[test]
fn smoothing_a_spike_neither_loses_nor_invents_time() {
    let mut smoother = Smoother::<8>::over(4).unwrap();
    let micros = [1, 1, 1, 200].map(|it| smoother.apply(ms(it)).span().as_micros());
    assert_eq!(micros, [250, 500, 750, 50_750]);
    assert_eq!(smoother.debt(), Span::from_micros(203_000 - 52_250));
    assert!(Smoother::<8>::over(0).is_err() && Smoother::<8>::over(9).is_err());
}

#[test]
fn a_clamped_spike_is_smoothed_at_any_counter_rate() {
    for rate in [hz!(1_000_000), hz!(33_513_982), hz!(268_111_856)] {
        let (mut guard, mut smoother) = (SpikeGuard::clamp(ms(101)), Smoother::<4>::new());
        let frames = [0, rate.numerator()].map(|count| Ticks::new(count, rate));
        let [_, spike] = frames.map(|frame| smoother.apply(guard.apply(frame)));
        assert_eq!(spike.span(), Span::from_micros(25_250));
    }
}

#[test]
fn statistics_cover_the_latest_frames() {
    let mut stats = FrameStats::<200>::new();
    let all = |it: &FrameStats<200>| (it.frame_rate(), it.mean(), it.worst(), it.percentile_99());
    assert_eq!(all(&stats), (0.0, Span::ZERO, Span::ZERO, Span::ZERO));
    stats.record(HOUR);
    assert_eq!(stats.percentile_99(), HOUR);
    for frame in 0..200 {
        stats.record(ms(1 + frame * 77 % 200));
    }
    assert_eq!(
        all(&stats),
        (200.0 / 20.1, Span::from_micros(100_500), ms(200), ms(198))
    );
}
