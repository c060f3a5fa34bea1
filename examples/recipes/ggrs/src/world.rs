use std::hash::{DefaultHasher, Hash, Hasher};

use dusk_time::{EventQueue, Rate, Span, Timer, hz};
use ggrs::{Config, GgrsRequest, PredictRepeatLast};

pub const STEP_RATE: Rate = hz!(60);

pub struct Game;

impl Config for Game {
    type Input = bool;
    type InputPredictor = PredictRepeatLast;
    type State = World;
    type Address = usize;
}

/// All that a snapshot holds. The loop is no part of it.
#[derive(Clone, Hash)]
pub struct World {
    steps: u64,
    cooldowns: [Timer; 2],
    fuses: EventQueue<u8, 8>,
    /// The sum of the steps in which each player's bombs went off.
    pub scores: [u64; 2],
}

impl World {
    pub fn new() -> Self {
        let cooldown = Timer::once(Span::from_millis(300)).expired();
        Self {
            steps: 0,
            cooldowns: [cooldown.clone(), cooldown],
            fuses: EventQueue::new(),
            scores: [0; 2],
        }
    }

    fn step(&mut self, presses: impl Iterator<Item = bool>) {
        self.steps += 1;
        let length = STEP_RATE.period();
        while let Some(player) = self.fuses.pop_due((length * self.steps).span()) {
            self.scores[usize::from(player)] += self.steps;
        }
        for ((player, cooldown), is_pressed) in (0..).zip(&mut self.cooldowns).zip(presses) {
            cooldown.advance(length);
            if is_pressed && cooldown.is_finished() {
                cooldown.reset();
                self.fuses
                    .post_in(Span::from_millis(500), player)
                    .expect("there is room");
            }
        }
    }

    pub fn obey(&mut self, requests: Vec<GgrsRequest<Game>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let mut hasher = DefaultHasher::new();
                    self.hash(&mut hasher);
                    cell.save(frame, Some(self.clone()), Some(hasher.finish().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    *self = cell.load().expect("it was saved")
                }
                GgrsRequest::AdvanceFrame { inputs } => self.step(inputs.iter().map(|it| it.0)),
            }
        }
    }
}
