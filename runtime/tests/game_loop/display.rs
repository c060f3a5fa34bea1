//! Loops on a display whose rate the platform reports, and the display lock.

use std::cell::Cell;

use dusk_time::replay::{Player, Recorder};
use dusk_time::{Clock, GameLoop, ManualClock, Rate, Scale, Span, TickSource, Ticks, hz};
use proptest::prelude::*;
use proptest::sample::select;

use super::drawn::rolls;
use crate::{ms, nanosecond_clock, tick};

const NTSC: Rate = hz!(60000 / 1001);
const GBA: Rate = hz!(16_777_216 / 280_896);
const PAL: Rate = hz!(15625 / 314);

/// A display that flips on time, and a game that reads the clock a while after each flip.
struct Screen<'a> {
    clock: &'a ManualClock,
    rate: Rate,
    flips: u64,
}

impl<'a> Screen<'a> {
    /// It starts `phase` of a refresh after a flip.
    fn new(clock: &'a ManualClock, rate: Rate, phase: f64) -> Self {
        clock.set_refresh_rate(Some(rate));
        let mut screen = Self {
            clock,
            rate,
            flips: 0,
        };
        screen.wait(0, phase);
        screen
    }

    fn wait(&mut self, refreshes: u32, late: f64) {
        self.flips += u64::from(refreshes);
        let seconds = (self.flips as f64 + late) / self.rate.as_hz_f64();
        self.clock
            .set_ticks((seconds * self.clock.start().unwrap().as_hz_f64()) as u64);
    }
}

/// The steps of a frame of one refresh, which is read up to `late` of a refresh after the flip.
fn frames<'a, const PACED: bool>(
    game: &'a mut GameLoop<impl TickSource, PACED>,
    mut screen: Screen<'a>,
    late: f64,
) -> impl Iterator<Item = u32> {
    let mut roll = rolls(1);
    std::iter::repeat_with(move || {
        screen.wait(1, roll() * late);
        tick(game)
    })
}

proptest! {
    #![proptest_config(dusk_time_fixtures::seeded())]

    #[test]
    fn from_the_third_frame_each_has_as_many_steps_as_refreshes(
        rate in select(vec![NTSC, GBA, PAL, hz!(33_513_982 / 560_190)]),
        counter in select(vec![hz!(16_777_216), hz!(15_625), hz!(33_513_982)]),
        phase in 0.25..1.0, ticks_first: bool, usual in 1..=2_u32,
        frames in prop::collection::vec((prop::option::weighted(0.05, 1..10_u32), 0.0..=0.25), 200),
    ) {
        let clock = ManualClock::new(counter);
        let mut screen = Screen::new(&clock, rate, phase);
        let (mut paced, mut unpaced) = (GameLoop::new(&clock, rate), GameLoop::unpaced(&clock, rate));
        for (number, (missed, late)) in (1..).zip(frames) {
            let refreshes = usual + missed.unwrap_or(0);
            if number > 1 || !ticks_first {
                screen.wait(refreshes, late);
            }
            let steps = [tick(&mut paced), tick(&mut unpaced)];
            if number >= 3 {
                prop_assert_eq!(steps, [refreshes; 2], "frame {}", number);
                prop_assert_eq!([paced.refresh_rate(), unpaced.refresh_rate()], [Some(rate); 2]);
            }
        }
    }

    #[test]
    fn a_wrong_entry_loses_no_time(parts in 5_000..20_000_u64, nearly: bool, late in 0.0..0.6) {
        let clock = nanosecond_clock();
        let screen = Screen::new(&clock, NTSC, 0.0);
        let parts = if nearly { 10_000 + parts % 40 } else { parts };
        clock.set_refresh_rate(Rate::new(60_000 * parts, 1001 * 10_000).ok());
        let mut game = GameLoop::unpaced(&clock, hz!(60));
        frames(&mut game, screen, late).take(1200).for_each(drop);
        let off = game.elapsed().signed_sub(Span::from_nanos(clock.ticks().unwrap()));
        prop_assert!(off.abs().as_secs_f64() < 1.0 / clock.refresh_rate().unwrap().as_hz_f64());
    }
}

#[test]
fn readings_on_a_steps_boundary_give_one_step_in_each_frame() {
    let clock = ManualClock::new(hz!(16_777_216)).with_bits(32);
    clock.set_refresh_rate(Some(GBA));
    clock.set_ticks(231);
    let mut game = GameLoop::unpaced(&clock, GBA);
    let steps = (1..=6002).map(|frame| {
        clock.set_ticks(frame * 280_896 + 200 + frame * frame * 7919 % 64);
        tick(&mut game)
    });
    assert!(steps.skip(2).all(|it| it == 1));
}

