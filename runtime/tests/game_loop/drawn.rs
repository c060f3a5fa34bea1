//! The drawn position, which is the steps so far plus alpha, on made-up displays.

use dusk_time::{GameLoop, ManualClock, Rate, Scale, Span, hz};
use dusk_time_fixtures::scenes::{
    FRAMES, Frame, GOALS, Lateness, WARM_UP, busy, free, missing, vsync,
};

const REFRESH: f64 = 1e9 / 60.0;

struct Game(GameLoop<ManualClock>);

/// How far one frame moved things, in nanoseconds.
struct Moved {
    real: f64,
    game: f64,
    drawn: f64,
}

impl Game {
    fn new(rate: Rate) -> Self {
        Self(GameLoop::new(ManualClock::new(hz!(1_000_000_000)), rate))
    }

    fn step(&self) -> f64 {
        self.0.step().as_secs_f64() * 1e9
    }

    /// Also checks that the drawn position follows game time to within 1/32 of a step.
    fn tick(&mut self, nanos: u64) -> Moved {
        let before = f64::from(self.0.game_time().stepper().alpha());
        self.0.clock().advance(Span::from_nanos(nanos));
        let frame = self.0.tick();
        let drawn =
            (f64::from(self.0.take_steps()) + f64::from(frame.alpha) - before) * self.step();
        let [real, game] = [frame.real, frame.game].map(|it| it.span().as_nanos() as f64);
        assert!((drawn - game).abs() < self.step() * (1.0 / 32.0 + 1e-6) + 1.0);
        Moved { real, game, drawn }
    }

    /// The mean animation error, in microseconds.
    fn error(mut self, frames: impl Iterator<Item = Frame>) -> f64 {
        let frames = frames.take(FRAMES);
        let errors = frames.map(|it| (self.tick(it.read).drawn - it.shown).abs());
        errors.skip(WARM_UP).sum::<f64>() / (FRAMES - WARM_UP) as f64 / 1e3
    }
}

/// Seeded numbers from 0 to 1.
pub fn rolls(seed: u64) -> impl FnMut() -> f64 {
    let mut frames = free(0.5e6, 0.0, 0.5e6).frames(seed);
    move || frames.next().unwrap().shown / 1e9
}

/// An endless run. `flip` gives the time of each flip, and how late the reading after it is.
fn flips(mut flip: impl FnMut(u32) -> (f64, f64)) -> impl Iterator<Item = Frame> {
    let mut last = flip(0);
    (1..).map(move |number| {
        let (at, late) = flip(number);
        let (before, was_late) = std::mem::replace(&mut last, (at, late));
        let (read, shown) = ((at + late) as u64 - (before + was_late) as u64, at - before);
        Frame { read, shown }
    })
}

/// 60 Hz, with every tenth reading 14.4 ms late.
fn often_late(seed: u64) -> impl Iterator<Item = Frame> {
    let mut roll = rolls(seed);
    flips(move |number| {
        let is_late = u64::from(number) % 10 == seed % 10;
        let late = if is_late { 14.4e6 } else { roll() * 3e5 };
        (f64::from(number) * REFRESH, late)
    })
}

#[test]
fn a_missed_refresh_at_half_rate_is_drawn_as_it_was_shown() {
    for (seed, late) in [(0, 0.0), (1, 300.0), (2, 2000.0)] {
        let mut game = Game::new(hz!(30));
        for frame in missing(60.0, 2, 0.0, Lateness::UpTo(late))
            .frames(seed)
            .take(600)
        {
            game.tick(frame.read);
        }
        let moved = game.tick(50_000_000);
        assert!((moved.game - 50e6).abs() < 1e5, "{}", moved.game);
        assert!((moved.drawn - 50e6).abs() < 6e5, "{}", moved.drawn);
    }
}

#[test]
fn a_new_scale_shows_in_every_frame() {
    for (numerator, denominator) in [(3, 2), (3, 4)] {
        let mut game = Game::new(hz!(60));
        let mut frames = vsync(60.0, Lateness::UpTo(300.0)).frames(1);
        for frame in frames.by_ref().take(300) {
            game.tick(frame.read);
        }
        game.0
            .set_scale(Scale::new(numerator, denominator).unwrap());
        for frame in frames.take(100) {
            let steps = game.tick(frame.read).drawn / game.step();
            let wanted = f64::from(numerator) / f64::from(denominator);
            assert!((steps - wanted).abs() < 0.02, "{steps}");
        }
    }
}

