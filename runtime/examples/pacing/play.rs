//! Running frames through a loop.

use std::mem;

use dusk_time::{GameLoop, ManualClock, Rate, Smoother, Span, SpikeGuard, Stepper, hz};

use crate::capture::Frame;

pub enum Policies {
    Parts(Box<Parts>),
    GameLoop { clamp: Option<Span> },
}

pub struct Parts {
    pub guard: Option<SpikeGuard>,
    pub smoother: Option<Smoother<1024>>,
    pub stepper: Stepper,
}

/// What became of a frame.
pub struct Row {
    pub real: Span,
    /// As in [`Frame`].
    pub shown: Option<f64>,
    pub delta: Span,
    pub steps: u32,
    pub alpha: f32,
    pub dropped: Span,
}

pub fn rows(rate: Rate, policies: Policies, frames: &[Frame]) -> Vec<Row> {
    let mut rows = match policies {
        Policies::Parts(mut parts) => frames.iter().map(|it| parts.play(it)).collect(),
        Policies::GameLoop { clamp } => in_game_loop(rate, clamp, frames),
    };
    // Loops tell the time that they have dropped in all.
    let mut before = Span::ZERO;
    for row in &mut rows {
        row.dropped -= mem::replace(&mut before, row.dropped);
    }
    rows
}

fn in_game_loop(rate: Rate, clamp: Option<Span>, frames: &[Frame]) -> Vec<Row> {
    let mut game = GameLoop::new(ManualClock::new(hz!(1_000_000_000)), rate);
    if let Some(clamp) = clamp {
        game = game.with_longest_frame(clamp);
    }
    let row = |frame: &Frame| {
        let played = game.advance(frame.real);
        Row {
            real: frame.real.span(),
            shown: frame.shown,
            delta: played.game.span(),
            steps: game.take_steps(),
            alpha: played.alpha,
            dropped: game.dropped(),
        }
    };
    frames.iter().map(row).collect()
}

impl Parts {
    fn play(&mut self, frame: &Frame) -> Row {
        let delta = frame.real;
        let delta = self.guard.as_mut().map_or(delta, |it| it.apply(delta));
        let delta = self.smoother.as_mut().map_or(delta, |it| it.apply(delta));
        let steps = self.stepper.advance(delta);
        let clamped = self.guard.as_ref().map_or(Span::ZERO, SpikeGuard::dropped);
        Row {
            real: frame.real.span(),
            shown: frame.shown,
            delta: delta.span(),
            steps,
            alpha: self.stepper.alpha(),
            dropped: clamped + self.stepper.dropped(),
        }
    }
}