#[test]
fn frames_that_keep_to_no_display_or_have_a_cap_are_as_without_one() {
    for (least, spread, cap) in [(3_000, 5_000, None), (16_000, 900, Some(hz!(144)))] {
        let clocks = [Some(NTSC), None].map(|rate| {
            let clock = nanosecond_clock();
            clock.set_refresh_rate(rate);
            clock
        });
        let mut games = clocks.each_ref().map(|it| GameLoop::new(it, hz!(60)));
        games.iter_mut().for_each(|it| it.set_frame_cap(cap));
        for number in 0..1000 {
            let [with, without] = games.each_mut().map(|game| {
                game.clock()
                    .advance(Span::from_micros(least + number * number * 7919 % spread));
                (game.tick(), game.take_steps(), game.refresh_rate())
            });
            assert_eq!(with, without);
        }
    }
}

#[test]
fn it_keeps_to_the_display_again_after_a_stall_a_resync_and_a_very_late_reading() {
    let clock = nanosecond_clock();
    let mut screen = Screen::new(&clock, GBA, 0.0);
    let mut game = GameLoop::unpaced(&clock, GBA);
    for (refreshes, late, resyncs, settling) in
        [(100, 0.6, false, 1), (3, 0.7, true, 2), (1, 0.5, false, 5)]
    {
        screen.wait(refreshes, late);
        resyncs.then(|| game.resync());
        tick(&mut game);
        for frame in 0..50 {
            screen.wait(1, f64::from(frame % 2) / 5.0);
            let steps = tick(&mut game);
            assert!(
                frame < settling || (steps, game.refresh_rate()) == (1, Some(GBA)),
                "{frame}"
            );
        }
    }
}

/// Its counter counts the display's lines, as a PlayStation's does.
#[derive(Default)]
struct Console {
    is_pal: Cell<bool>,
    lines: Cell<u64>,
    starts: Cell<u32>,
    mode_readings: Cell<u32>,
}

impl Clock for Console {
    fn start(&self) -> Option<Rate> {
        self.starts.update(|it| it + 1);
        self.tick_rate()
    }

    fn tick_rate(&self) -> Option<Rate> {
        Some([hz!(2_250_000 / 143), hz!(15_625)][usize::from(self.is_pal.get())])
    }

    fn refresh_rate(&self) -> Option<Rate> {
        self.mode_readings.update(|it| it + 1);
        Some([hz!(2_250_000 / 37_609), PAL][usize::from(self.is_pal.get())])
    }

    fn ticks(&self) -> Option<u64> {
        Some(self.lines.get())
    }
}

impl TickSource for Console {}

/// Two seconds of NTSC, and then PAL. Gives the game time and the refresh rate of each frame.
fn change_mode(clock: impl TickSource, console: &Console) -> Vec<(Ticks, Option<Rate>)> {
    let mut game = GameLoop::new(&clock, clock.refresh_rate().unwrap());
    let frames = (0..620).map(|number| {
        console.is_pal.set(number >= 120);
        console
            .lines
            .update(|it| it + if number >= 120 { 314 } else { 263 });
        (game.tick().game, game.refresh_rate())
    });
    let frames = frames.collect();
    assert_eq!(game.step(), hz!(2_250_000 / 37_609).period());
    frames
}

#[test]
fn a_new_video_mode_is_followed_within_a_second_and_replays_with_no_display() {
    let (console, mut buffer) = (Console::default(), [0; 8192]);
    let recorder = Recorder::new(&console, &mut buffer);
    let live = change_mode(&recorder, &console);
    assert!(
        live[170..]
            .iter()
            .all(|&it| it == (PAL.period(), Some(PAL)))
    );
    assert_eq!(console.starts.get(), 1);
    assert!(
        console.mode_readings.get() <= 26,
        "that is over twice a second"
    );

    let player = Player::open(recorder.finish().unwrap()).unwrap();
    assert_eq!(change_mode(&player, &Console::default()), live);
    assert_eq!(player.finish(), Ok(()));
}

#[test]
fn a_given_frame_ignores_the_display() {
    let clock = nanosecond_clock();
    let screen = Screen::new(&clock, NTSC, 0.0);
    let mut game = GameLoop::unpaced(&clock, NTSC);
    frames(&mut game, screen, 0.0).take(9).for_each(drop);
    assert_eq!(game.advance(ms(16)).game, ms(16).into());
}

