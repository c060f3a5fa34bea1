use dusk_time::game_loop::GameTime;
use dusk_time::replay::{Player, Recorder};
use dusk_time::{Clock, Frame, GameLoop, ManualClock, Rate, Scale, Span, Step, TickSource, hz};

use crate::{ms, nanosecond_clock, steps, tick};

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
        (tick(&mut game), game.dropped(), game.clock_failed()),
        (3, ms(60), false)
    );
    assert_eq!((tick(&mut game), game.clock_failed()), (0, true));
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
    let records = b"\x0B\x03\x48\x06\x80\x89\x7A\x00\x40\x03\x41\x05\x00\x00";
    assert_eq!(recording[16..recording.len() - 4], *records);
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

/// The readings of 3,000 frames at this rate, each up to 4 ms late.
fn readings(hertz: f64) -> impl Iterator<Item = u64> {
    (1..=3000_u64)
        .map(move |frame| (frame as f64 * 1e9 / hertz) as u64 + frame * frame * 7919 % 4001 * 1000)
}

fn watch(
    source: impl TickSource,
    clock: &ManualClock,
    hertz: f64,
    set_up: impl FnOnce(&mut GameLoop<&dyn TickSource>),
) -> u32 {
    let mut game = GameLoop::new(&source as &dyn TickSource, hz!(60));
    set_up(&mut game);
    let frame = |reading| {
        clock.set_ticks(reading);
        tick(&mut game)
    };
    readings(hertz).map(frame).sum()
}

#[test]
fn a_replay_follows_the_viewers_pause_and_scale() {
    let (clock, mut live) = (nanosecond_clock(), 0);
    let recording = record(&clock, |recorder| {
        live = watch(recorder, &clock, 59.94, |_| ())
    });
    // 3,000 refreshes are 3,003.003 steps.
    assert!(live.abs_diff(3003) <= 1, "{live}");
    let player = || Player::open(&recording).unwrap();
    assert_eq!(watch(player(), &clock, 59.94, |it| it.set_paused(true)), 0);
    for (halves, steps, within) in [(0, 0, 0), (1, 1501, 1), (2, live, 0), (8, 12_012, 2)] {
        let replayed = watch(player(), &clock, 59.94, |it| {
            it.set_scale(Scale::new(halves, 2).unwrap())
        });
        assert!(
            replayed.abs_diff(steps) <= within,
            "{replayed} at {halves}/2"
        );
    }
}

/// A clock of the user's, which hides a recorder from the loop.
struct Wrapper<C>(C);

impl<C: Clock> Clock for Wrapper<C> {
    fn start(&self) -> Option<Rate> {
        self.0.start()
    }

    fn ticks(&self) -> Option<u64> {
        self.0.ticks()
    }
}

impl<C: Clock> TickSource for Wrapper<C> {}

#[test]
fn a_recording_through_a_wrapper_replays_through_one_and_is_an_error_without() {
    let (clock, mut live) = (nanosecond_clock(), 0);
    let recording = record(&clock, |recorder| {
        live = watch(Wrapper(recorder), &clock, 144.0, |_| ())
    });
    let player = Player::open(&recording).unwrap();
    assert_eq!(watch(Wrapper(&player), &clock, 144.0, |_| ()), live);
    assert_eq!(player.finish(), Ok(()));

    let player = Player::open(&recording).unwrap();
    watch(&player, &clock, 144.0, |_| ());
    assert!(player.finish().unwrap_err().to_string().contains("wraps"));
}

#[test]
fn a_buffer_that_a_wrapped_cap_filled_names_the_cause() {
    let clock = nanosecond_clock().with_read_cost(Span::from_micros(7));
    let (mut buffer, mut other) = ([0; 100], [0; 100]);
    let (wrapped, direct) = (
        Recorder::new(&clock, &mut buffer),
        Recorder::new(&clock, &mut other),
    );
    for source in [&Wrapper(&wrapped) as &dyn TickSource, &direct] {
        let mut game = GameLoop::new(source, hz!(60)).with_frame_cap(hz!(60));
        (0..100).for_each(|_| _ = game.tick());
    }
    let names_it = |it: Recorder<_>| {
        it.finish()
            .unwrap_err()
            .to_string()
            .contains("wraps the recorder")
    };
    assert_eq!([wrapped, direct].map(names_it), [true, false]);
}
