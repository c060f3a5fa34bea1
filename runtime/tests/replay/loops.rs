use dusk_time::game_loop::GameTime;
use dusk_time::replay::{Player, Recorder};
use dusk_time::{Frame, GameLoop, ManualClock, Scale, Span, Step, TickSource, hz};

use crate::{ms, nanosecond_clock, steps};

fn record(clock: &ManualClock, run: impl FnOnce(&Recorder<&ManualClock>)) -> Vec<u8> {
    let mut buffer = vec![0; 1 << 16];
    let recorder = Recorder::new(clock, &mut buffer);
    run(&recorder);
    recorder.finish().unwrap().to_vec()
}

/// Uses each way to start a frame.
fn play(clock: impl TickSource, work: impl Fn(Span)) -> Vec<(Span, Frame, Vec<Step>, GameTime)> {
    let mut game = GameLoop::new(clock, hz!(60)).with_frame_cap(hz!(60));
    let frames = (0..600_u64).map(|number| {
        work(ms(if (200..208).contains(&number) {
            700
        } else {
            number * number % 19
        }));
        let stamp = game.real_now();
        game.set_scale(Scale::new(if (190..220).contains(&number) { 9 } else { 1 }, 1).unwrap());
        let frame = match number {
            ..300 => game.tick(),
            300..400 => game.advance(ms(15 + number % 3)),
            400 => {
                game.resync();
                game.tick()
            }
            _ => std::iter::repeat_with(|| {
                work(game.until_next_frame() / 2);
                game.poll()
            })
            .flatten()
            .next()
            .unwrap(),
        };
        (stamp, frame, steps(&mut game), game.game_time().clone())
    });
    frames.collect()
}

#[test]
fn a_loop_replays_to_the_same_frames_steps_and_stamps() {
    let (clock, mut live) = (
        nanosecond_clock().with_read_cost(Span::from_micros(7)),
        Vec::new(),
    );
    let recording = record(&clock, |recorder| {
        live = play(recorder, |it| clock.advance(it))
    });
    let (player, mut copy) = (Player::open(&recording).unwrap(), vec![0; recording.len()]);
    let recorder = Recorder::new(&player, &mut copy);
    assert!(play(&recorder, |_| ()) == live);
    assert_eq!(player.finish(), Ok(()));

    let copy = Player::open(recorder.finish().unwrap()).unwrap();
    assert!(play(&copy, |_| ()) == live);
}

#[test]
fn a_replay_follows_the_recorded_choices_and_not_the_loops_own() {
    let clock = nanosecond_clock();
    let recording = record(&clock, |recorder| {
        let mut game = GameLoop::unpaced(recorder, hz!(100)).with_longest_frame(ms(30));
        clock.advance(ms(90));
        game.tick();
    });
    let player = Player::open(&recording).unwrap();
    let mut game = GameLoop::new(&player, hz!(100)).with_frame_cap(hz!(1));
    assert_eq!(
        (game.tick().steps, game.dropped(), game.clock_failed()),
        (3, ms(60), false)
    );
    assert_eq!((game.tick().steps, game.clock_failed()), (0, true));
}

#[test]
fn an_hour_of_a_capped_loop_is_under_3_mb() {
    let clock = nanosecond_clock().with_read_cost(Span::from_nanos(1009));
    let minute = record(&clock, |recorder| {
        let mut game = GameLoop::new(recorder, hz!(60)).with_frame_cap(hz!(60));
        (0..3600).for_each(|_| _ = game.tick());
    });
    assert!(60 * minute.len() < 3_000_000, "{} bytes", minute.len());
}

#[test]
fn the_bytes_of_a_frame_are_as_documented() {
    let clock = ManualClock::new(hz!(1000));
    let recording = record(&clock, |recorder| {
        let mut game = GameLoop::unpaced(recorder, hz!(100)).with_longest_frame(ms(2));
        clock.advance(ms(3));
        game.real_now();
        game.tick();
        clock.advance(ms(1));
        game.tick();
        game.advance(Span::from_nanos(5));
    });
    let records = b"\x0A\x0B\x03\x48\x06\x80\x89\x7A\x00\x40\x03\x41\x05\x00\x00";
    assert_eq!(recording[15..recording.len() - 4], *records);
}

#[test]
fn stamping_asks_nothing_new_of_a_released_recording() {
    let player = Player::open(dusk_time_fixtures::recorded::readings::RECORDED[1].1).unwrap();
    let mut game = GameLoop::unpaced(&player, hz!(60));
    let frames = [0; 5].map(|_| (game.poll().unwrap().real, game.real_now()));
    let again = Player::open(dusk_time_fixtures::recorded::readings::RECORDED[1].1).unwrap();
    let mut plain = GameLoop::unpaced(&again, hz!(60));
    assert_eq!(frames.map(|it| it.0), [0; 5].map(|_| plain.tick().real));
}