#[test]
fn the_lock_gives_the_same_steps_in_each_beat_and_reports_its_speed() {
    // The display, the steps, the frames and the steps of a beat, and whether the platform knows it.
    for (display, rate, beat, steps, is_known) in [
        (NTSC, hz!(60), 1, 1, true),
        (NTSC, hz!(60), 1, 1, false),
        (GBA, hz!(30), 2, 1, true),
        (PAL, hz!(400), 1, 8, true),
        (hz!(143_856 / 1000), hz!(48), 3, 1, false),
    ] {
        let clock = nanosecond_clock();
        let screen = Screen::new(&clock, display, 0.4);
        clock.set_refresh_rate(is_known.then_some(display));
        let mut game = GameLoop::new(&clock, rate).with_display_lock();
        let settling = if is_known { 2 } else { 60 };
        let counts = Vec::from_iter(frames(&mut game, screen, 0.06).skip(settling).take(6000));
        assert!(
            counts
                .windows(beat)
                .all(|it| it.iter().sum::<u32>() == steps),
            "{display}"
        );
        let speed = display.as_hz_f64() * f64::from(steps) / beat as f64 / rate.as_hz_f64();
        let within = if is_known { 1e-6 } else { 1e-4 };
        assert!((game.display_lock().unwrap().as_f64() - speed).abs() < within);
    }
}

#[test]
fn the_lock_is_off_by_default_acts_within_1_percent_and_multiplies_with_the_scale() {
    for (hundredths, is_on, halves, steps) in [
        (5994, false, 2, 3003),
        (5941, true, 2, 3000),
        (6059, true, 2, 3000),
        (5939, true, 2, 3031),
        (6061, true, 2, 2970),
        (5994, true, 1, 1500),
        (53_950, true, 2, 334),
    ] {
        let clock = nanosecond_clock();
        let screen = Screen::new(&clock, Rate::new(hundredths, 100).unwrap(), 0.0);
        let mut game = GameLoop::unpaced(&clock, hz!(60));
        game.set_display_lock(is_on);
        game.set_scale(Scale::new(halves, 2).unwrap());
        let taken: u32 = frames(&mut game, screen, 0.1).skip(2).take(3000).sum();
        assert!(taken.abs_diff(steps) <= 1, "{taken} at {hundredths}");
        assert_eq!(game.display_lock().is_some(), steps % 1500 == 0);
    }
}

#[test]
fn a_stray_reading_now_and_then_costs_only_a_few_frames() {
    let clock = nanosecond_clock();
    let mut screen = Screen::new(&clock, GBA, 0.0);
    let mut game = GameLoop::unpaced(&clock, GBA);
    let off_the_display = (1..=9000).filter(|frame| {
        screen.wait(1, if frame % 900 == 450 { 0.45 } else { 0.0 });
        tick(&mut game);
        game.refresh_rate().is_none()
    });
    assert!(off_the_display.count() <= 1 + 10 * 6);
}

#[test]
fn asking_for_the_next_step_leaves_a_game_on_the_display() {
    let clock = nanosecond_clock();
    let (mut screen, mut roll) = (Screen::new(&clock, GBA, 0.003), rolls(3));
    let mut game = GameLoop::unpaced(&clock, GBA);
    let uneven = (0..3000).filter(|_| {
        game.until_next_step();
        screen.wait(1, roll() * 0.006);
        tick(&mut game) != 1
    });
    assert!(uneven.count() <= 2);
}

#[test]
fn a_locked_game_that_starts_to_wait_for_its_steps_keeps_its_speed() {
    for (phase, is_known) in [(0.2, false), (0.7, false), (0.2, true), (0.7, true)] {
        let clock = nanosecond_clock();
        let screen = Screen::new(&clock, NTSC, phase);
        clock.set_refresh_rate(is_known.then_some(NTSC));
        let mut game = GameLoop::new(&clock, hz!(60)).with_display_lock();
        frames(&mut game, screen, 0.0).take(600).for_each(drop);
        let (end, before) = (game.real_now() + ms(10_000), game.step_count());
        while game.real_now() < end {
            clock.sleep(game.until_next_step().unwrap());
            tick(&mut game);
        }
        assert!((game.step_count() - before).abs_diff(600) <= 2);
        assert_eq!(game.display_lock(), None);
    }
}
