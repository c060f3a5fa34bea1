//! A game with one of every part.

use dusk_time::save::{Error, Save};
use dusk_time::{
    AudioClock, Epoch, EventHandle, EventQueue, GameLoop, GameTime, LocalTimeline, ManualClock,
    Rate, Scale, Schedule, Span, Stepper, Stopwatch, Task, Timeline, Timer, hz,
};
use proptest::prelude::*;

macro_rules! world {
    ($($field:ident: $Part:ty,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct World {
            $(pub $field: $Part,)+
        }

        impl World {
            /// How many bytes each part takes.
            pub const SIZES: &[usize] = &[$(<$Part>::BYTES),+];

            pub fn to_bytes(&self) -> Vec<u8> {
                let mut bytes = vec![0xAA; Self::SIZES.iter().sum()];
                let rest = &mut bytes[..];
                $(let rest = self.$field.save(rest).unwrap();)+
                assert!(rest.is_empty());
                bytes
            }

            pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, Error> {
                Ok(Self { $($field: Save::load_next(&mut bytes)?,)+ })
            }
        }
    };
}

world! {
    game: GameTime,
    timeline: Timeline,
    clip: LocalTimeline,
    song: AudioClock,
    stepper: Stepper,
    schedule: Schedule<u8, 2>,
    cooldown: Timer,
    spawner: Timer,
    lap: Stopwatch,
    events: EventQueue<u32, 6>,
    latest: EventHandle,
    played: Span,
    date: Epoch,
}

/// A frame's milliseconds, and what the player does in it.
pub type Turn = (u64, u32);

pub fn turns(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec((prop_oneof![16..18_u64, 0..400_u64], 0..40_u32), 0..most)
}

impl World {
    pub fn new() -> Self {
        let mut events = EventQueue::new();
        let latest = events.post_in(Span::from_secs(1), 7).unwrap();
        let date = Epoch::from_unix(1_700_000_000, 5).unwrap();
        Self {
            game: GameLoop::new(ManualClock::new(hz!(1)), hz!(60))
                .game_time()
                .clone(),
            timeline: Timeline::new(),
            clip: LocalTimeline::looping(Span::from_millis(700)).unwrap(),
            song: AudioClock::new(hz!(44_100), 441).with_overrun(Span::from_millis(5)),
            stepper: Stepper::new(hz!(33_513_982 / 560_190)).with_max_steps(3),
            schedule: Schedule::new([
                Task::stepped(4, Stepper::new(hz!(13))),
                Task::every_frame(9),
            ]),
            cooldown: Timer::after(Span::from_millis(450)),
            spawner: Timer::every(hz!(7)),
            lap: Stopwatch::new(),
            events,
            latest,
            played: Span::ZERO,
            date: date.with_zone(-12_600).unwrap(),
        }
    }

    /// The one in the sample files.
    pub fn sample() -> Self {
        let mut world = Self::new();
        let turns: Vec<_> = (0..77)
            .map(|it| (16 + it % 2, it as u32 * 7 % 19))
            .collect();
        world.play(hz!(1000), &turns);
        world
    }

    /// Plays on a new machine whose counter has this rate, and returns all that happened.
    pub fn play(&mut self, counter: Rate, turns: &[Turn]) -> Vec<u64> {
        let (clock, mut log) = (ManualClock::new(counter), Vec::new());
        for &(millis, action) in turns {
            // A new loop for each frame has the steadying of steps, but no pacer that has locked.
            let mut game = GameLoop::new(&clock, hz!(1));
            game.restore(self.game.clone());
            self.act(&mut game, action);
            clock.advance(Span::from_millis(millis));
            let frame = game.tick();
            let steps = game.take_steps();
            self.game = game.game_time().clone();
            self.played += frame.real.span();

            let moved = self.timeline.advance(frame.game);
            self.song
                .advance(frame.real, self.played.as_millis() / 10 * 441);
            self.lap.advance(moved);
            log.extend([steps, self.stepper.advance(moved)].map(u64::from));
            log.extend([
                self.cooldown.advance(moved),
                self.spawner.advance(moved),
                self.clip.advance(moved),
            ]);
            self.schedule
                .advance(moved, |task, _| log.push(task.into()));
            while let Some(event) = self.events.pop_due(game.elapsed()) {
                log.push(event.into());
            }
        }
        log
    }

    fn act(&mut self, game: &mut GameLoop<&ManualClock>, action: u32) {
        let millis = |millis: u32| Span::from_millis(millis.into());
        match action {
            0 => game.set_scale(Scale::new(6, 7).unwrap()),
            1 => game.set_scale(Scale::ONE),
            2 => game.set_step_rate(hz!(60000 / 1001)),
            3 => self.timeline.set_scale(Scale::new(997, 991).unwrap()),
            4 => self.timeline.set_paused(true),
            5 => self.timeline.single_step(),
            6 | 7 => self.timeline.set_paused(false),
            8 => self.clip.set_reversed(true),
            9 => self.song.set_loop(Some(millis(100)..millis(900))).unwrap(),
            10 => self.stepper.set_rate(hz!(144)),
            11 => self.cooldown.reset(),
            12 => self.spawner.set_length(millis(30)).unwrap(),
            13 => _ = self.events.cancel(self.latest),
            14..25 => {
                let posted = self.events.post_in(millis(action * 37 % 11 * 50), action);
                self.latest = posted.unwrap_or(self.latest);
            }
            _ => {}
        }
    }
}
