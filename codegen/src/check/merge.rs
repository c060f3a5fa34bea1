//! Lays one table over another: a child's over its parent's, or a language's over its source.

use std::rc::Rc;

use crate::model::Source;
use crate::spec::{Item, Node, Table, Value};

/// The keys that name a reader. A source has one.
pub const READERS: &[&str] = &[
    "call",
    "calls",
    "asm",
    "registers",
    "variable",
    "macro",
    "rust",
    "table",
    "posix",
    "sum",
    "constant",
];
/// A child that gives a key on one side drops those on the other.
const RIVALS: &[(&[&str], &[&str])] = &[
    (&["epoch"], &["epoch_offset"]),
    (&["local"], &["utc_offset"]),
    (&["divide_by"], &["choose", "otherwise", "mask"]),
];
/// A child drops each of these if it gives a key that it depends on.
const DEPENDENTS: &[(&str, &[&str])] = &[
    ("isolate", &["header"]),
    ("hz_macro", &["hz", "header", "isolate"]),
];
/// A date in fields takes none of these.
const COUNTER_KEYS: &[&str] = &["hz", "epoch", "epoch_offset"];
/// It is inherited with the sources, which may need it.
const FEATURE: (&str, &[&str]) = ("feature", &[]);
const LANGUAGES: &[&str] = &["in_rust", "in_c"];

/// The keys that say what a source's numbers mean. Those outlive its reader.
fn meaning(source: Source) -> &'static [&'static str] {
    match source {
        Source::Tick => &["hz", "counts"],
        Source::Real => &["hz", "epoch", "epoch_offset", "local", "utc_offset"],
        Source::Zone => &["seconds_per_unit"],
        Source::Sleep | Source::Display => &["hz"],
    }
}

/// An entry's sources, and the feature that they need, over those of its parent.
pub fn sources(parent: Option<&Table>, child: &Item) -> Table {
    let own = match &child.node.value {
        Value::Table(table) => Some(table),
        _ => None,
    };
    // Another counter may mean another machine, such as a PC that has none of the video registers.
    let is_other_machine = parent.zip(own).is_some_and(|(parent, own)| {
        let ticks = [parent, own].map(|it| it.table(Source::Tick.key()));
        matches!(ticks, [Ok(Some(old)), Ok(Some(new))] if changes_reader_in_any_language(old, new))
    });
    let keys = Source::ALL.map(|it| (it.key(), meaning(it))).into_iter();
    let merged = keys.chain([FEATURE]).filter_map(|(key, meaning)| {
        let inherited = parent.and_then(|parent| parent.item(key));
        let written = own.and_then(|own| own.item(key));
        match (inherited, written) {
            (Some(inherited), Some(written)) => Some(merge_item(inherited, written, meaning)),
            (_, None) if key == Source::Display.key() && is_other_machine => None,
            _ => written.or(inherited).cloned(),
        }
    });
    Table {
        place: child.key_place,
        items: merged.collect(),
    }
}

fn merge_item(inherited: &Item, written: &Item, meaning: &[&str]) -> Item {
    let value = match (&inherited.node.value, &written.node.value) {
        (Value::Table(old), Value::Table(new)) => Value::Table(merge(old, new, meaning)),
        (Value::Invalid(reported), Value::Table(_)) => Value::Invalid(*reported),
        _ => return written.clone(),
    };
    let place = written.node.place;
    Item {
        node: Rc::new(Node { place, value }),
        ..written.clone()
    }
}

fn changes_reader(parent: &Table, child: &Table) -> bool {
    let same =
        |key| matches!((parent.text(key), child.text(key)), (Ok(Some(a)), Ok(Some(b))) if a == b);
    let had_reader = READERS.iter().chain(LANGUAGES).any(|key| parent.has(key));
    had_reader && READERS.iter().any(|key| child.has(key) && !same(key))
}

fn changes_reader_in_any_language(parent: &Table, child: &Table) -> bool {
    let overlays = LANGUAGES.iter().filter_map(|key| child.table(key).ok()?);
    let mut tables = [child].into_iter().chain(overlays);
    tables.any(|it| changes_reader(parent, it))
}

fn merge(parent: &Table, child: &Table, meaning: &[&str]) -> Table {
    let new_reader = changes_reader(parent, child);
    // These readers bring their own units and epoch.
    let self_describing = ["posix", "sum", "constant"]
        .iter()
        .any(|key| child.has(key));
    let is_date = has_date_fields(child);
    let has_any = |keys: &[&str]| keys.iter().any(|key| child.has(key));

    let kept = parent.items.iter().filter(|item| {
        let key = item.key.as_str();
        let has_rival = RIVALS.iter().any(|(one, other)| {
            one.contains(&key) && has_any(other) || other.contains(&key) && has_any(one)
        });
        let is_outdated = DEPENDENTS.iter().any(|it| it.0 == key && has_any(it.1));
        let overridden =
            child.has(key) || has_rival || is_outdated || is_date && COUNTER_KEYS.contains(&key);
        !overridden && (!new_reader || meaning.contains(&key) && !self_describing)
    });
    // A rate that is read at run time has a reader of its own, which is inherited the same way.
    let own = child.items.iter().map(|item| match parent.item(&item.key) {
        Some(inherited) if item.key == "hz" => merge_item(inherited, item, &[]),
        _ => item.clone(),
    });
    Table {
        place: child.place,
        items: kept.cloned().chain(own).collect(),
    }
}

pub fn has_date_fields(table: &Table) -> bool {
    let lists = [
        "args",
        "calls",
        "fields",
        "points_to",
        "registers",
        "return_fields",
    ]
    .map(|key| table.list(key));
    let mut nodes = lists.into_iter().flatten().flatten();
    table.has("is") || nodes.any(|it| matches!(&it.value, Value::Table(it) if has_date_fields(it)))
}

/// The `in_rust` or `in_c` of each source that has one.
pub fn overlays<'a>(sources: &'a Table, language: &'a str) -> impl Iterator<Item = &'a Item> {
    let tables = Source::ALL.into_iter();
    let tables = tables.filter_map(|it| sources.table(it.key()).ok()?);
    tables.filter_map(move |source| source.item(language))
}

/// The sources as `language`, which is `in_rust` or `in_c`, has them. A table that names a feature
/// counts only `with_feature`.
pub fn for_language(sources: &Table, language: &str, with_feature: bool) -> Table {
    let items = Source::ALL.into_iter().filter_map(|kind| {
        let item = sources.item(kind.key())?;
        let Value::Table(source) = &item.node.value else {
            return Some(item.clone());
        };
        let overlay = source.item(language).filter(|it| {
            with_feature || !matches!(&it.node.value, Value::Table(it) if it.has("feature"))
        });
        let Some(overlay) = overlay else {
            return Some(item.clone());
        };
        let mut shared = source.clone();
        shared
            .items
            .retain(|it| !LANGUAGES.contains(&it.key.as_str()));
        let value = match &overlay.node.value {
            Value::Table(own) => Value::Table(merge(&shared, own, meaning(kind))),
            other => other.clone(),
        };
        let place = overlay.node.place;
        Some(Item {
            node: Rc::new(Node { place, value }),
            ..item.clone()
        })
    });
    Table {
        place: sources.place,
        items: items.collect(),
    }
}
