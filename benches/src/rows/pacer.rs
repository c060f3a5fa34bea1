//! The animation error on made-up displays: raw, with `Snap`, with `Pacer`, and as a loop draws.


use dusk_time::pacing::{Pacer, Snap};
use dusk_time::{GameLoop, ManualClock, Rate, Span, hz};

use crate::Result;
use crate::table::{Line, Verdict};
use dusk_time_fixtures::scenes::{Flips, GOALS};

const SEEDS: u64 = 100;

pub fn measure() -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for &(name, scene, goal) in GOALS {
        // `Snap` is told the first monitor's true rate, which is more than a system would report.
        let refresh = Rate::try_from(match scene.flips {
            Flips::Vsync { hertz, .. } => hertz,
            Flips::Monitors(rates) => rates[0],
            Flips::Free { .. } => 60.0,
        })?;
        let raw = scene.error(SEEDS, || |nanos| nanos);
        let snapped = scene.error(SEEDS, || {
            let mut snap = Snap::new(refresh);
            move |nanos| snap.apply(Span::from_nanos(nanos)).span().as_nanos()
        });
        let paced = scene.error(SEEDS, || {
            let mut pacer = Pacer::new();
            move |nanos| pacer.apply(Span::from_nanos(nanos)).span().as_nanos()
        });
        let drawn = scene.error(SEEDS, || {
            let (mut game, mut drawn) = (GameLoop::new(ManualClock::new(hz!(1)), hz!(60)), 0);
            move |nanos| {
                let alpha = f64::from(game.advance(Span::from_nanos(nanos)).alpha);
                let position = ((game.step_count() as f64 + alpha) * 1e9 / 60.0) as u64;
                position.saturating_sub(std::mem::replace(&mut drawn, position))
            }
        });
        lines.push(Line {
            work: format!("Drawn, {name}"),
            unit: "µs of error",
            ours: format!("{drawn:.1}"),
            against: "raw / Snap / Pacer",
            theirs: format!("{raw:.0} / {snapped:.0} / {paced:.1}"),
            goal: format!("≤ {goal}"),
            verdict: Verdict::of(paced.max(drawn) <= goal),
            ..Line::default()
        });
    }
    Ok(lines)
}
