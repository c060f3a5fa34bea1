//! The animation error: how far the drawn position moved between two frames on the screen, less the
//! time between them. That position is the steps so far plus alpha.

use std::mem;

use dusk_time::{Rate, Span};

use crate::play::Row;

/// A pacer takes some frames to lock.
const WARM_UP: usize = 60;

/// The error of each row in milliseconds, where it is known: of the readings, and of what is drawn.
pub fn errors(rows: &[Row], rate: Rate) -> [Vec<Option<f64>>; 2] {
    let mut alpha = 0.0;
    let drawn = |row: &Row| {
        let steps =
            f64::from(row.steps) + f64::from(row.alpha - mem::replace(&mut alpha, row.alpha));
        // Time that was cut on purpose is reported apart.
        steps / rate.as_hz_f64() + row.dropped.as_secs_f64()
    };
    [
        errors_of(rows, |row| row.real.as_secs_f64()),
        errors_of(rows, drawn),
    ]
}

fn errors_of(rows: &[Row], mut seconds_moved: impl FnMut(&Row) -> f64) -> Vec<Option<f64>> {
    // A frame that was dropped moves the game too. The first one shown has nothing to follow.
    let mut moved = None;
    let error = |row: &Row| {
        let by = seconds_moved(row) * 1e3;
        moved = moved.map(|it| it + by);
        let shown = row.shown?;
        Some(moved.replace(0.0)? - shown).filter(|it| !it.is_nan())
    };
    rows.iter().map(error).collect()
}

pub fn report(rows: &[Row], rate: Rate) {
    let [before, after] = errors(rows, rate);
    for (first, part) in [
        (0, "in all".into()),
        (WARM_UP, format!("after the first {WARM_UP}")),
    ] {
        let mean = |errors: &[Option<f64>]| {
            let known: Vec<_> = errors.iter().skip(first).flatten().collect();
            let micros = known.iter().map(|it| it.abs()).sum::<f64>() * 1e3;
            (known.len(), micros / known.len() as f64)
        };
        if let ((frames @ 1.., before), (_, after)) = (mean(&before), mean(&after)) {
            eprintln!(
                "mean animation error, {frames} frames {part}: {before:.0} µs before, {after:.0} µs after"
            );
        }
    }
    let cut = rows
        .iter()
        .map(|it| it.dropped)
        .filter(|&it| it != Span::ZERO);
    if let frames @ 1.. = cut.clone().count() {
        let (millis, all) = (cut.sum::<Span>().as_secs_f64() * 1e3, rows.len());
        eprintln!(
            "time cut by the clamp or --max-steps, not counted as error: {millis:.3} ms, in {frames} of {all} frames"
        );
    }
}
