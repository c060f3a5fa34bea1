//! The animation error on made-up displays: raw, with `Snap` and with `Pacer`.

#[path = "../../../runtime/tests/pacer/scenes.rs"]
mod scenes;

use dusk_time::{Pacer, Rate, Snap, Span};

use crate::Result;
use crate::table::{Line, Verdict};
use scenes::{Flips, GOALS};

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
        lines.push(Line {
            work: format!("Pacer, {name}"),
            unit: "µs of error",
            ours: format!("{paced:.1}"),
            against: "raw / Snap",
            theirs: format!("{raw:.0} / {snapped:.0}"),
            goal: format!("≤ {goal}"),
            verdict: Verdict::of(paced <= goal),
            ..Line::default()
        });
    }
    Ok(lines)
}
