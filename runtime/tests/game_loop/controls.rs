use dusk_time::replay::{Player, Recorder};
use dusk_time::{
    Clock, Frame, GameLoop, ManualClock, RealClock, Scale, Span, SpikeGuard, Stepper, TickSource,
    Ticks, Timeline, hz,
};
use proptest::prelude::*;

use crate::{ms, nanosecond_clock, tick};

#[test]
fn only_the_longest_frame_bounds_the_steps() {
    let clock = nanosecond_clock();
    let mut game = GameLoop::new(&clock, hz!(100)).with_longest_frame(ms(500));
    game.set_scale(Scale::new(10, 1).unwrap());
    clock.advance(ms(3000));
    let frame = game.tick();
    assert_eq!((frame.real, frame.game), (ms(3000).into(), ms(5000).into()));
    assert_eq!((game.take_steps(), game.dropped()), (500, ms(2500)));
}

#[test]
fn a_pause_stops_the_game_but_not_real_time() {
    let clock = nanosecond_clock();
    let mut game = GameLoop::new(&clock, hz!(60000 / 1001));
    game.set_scale(Scale::new(1, 7).unwrap());
    clock.advance(ms(200));
    let alpha = game.tick().alpha;
    game.set_paused(true);
    for steps in [0, 1, 0, 2] {
        (0..steps).for_each(|_| game.single_step());
        clock.advance(ms(30));
        let frame = game.tick();
        assert_eq!((game.take_steps(), frame.alpha), (steps, alpha));
        assert_eq!(
            (frame.real, frame.game),
            (ms(30).into(), game.step() * steps.into())
        );
    }
}

#[test]
fn a_resync_forgets_the_time_of_loading() {
    let clock = nanosecond_clock().with_read_cost(Span::from_nanos(1));
    let mut game = GameLoop::new(&clock, hz!(100)).with_frame_cap(hz!(50));
    clock.advance(ms(9000));
    assert_eq!(game.until_next_frame(), Span::ZERO);
    game.resync();
    clock.advance(ms(20));
    assert_eq!((tick(&mut game), game.dropped()), (2, Span::ZERO));
}

#[test]
fn a_frame_cap_waits_and_is_never_clamped() {
    let clock = ManualClock::new(hz!(1_000_000)).with_read_cost(Span::from_micros(20));
    let mut game = GameLoop::new(&clock, hz!(60));
    for (cap, frames, millis) in [(hz!(144), 144, 1000), (hz!(1), 2, 3000)] {
        game.set_frame_cap(Some(cap));
        (0..frames).for_each(|_| _ = tick(&mut game));
        assert_eq!(clock.ticks().unwrap() / 1000, millis);
    }
    assert_eq!((game.elapsed().as_secs(), game.dropped()), (3, Span::ZERO));
    assert_eq!(game.until_next_frame().as_millis(), 999);
    game.set_frame_cap(None);
    assert_eq!(game.until_next_frame(), Span::ZERO);
    assert!(game.tick().real < ms(1).into());
}

#[test]
fn a_recorded_loop_replays() {
    fn play(clock: impl TickSource) -> Vec<Frame> {
        let mut game = GameLoop::new(clock, hz!(50)).with_frame_cap(hz!(60));
        (0..100).map(|_| game.tick()).collect()
    }
    let (clock, mut buffer) = (
        nanosecond_clock().with_read_cost(Span::from_micros(33)),
        [0; 8192],
    );
    let recorder = Recorder::new(&clock, &mut buffer);
    let frames = play(&recorder);
    let player = Player::open(recorder.finish().unwrap()).unwrap();
    assert_eq!(play(&player), frames);
    assert_eq!(player.finish(), Ok(()));
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn unpaced_it_is_its_parts(frames in prop::collection::vec((0..400_000_u64, 0..9_u32), 0..50)) {
        let clock = ManualClock::new(hz!(33_513_982)).with_bits(32);
        let mut game = GameLoop::unpaced(&clock, hz!(60));
        let (mut real, mut guard) = (RealClock::new(&clock), SpikeGuard::clamp(ms(250)));
        let (mut timeline, mut stepper) = (Timeline::new(), Stepper::new(hz!(60)).with_max_steps(u32::MAX));
        for (index, (micros, thirds)) in frames.into_iter().enumerate() {
            // Three overlong frames in a row would be an overload.
            let micros = if index % 3 == 0 { micros / 2 } else { micros };
            let scale = Scale::new(thirds, 3).unwrap();
            game.set_scale(scale);
            timeline.set_scale(scale);
            clock.advance(Span::from_micros(micros));
            let (frame, read): (_, Ticks) = (game.tick(), real.tick());
            let scaled = timeline.advance(guard.apply(read));
            prop_assert_eq!((frame.real, frame.game), (read, scaled));
            prop_assert_eq!((game.take_steps(), frame.alpha), (stepper.advance(scaled), stepper.alpha()));
        }
    }
}
