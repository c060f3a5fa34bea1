//! `dusk-time list`.

use std::collections::HashMap;

use super::describe;
use crate::model::{Catalogue, Platform, Sources};
use crate::text;

type Column = (&'static str, fn(&Platform) -> Option<String>);

const NAME: Column = ("Name", |it| Some(it.name.clone()));
const TITLE: Column = ("Title", |it| it.title.clone());
const TICK: Column = ("Tick", |it| {
    by_language(it, |it| Some(describe::counter(&it.tick.as_ref()?.counter)))
});
const RATE: Column = ("Rate", |it| {
    by_language(it, |it| Some(describe::rate(&it.tick.as_ref()?.counter)))
});
const WRAP: Column = ("Wraps", |it| {
    by_language(it, |it| it.tick.as_ref().map(describe::wrap_period))
});
const SUSPEND: Column = ("In suspend", |it| {
    by_language(it, |it| Some(describe::suspend(it.tick.as_ref()?).into()))
});
const REAL: Column = ("Real time", |it| {
    by_language(it, |it| Some(describe::counter(&it.real.as_ref()?.counter)))
});
const EPOCH: Column = ("Epoch", |it| {
    by_language(it, |it| it.real.as_ref().map(describe::epoch))
});
const ZONE: Column = ("Zone", |it| {
    by_language(it, |it| it.zone.as_ref().map(describe::zone))
});
const REFRESH: Column = ("Refresh rates", |it| {
    by_language(it, |it| it.display.as_ref().map(describe::refresh_rates))
});
const PROOF: Column = ("Proved", |it| Some(it.proof.0.into()));

/// A fact about the sources, with C's beside it where that differs.
fn by_language(platform: &Platform, fact: fn(&Sources) -> Option<String>) -> Option<String> {
    let (rust, c) = (fact(&platform.sources), fact(platform.c_sources()));
    if rust == c {
        return rust;
    }
    let [rust, c] = [rust, c].map(|it| it.unwrap_or_else(|| "-".into()));
    Some(format!("{rust} (C: {c})"))
}

/// The headings, and then a row for each platform.
fn cells(catalogue: &Catalogue, columns: &[Column]) -> Vec<Vec<String>> {
    let headings = columns.iter().map(|(heading, _)| (*heading).to_owned());
    let rows = catalogue.platforms.iter().map(|platform| {
        let cell = |(_, value): &Column| value(platform).unwrap_or_else(|| "-".into());
        columns.iter().map(cell).collect()
    });
    [headings.collect()].into_iter().chain(rows).collect()
}

pub fn plain(catalogue: &Catalogue) -> String {
    let rows = cells(
        catalogue,
        &[NAME, TICK, RATE, WRAP, REAL, EPOCH, ZONE, PROOF],
    );
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(widest).collect();
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}  "));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// Leaves out each row that has only a name, and joins those that differ in nothing else.
fn without_repeats(rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let (mut kept, mut places) = (Vec::<Vec<String>>::new(), HashMap::new());
    for row in rows {
        if row[1..].iter().all(|cell| cell == "-") {
            continue;
        }
        let place = *places.entry(row[1..].to_vec()).or_insert(kept.len());
        match kept.get_mut(place) {
            Some(first) => first[0] += &format!(", {}", row[0]),
            None => kept.push(row),
        }
    }
    kept
}

pub fn markdown(catalogue: &Catalogue) -> String {
    let table = |columns: &[Column]| {
        let line = |row: &Vec<String>| {
            let escaped: Vec<_> = row.iter().map(|cell| text::markdown(cell)).collect();
            format!("| {} |\n", escaped.join(" | "))
        };
        let rows = without_repeats(cells(catalogue, columns));
        let mut lines: Vec<_> = rows.iter().map(line).collect();
        lines.insert(1, "|---".repeat(columns.len()) + "|\n");
        lines.concat()
    };
    [
        table(&[NAME, TITLE, PROOF]),
        table(&[NAME, TICK, RATE, WRAP, SUSPEND]),
        table(&[NAME, REAL, EPOCH, ZONE]),
        table(&[NAME, REFRESH]),
    ]
    .join("\n")
}
