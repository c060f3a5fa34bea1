//! Chains with known answers, on a nanosecond counter.

use dusk_time::{
    Clock, Limiter, ManualClock, Rate, Scale, Smoother, Span, SpikeGuard, Stepper, TickSource,
    Ticks, Timeline, Timer, Waited, hz,
};

const REPORTED_60: Rate = hz!(59_950_171 / 1_000_000);
const REPORTED_144: Rate = hz!(143_999 / 1000);

/// A guard and a smoother, in the manual's order, on a display that keeps its rate.
struct Chain<const N: usize> {
    display: Rate,
    refreshes: u64,
    now: Span,
    policies: (SpikeGuard, Smoother<N>),
}

impl<const N: usize> Chain<N> {
    fn new(display: Rate) -> Self {
        let guard = SpikeGuard::clamp(Span::from_millis(250));
        Self {
            display,
            refreshes: 0,
            now: Span::ZERO,
            policies: (guard, Smoother::new()),
        }
    }

    fn frame_of(&mut self, refreshes: u64) -> Ticks {
        self.refreshes += refreshes;
        let seconds = u128::from(self.refreshes * self.display.denominator());
        let nanos = seconds * 1_000_000_000 / u128::from(self.display.numerator());
        let before = std::mem::replace(&mut self.now, Span::from_nanos(nanos as u64));
        let (guard, smoother) = &mut self.policies;
        smoother.apply(guard.apply(self.now - before))
    }

    /// The real seconds until a timer fires, less the half window by which a smoother lags.
    fn seconds_until(&mut self, mut timer: Timer) -> f64 {
        while timer.advance(self.frame_of(1)) == 0 {}
        self.now.as_secs_f64() - (N - 1) as f64 / 2.0 / self.display.as_hz_f64()
    }
}

#[test]
fn a_timer_fires_on_time_after_a_guard_and_a_smoother() {
    let minute = Chain::<8>::new(REPORTED_60).seconds_until(Timer::once(Span::from_secs(60)));
    assert!((60.0..60.017).contains(&minute), "{minute}");
    let hour = Chain::<16>::new(REPORTED_144).seconds_until(Timer::once(Span::from_secs(3600)));
    assert!((3600.0..3600.007).contains(&hour), "{hour}");
}

#[test]
fn an_hourly_stepper_steps_hourly() {
    let (mut chain, mut hourly) = (Chain::<16>::new(REPORTED_144), Stepper::new(hz!(1 / 3600)));
    let mut steps = 0;
    while chain.now < Span::from_secs(7300) {
        steps += hourly.advance(chain.frame_of(1));
    }
    assert_eq!(steps, 2);
}

#[test]
fn slow_motion_is_as_slow_as_it_is_told() {
    let (mut chain, mut game) = (Chain::<8>::new(REPORTED_60), Timeline::new());
    game.set_scale(Scale::new(1, 100).unwrap());
    while chain.now < Span::from_secs(100) {
        game.advance(chain.frame_of(1));
    }
    assert!((999..=1000).contains(&game.elapsed().as_millis()));
}

#[test]
fn a_spike_is_smoothed() {
    let mut chain = Chain::<8>::new(REPORTED_60);
    (0..600).for_each(|_| _ = chain.frame_of(1));
    // Ten refreshes of 16.68 ms, over eight frames.
    assert_eq!(chain.frame_of(3).span().as_micros(), 20_850);
}

#[test]
fn a_smoother_works_after_a_scale_has_eased() {
    let (mut game, mut smoother) = (Timeline::new(), Smoother::<4>::new());
    let mut paid = Timeline::new();
    let mut frame = |game: &mut Timeline, millis| {
        let smooth = smoother.apply(game.advance(Span::from_millis(millis)));
        paid.advance(smooth).span()
    };
    // No rate of 64 bits counts all of these scales in whole ticks.
    for number in 1..=60_u8 {
        game.set_scale(Scale::try_from(1.0 - f32::from(number) / 121.0).unwrap());
        frame(&mut game, 16);
    }
    game.set_scale(Scale::new(1, 2).unwrap());
    let frames = [16, 16, 16, 16, 48, 0, 0, 0, 0].map(|millis| frame(&mut game, millis));
    assert_eq!(
        frames[3..]
            .iter()
            .map(|it| it.as_millis())
            .collect::<Vec<_>>(),
        [8, 12, 10, 8, 6, 0]
    );
    assert_eq!(
        (smoother.debt(), paid.elapsed()),
        (Span::ZERO, game.elapsed())
    );
}

#[test]
fn a_limiter_sees_each_wrap_of_a_narrow_counter() {
    struct Late(ManualClock);
    impl Clock for Late {
        fn start(&self) -> Option<Rate> {
            self.0.start()
        }
        fn bits(&self) -> u32 {
            24
        }
        fn ticks(&self) -> Option<u64> {
            self.0.ticks()
        }
        fn sleep(&self, span: Span) {
            self.0.advance(span + Span::from_micros(200));
        }
    }
    impl TickSource for Late {}

    let clock = Late(ManualClock::new(hz!(16_777_216)).with_read_cost(Span::from_micros(1)));
    let mut limiter = Limiter::new(&clock, hz!(1));
    for second in 1..=3 {
        assert_eq!(limiter.wait(), Waited::OnTime);
        let millis = clock.0.ticks().unwrap() * 1000 / 16_777_216;
        assert_eq!(millis, second * 1000);
    }
}
