//! Made-up games on made-up displays, where the true time between flips is known.
//!
//! The benchmarks use this file too.

/// The frames in a run, and those at its start that are not scored.
pub const FRAMES: usize = 3600;
pub const WARM_UP: usize = 60;

/// When frames reach the screen.
#[derive(Clone, Copy, Debug)]
pub enum Flips {
    /// A frame takes `each` refreshes, or one more with the chance `missed`.
    Vsync { hertz: f64, each: u32, missed: f64 },
    /// The run is shared equally between these monitors.
    Monitors(&'static [f64]),
    /// As soon as they are ready. The work swells and shrinks by `swell`, and differs from frame to
    /// frame by up to `scatter`. All are in microseconds.
    Free { mean: f64, swell: f64, scatter: f64 },
}

/// How long after a flip the clock is read, in microseconds.
#[derive(Clone, Copy, Debug)]
pub enum Lateness {
    UpTo(f64),
    /// Up to `usual`, but in one frame of 20 up to `worst`.
    Busy {
        usual: f64,
        worst: f64,
    },
    /// Each keeps 70% of the last, and adds up to this much.
    Lingering(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub flips: Flips,
    pub lateness: Lateness,
    /// The clock's resolution, in nanoseconds.
    pub tick: u64,
}

/// One frame, in nanoseconds.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The time between two readings of the clock.
    pub read: u64,
    /// The time between two flips.
    pub shown: f64,
}

pub const fn vsync(hertz: f64, lateness: Lateness) -> Scene {
    missing(hertz, 1, 0.0, lateness)
}

pub const fn missing(hertz: f64, each: u32, missed: f64, lateness: Lateness) -> Scene {
    scene(
        Flips::Vsync {
            hertz,
            each,
            missed,
        },
        lateness,
    )
}

pub const fn free(mean: f64, swell: f64, scatter: f64) -> Scene {
    scene(
        Flips::Free {
            mean,
            swell,
            scatter,
        },
        Lateness::UpTo(0.0),
    )
}

pub const fn scene(flips: Flips, lateness: Lateness) -> Scene {
    Scene {
        flips,
        lateness,
        tick: 1000,
    }
}

pub const fn busy(usual: f64, worst: f64) -> Lateness {
    Lateness::Busy { usual, worst }
}

pub const USUAL: Lateness = Lateness::UpTo(1000.0);

/// A name, a scene, and the goal for its mean animation error in microseconds.
pub const GOALS: &[(&str, Scene, f64)] = &[
    ("60 Hz, quiet", vsync(60.0, Lateness::UpTo(300.0)), 2.0),
    ("60 Hz, busy", vsync(60.0, busy(1500.0, 6000.0)), 15.0),
    ("59.94 Hz", vsync(59.94, USUAL), 6.0),
    ("143.86 Hz, busy", vsync(143.86, busy(800.0, 2500.0)), 7.0),
    ("360 Hz, busy", vsync(360.0, busy(800.0, 2500.0)), 20.0),
    ("60 Hz, 3% missed", missing(60.0, 1, 0.03, USUAL), 15.0),
    (
        "60 Hz, half rate",
        missing(60.0, 2, 0.0, Lateness::UpTo(2000.0)),
        14.0,
    ),
    (
        "59.95 Hz, 1 ms clock",
        vsync(59.95, USUAL).with_tick(1_000_000),
        8.0,
    ),
    (
        "60 Hz, lingering delays",
        vsync(60.0, Lateness::Lingering(800.0)),
        20.0,
    ),
    (
        "60, 165, then 75 Hz",
        scene(Flips::Monitors(&[60.0, 165.0, 75.0]), USUAL),
        14.0,
    ),
    ("variable refresh", free(13_000.0, 4000.0, 1500.0), 25.0),
    ("no vsync", free(4000.0, 0.0, 500.0), 25.0),
];

impl Scene {
    pub const fn with_tick(self, tick: u64) -> Self {
        Self { tick, ..self }
    }

    /// An endless run. Monitors take turns again after each [`FRAMES`].
    pub fn frames(self, seed: u64) -> impl Iterator<Item = Frame> {
        let mut dice = Dice(seed);
        let (mut flip, mut late, mut last_reading) = (0.0, 0.0, 0);
        let frames = (0..).map(move |number| {
            let shown = self.flips.gap(number, &mut dice) * 1e3;
            flip += shown;
            late = self.lateness.after(late, &mut dice);
            let reading = ((flip + late * 1e3) as u64 / self.tick * self.tick).max(last_reading);
            let read = reading - std::mem::replace(&mut last_reading, reading);
            Frame { read, shown }
        });
        frames.skip(1)
    }

    /// The mean animation error in microseconds, over one run for each seed. `policy` makes a
    /// function from a frame's nanoseconds to those that the game uses.
    pub fn error<P: FnMut(u64) -> u64>(self, seeds: u64, policy: impl Fn() -> P) -> f64 {
        let run = |seed| {
            let mut apply = policy();
            let frames = self.frames(seed).take(FRAMES);
            let errors = frames.map(|it| (apply(it.read) as f64 - it.shown).abs());
            errors.skip(WARM_UP).sum::<f64>() / (FRAMES - WARM_UP) as f64
        };
        (0..seeds).map(run).sum::<f64>() / seeds as f64 / 1e3
    }
}

impl Flips {
    fn gap(self, number: usize, dice: &mut Dice) -> f64 {
        match self {
            Self::Vsync {
                hertz,
                each,
                missed,
            } => f64::from(each + u32::from(dice.roll() < missed)) * 1e6 / hertz,
            Self::Monitors(rates) => 1e6 / rates[number % FRAMES * rates.len() / FRAMES],
            Self::Free {
                mean,
                swell,
                scatter,
            } => mean + swell * (number as f64 / 100.0).cos() + scatter * (dice.roll() * 2.0 - 1.0),
        }
    }
}

impl Lateness {
    fn after(self, last: f64, dice: &mut Dice) -> f64 {
        match self {
            Self::UpTo(most) => most * dice.roll(),
            Self::Busy { usual, worst } => {
                dice.roll() * if dice.roll() < 0.05 { worst } else { usual }
            }
            Self::Lingering(most) => 0.7 * last + most * dice.roll(),
        }
    }
}

/// SplitMix64, so that no library's next version changes the figures.
struct Dice(u64);

impl Dice {
    /// From 0 to 1.
    fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed ^ (mixed >> 31)) as f64 / u64::MAX as f64
    }
}