#[test]
fn variable_refresh_near_the_step_rate_is_followed() {
    for seed in 0..4 {
        let (mut game, mut roll, mut apart) = (Game::new(hz!(60)), rolls(seed), 0.0);
        for _ in 0..FRAMES {
            // Three rolls add up to a deviation of a half.
            let nanos = REFRESH + (roll() + roll() + roll() - 1.5) * 1e6;
            let moved = game.tick(nanos as u64);
            apart += (moved.drawn - moved.game).abs();
        }
        let apart = apart / FRAMES as f64 / 1e3;
        assert!(apart < 100.0, "{apart} µs, with seed {seed}");
    }
}

#[test]
fn very_late_readings_are_evened_out() {
    for seed in 0..10 {
        let error = Game::new(hz!(60)).error(often_late(seed));
        assert!(error < 400.0, "{error} µs, with seed {seed}");
    }
}

#[test]
fn a_game_that_skips_refreshes_is_left_alone() {
    for (rate, hertz) in [(45, 60), (40, 60), (60, 144), (60, 165)] {
        for seed in 0..4 {
            let mut roll = rolls(seed);
            let frames = flips(|number| {
                let refreshes = (number * hertz).div_ceil(rate);
                (f64::from(refreshes) * 1e9 / f64::from(hertz), roll() * 3e5)
            });
            // The readings are 100 µs off. On 60 Hz the frames are whole steps, which hides that.
            let most = if hertz == 60 { 5.0 } else { 105.0 };
            let error = Game::new(hz!(60)).error(frames);
            assert!(error < most, "{error} µs at {rate} on {hertz} Hz");
        }
    }
}

#[test]
fn the_pacers_goals_hold_for_what_is_drawn() {
    for &(name, scene, goal) in GOALS {
        let errors = (0..8).map(|seed| Game::new(hz!(60)).error(scene.frames(seed)));
        let error = errors.sum::<f64>() / 8.0;
        assert!(error <= goal, "{error} µs in {name}");
    }
}

#[test]
fn missed_refreshes_on_a_busy_machine_are_left_to_the_pacer() {
    let scene = missing(60.0, 1, 0.005, busy(1500.0, 6000.0));
    let errors = (0..8).map(|seed| Game::new(hz!(60)).error(scene.frames(seed)));
    let error = errors.sum::<f64>() / 8.0;
    assert!(error < 15.0, "{error} µs");
}

#[test]
fn a_stall_passes_through_and_what_is_owed_is_repaid() {
    let (mut game, mut owed) = (Game::new(hz!(60)), 0.0);
    for frame in often_late(9).take(609) {
        owed += frame.read as f64 - game.tick(frame.read).real;
    }
    assert!(owed > 5e6, "{owed}");
    assert_eq!(game.tick(100_000_000).real, 100e6);
    for _ in 0..700 {
        owed += 20e6 - game.tick(20_000_000).real;
    }
    assert_eq!((owed, game.tick(20_000_000).real), (0.0, 20e6));
}

#[test]
fn any_frames_stay_within_50_ms_of_the_readings() {
    for seed in 0..40 {
        let (mut game, mut roll, mut owed) = (Game::new(hz!(60)), rolls(seed), 0.0);
        for _ in 0..20 {
            // From 1 µs to 4 s, with readings that are late by up to three frames.
            let (usual, wobble) = (4e9 / 4e6_f64.powf(roll().powi(2)), 3.0 * roll().powi(2));
            let mut reading = 0;
            for number in 1..150 {
                let next = reading.max((usual * (f64::from(number) + wobble * roll())) as u64);
                let nanos = next - std::mem::replace(&mut reading, next);
                owed += nanos as f64 - game.tick(nanos).real;
                assert!(owed.abs() < 50e6, "seed {seed}");
            }
        }
    }
}
