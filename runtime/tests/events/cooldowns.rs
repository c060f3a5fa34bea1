use dusk_time::save::Save;
use dusk_time::{Span, Timer, hz};

const SECOND: Span = Span::from_secs(1);

#[test]
fn an_expired_one_shot_is_ready_until_it_is_reset() {
    let mut dash = const { Timer::after(Span::from_secs(2)).expired() };
    assert!(dash.is_finished());
    assert_eq!((dash.remaining(), dash.advance(SECOND)), (Span::ZERO, 0));
    dash.reset();
    assert_eq!([(); 3].map(|()| dash.advance(SECOND)), [0, 1, 0]);
}

#[test]
fn an_expired_repeater_fires_at_once_and_then_in_each_period() {
    let mut spawner = const { Timer::every(hz!(1 / 3)).expired() };
    assert_eq!(
        [(); 6].map(|()| spawner.advance(SECOND)),
        [1, 0, 1, 0, 0, 1]
    );
}

#[test]
fn a_timer_that_expires_midway_can_be_saved() {
    for mut timer in [Timer::once(SECOND * 3), Timer::every(hz!(1 / 3))] {
        timer.advance(SECOND);
        let (timer, mut memory) = (timer.expired(), [0; Timer::BYTES]);
        timer.save(&mut memory).unwrap();
        assert_eq!(Timer::load(&memory), Ok(timer));
    }
}
