//! What is legal, but probably wrong.

use super::inherit::Entry;
use crate::diagnostic::{Place, Sink};
use crate::model::{Source, Sources, calendar};
use crate::spec::{Table, Value};

/// A longer frame than this is common while loading.
const SHORTEST_SAFE_WRAP_SECONDS: f64 = 0.5;

struct Warning {
    name: &'static str,
    place: Place,
    message: String,
    help: &'static str,
}

/// Speaks only of the sources that the entry itself writes or changes.
pub fn warn(entry: &Entry, platform: &Sources, sink: &mut Sink) {
    let Value::Table(written) = &entry.written.value else {
        return;
    };
    let mut found = Vec::new();
    for source in Source::ALL {
        let Ok(Some(table)) = written.table(source.key()) else {
            continue;
        };
        found.extend(match source {
            Source::Tick => vec![fast_wrap(table, platform)],
            Source::Real => vec![odd_epoch(table, platform), short_calendar(table, platform)],
            Source::Zone => vec![unused_zone(table, platform)],
            Source::Sleep | Source::Display => Vec::new(),
        });
        let merged = entry.sources.iter();
        let merged = merged.filter_map(|it| it.table(source.key()).ok()?);
        found.extend(merged.flat_map(readers_in).map(unchecked_status));
    }
    let allowed = written.list("allow").unwrap_or_default();
    for warning in found.into_iter().flatten() {
        let Warning { name, help, .. } = warning;
        if !allowed
            .iter()
            .any(|it| matches!(&it.value, Value::Text(text) if text == name))
        {
            let help =
                format!("{help}; if it is right, add `allow = [\"{name}\"]` to the platform");
            sink.warning(warning.place, warning.message, help);
        }
    }
}

fn first_place(table: &Table, keys: &[&str]) -> Place {
    let key = keys.iter().find(|key| table.has(key));
    key.map_or(table.place, |key| table.place_of(key))
}

fn fast_wrap(written: &Table, platform: &Sources) -> Option<Warning> {
    let [seconds, _] = platform.tick.as_ref()?.wrap_seconds()?;
    (seconds < SHORTEST_SAFE_WRAP_SECONDS).then(|| Warning {
        name: "fast-wrap",
        place: first_place(written, &["bits", "returns", "hz"]),
        message: format!(
            "this counter wraps every {:.3} ms, so a longer frame loses time",
            seconds * 1e3
        ),
        help: "check the width and the rate, or use a wider or slower counter",
    })
}

fn odd_epoch(written: &Table, platform: &Sources) -> Option<Warning> {
    let offset = platform.real.as_ref()?.epoch_offset;
    let is_own = written.has("epoch_offset") || written.has("epoch");
    (is_own && offset % 86_400 != 0).then(|| Warning {
        name: "odd-epoch",
        place: first_place(written, &["epoch_offset", "epoch"]),
        message: format!(
            "this offset is not a whole number of days: it puts the epoch at {}",
            calendar::describe(offset)
        ),
        help: "check the digits, or give the date, like `epoch = 2000-01-01`",
    })
}

fn short_calendar(written: &Table, platform: &Sources) -> Option<Warning> {
    let last = i64::try_from(platform.real.as_ref()?.last_second()?).ok()?;
    (last < calendar::midnight(2100, 1, 1)).then(|| Warning {
        name: "short-calendar",
        place: first_place(written, &["returns", "args", "registers", "hz"]),
        message: format!(
            "this calendar clock runs out before 2100, at {}",
            calendar::describe(last)
        ),
        help: "check the reading's type, the rate and the epoch",
    })
}

fn unused_zone(written: &Table, platform: &Sources) -> Option<Warning> {
    platform.real.is_none().then(|| Warning {
        name: "unused-zone",
        place: written.place,
        message: "this zone is never read, because the platform has no calendar clock".into(),
        help: "add a `real` source, or remove the zone",
    })
}

/// The source itself, the reader of its rate, its terms or calls, and each language's own.
fn readers_in(source: &Table) -> impl Iterator<Item = &Table> {
    let terms = ["sum", "calls"].into_iter();
    let terms = terms.flat_map(|key| source.list(key).unwrap_or_default());
    let terms = terms.filter_map(|term| match &term.value {
        Value::Table(table) => Some(table),
        _ => None,
    });
    let rate = source.table("hz").ok().flatten();
    let overlays = ["in_rust", "in_c"].map(|key| source.table(key).ok().flatten());
    [source]
        .into_iter()
        .chain(rate)
        .chain(terms)
        .chain(overlays.into_iter().flatten())
}

fn unchecked_status(source: &Table) -> Option<Warning> {
    let arguments = source.list("args").ok()?.iter();
    let outs = Vec::from_iter(arguments.filter_map(|argument| match &argument.value {
        Value::Table(it) if it.has("out") || it.has("fields") => it.text("out").ok(),
        _ => None,
    }));
    let is_used = ["ok", "return_weight", "return_fields"]
        .iter()
        .any(|key| source.has(key));
    let returns = source.text("returns").ok()?;
    let returns = returns.filter(|_| !outs.is_empty() && !is_used)?;
    // A status is seldom of the reading's own type, unless that is an `int`.
    let is_like_time = outs == [Some(returns)] && !["c_int", "i32"].contains(&returns)
        || matches!(source.text("call"), Ok(Some("time")));
    Some(Warning {
        name: "unchecked-status",
        place: source.place_of("returns"),
        message: "the return value is ignored, so a failed call would pass for a reading".into(),
        help: match is_like_time {
            true => {
                "if it returns the reading too, as `time` does, add `return_weight = 1` and `failure = -1`, and give the argument `weight = 0`; if it returns a status, say in `ok` what success is"
            }
            false => {
                "if it is a status, say what success is, like `ok = \"zero\"`, or write `ok = \"always\"`; if it is the reading itself, add `return_weight = 1`, and give the other results `weight = 0`"
            }
        },
    })
}
