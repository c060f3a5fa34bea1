//! The animation error on made-up displays: raw, with `Pacer`, and as a loop draws.

use dusk_time::pacing::Pacer;
use dusk_time::{GameLoop, ManualClock, Span, hz};

use crate::Result;
use crate::table::{Line, Verdict};
use dusk_time_fixtures::scenes::GOALS;

const SEEDS: u64 = 100;

pub fn measure() -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for &(name, scene, goal) in GOALS {
        let raw = scene.error(SEEDS, || |nanos| nanos);
        let paced = scene.error(SEEDS, || {
            let mut pacer = Pacer::new();
            move |nanos| pacer.apply(Span::from_nanos(nanos)).span().as_nanos()
        });
        let drawn = scene.error(SEEDS, || {
            let (mut game, mut drawn) = (GameLoop::new(ManualClock::new(hz!(1)), hz!(60)), 0);
            move |nanos| {
                let alpha = f64::from(game.advance(Span::from_nanos(nanos)).alpha);
                game.take_steps();
                let position = ((game.step_count() as f64 + alpha) * 1e9 / 60.0) as u64;
                position.saturating_sub(std::mem::replace(&mut drawn, position))
            }
        });
        lines.push(Line {
            work: format!("Drawn, {name}"),
            unit: "µs of error",
            ours: format!("{drawn:.1}"),
            against: "raw / Pacer",
            theirs: format!("{raw:.0} / {paced:.1}"),
            goal: format!("≤ {goal}"),
            verdict: Verdict::of(paced.max(drawn) <= goal),
            ..Line::default()
        });
    }
    Ok(lines)
}
