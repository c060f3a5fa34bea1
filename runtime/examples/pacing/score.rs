//! The animation error: how far the game moved between two frames on the screen, less the time
//! between them.

use dusk_time::Span;

use crate::play::Row;

/// A pacer takes some frames to lock.
const WARM_UP: usize = 60;

/// The error of each row in milliseconds, where it is known, if the game moved by `delta`.
pub fn errors(rows: &[Row], delta: fn(&Row) -> Span) -> Vec<Option<f64>> {
    // A frame that was dropped moves the game too. The first one shown has nothing to follow.
    let mut moved = None;
    let error = |row: &Row| {
        moved = moved.map(|it| it + delta(row).as_secs_f64());
        let shown = row.shown?.as_secs_f64();
        moved.replace(0.0).map(|moved| (moved - shown) * 1e3)
    };
    rows.iter().map(error).collect()
}

pub fn report(rows: &[Row]) {
    let (before, after) = (errors(rows, |it| it.real), errors(rows, |it| it.delta));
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
    let is_cut = |row: &Row| row.delta < row.real && row.dropped != Span::ZERO;
    if rows.iter().any(|row| row.shown.is_some() && is_cut(row)) {
        eprintln!("note: time that the clamp dropped counts as error; see --max-delta-ms");
    }
}
