//! Establishes that every key is known and every value has its kind, or else is `Invalid`.

use std::rc::Rc;

use super::hertz;
use crate::diagnostic::{Checked, Sink, closest, one_of};
use crate::limits;
use crate::model::Source;
use crate::spec::shape::{Key, Kind, Shape};
use crate::spec::{Item, Node, Table, Value, keys};
use crate::text::shortened;

/// Words that people use for a key, which no spelling check would find.
const SYNONYMS: &[(&str, &str)] = &[
    ("arguments", "args"),
    ("freq", "hz"),
    ("frequency", "hz"),
    ("function", "call"),
    ("include", "header"),
    ("inherits", "extends"),
    ("library", "link"),
    ("name", "title"),
    ("offset", "epoch_offset"),
    ("parent", "extends"),
    ("rate", "hz"),
    ("refresh_rate", "hz"),
    ("screen", "display"),
    ("timezone", "zone"),
    ("version", "format"),
    ("video", "display"),
    ("width", "bits"),
];

pub fn check(table: &mut Table, shape: &Shape, sink: &mut Sink) {
    let (known, unknown) = std::mem::take(&mut table.items)
        .into_iter()
        .partition(|item| shape.key(&item.key).is_some());
    table.items = known;
    for item in &mut table.items {
        if let Some(key) = shape.key(&item.key) {
            check_node(Rc::make_mut(&mut item.node), key.kind, key, sink);
        }
    }
    for item in unknown {
        report_unknown(&item, table, shape, sink);
    }
    for key in shape.required.iter().filter_map(|name| shape.key(name)) {
        if !table.has(key.name) {
            let reported = sink.error(
                table.place,
                format!("{} needs `{}`", shape.noun, key.name),
                format!("add `{} = {}`", key.name, key.example),
            );
            stand_in(table, key.name, Value::Invalid(reported));
        }
    }
}

fn stand_in(table: &mut Table, key: &str, value: Value) {
    let place = table.place;
    table.items.push(Item {
        key: key.to_owned(),
        key_place: place,
        node: Rc::new(Node { place, value }),
    });
}

fn report_unknown(item: &Item, table: &mut Table, shape: &Shape, sink: &mut Sink) {
    let name = item.key.as_str();
    let message = format!("unknown key `{}` in {}", shortened(name), shape.noun);
    if sink.is_flooded() {
        sink.error(item.key_place, message, "remove it, or check its spelling");
        return;
    }
    let names = || shape.keys().map(|key| key.name);
    let synonym = SYNONYMS.iter().find(|(word, _)| *word == name);
    let synonym = synonym.and_then(|(_, key)| names().find(|name| name == key));
    let homes = homes_of(name);
    let meant = synonym.or_else(|| closest(name, names()).filter(|_| homes.is_empty()));
    let help = match meant {
        Some(key) if key.eq_ignore_ascii_case(name) => format!("keys are in lower case: `{key}`"),
        Some(key) => format!("did you mean `{key}`?"),
        None if shape.key("hz").is_some_and(|hz| hz.kind.has_key(name)) => {
            format!(
                "for a rate that is read at run time, put it in `hz`, like `hz = {{ {name} = ... }}`"
            )
        }
        None if !homes.is_empty() => {
            format!(
                "it belongs under {}",
                one_of(homes.iter().map(String::as_str))
            )
        }
        None if shape.key("platform").is_some() => {
            "put it in an entry, which starts with a line like `[platform.mybox]`".into()
        }
        None => format!("{} can have {}", shape.noun, one_of(names())),
    };
    let reported = sink.error(item.key_place, message, help);
    if let Some(key) = meant.filter(|key| !table.has(key)) {
        stand_in(table, key, Value::Invalid(reported));
    }
}

/// The headers under which a key is at home.
fn homes_of(key: &str) -> Vec<String> {
    let sources = Source::ALL.map(keys::of_source).into_iter();
    let sources = sources.filter(|source| source.kind.has_key(key));
    let entry = keys::PLATFORM.key(key).map(|_| "[platform.NAME]".into());
    let headers = sources.map(|source| format!("[platform.NAME.{}]", source.name));
    entry.into_iter().chain(headers).collect()
}

fn check_node(node: &mut Node, kind: Kind, key: &Key, sink: &mut Sink) {
    if let Err(reported) = check_value(node, kind, key, sink) {
        node.value = Value::Invalid(reported);
    }
}

fn check_value(node: &mut Node, kind: Kind, key: &Key, sink: &mut Sink) -> Checked<()> {
    let (name, place) = (key.name, node.place);
    let example = || format!("write it like `{name} = {}`", key.example);
    // A draft has this where only the SDK's documentation tells, so an example would be a guess.
    if matches!(node.valid()?, Value::Text(text) if text == "?")
        && !matches!(
            matching(kind, &node.value),
            Some(Kind::Text | Kind::Choice(_))
        )
    {
        let help = format!(
            "look it up in the SDK's documentation, and write {} in place of \"?\"",
            describe(kind)
        );
        return Err(sink.error(place, format!("`{name}` is not filled in"), help));
    }
    let Some(kind) = matching(kind, node.valid()?) else {
        let (expected, found) = (describe(kind), describe_value(&node.value));
        let message = format!("`{name}` takes {expected}, not {found}");
        return Err(sink.error(place, message, example()));
    };
    match (kind, &mut node.value) {
        (Kind::Hertz, value) => {
            hertz::parse(value).map_err(|(message, help)| sink.error(place, message, help))?;
        }
        (Kind::Text, Value::Text(text)) if text.len() > limits::TEXT_BYTES => {
            let message = format!(
                "this text is over the limit of {} bytes",
                limits::TEXT_BYTES
            );
            return Err(sink.error(place, message, "shorten it"));
        }
        (Kind::Integer(least, most), Value::Integer(found)) if !(least..=most).contains(found) => {
            let message =
                format!("`{name}` is out of range: {found} is not from {least} to {most}");
            return Err(sink.error(place, message, example()));
        }
        (Kind::Number, Value::Float(found)) if !found.is_finite() => {
            return Err(sink.error(place, format!("`{name}` must be finite"), example()));
        }
        (Kind::Choice(choices), Value::Text(text)) if !choices.contains(&text.as_str()) => {
            let all = one_of(choices.iter().copied());
            let help = match closest(text, choices.iter().copied()) {
                Some(close) if text.len() > 3 => format!("did you mean `{close}`? It can be {all}"),
                _ => format!("it can be {all}"),
            };
            let message = format!("`{name}` can't be {:?}", shortened(text));
            return Err(sink.error(place, message, help));
        }
        (Kind::List(_), Value::List(nodes)) if nodes.len() > limits::LIST_ITEMS => {
            let message = format!(
                "this list is over the limit of {} items",
                limits::LIST_ITEMS
            );
            return Err(sink.error(place, message, "move the work into a function, and call it"));
        }
        (Kind::List(kind), Value::List(nodes)) => {
            for node in nodes {
                check_node(node, *kind, key, sink);
            }
        }
        (Kind::Numbered(_), Value::Table(table)) if table.items.len() > limits::LIST_ITEMS => {
            let message = format!(
                "this table is over the limit of {} items",
                limits::LIST_ITEMS
            );
            return Err(sink.error(place, message, "move the work into a function, and call it"));
        }
        (Kind::Numbered(kind), Value::Table(table)) => {
            for item in &mut table.items {
                check_node(Rc::make_mut(&mut item.node), *kind, key, sink);
            }
        }
        (Kind::Table(shape), Value::Table(table)) => check(table, shape, sink),
        (Kind::Named(shape), Value::Table(table)) => {
            for item in &mut table.items {
                check_named(item, shape, sink);
            }
        }
        _ => {}
    }
    Ok(())
}

fn check_named(item: &mut Item, shape: &Shape, sink: &mut Sink) {
    let node = Rc::make_mut(&mut item.node);
    match &mut node.value {
        Value::Table(table) => check(table, shape, sink),
        Value::Invalid(_) => {}
        other => {
            let name = shortened(&item.key);
            let message = format!(
                "`{name}` must be {}, not {}",
                shape.noun,
                describe_value(other)
            );
            let help = "start each platform with a line like `[platform.mybox]`";
            node.value = Value::Invalid(sink.error(item.key_place, message, help));
        }
    }
}

/// The kind that has the value's TOML type.
fn matching(kind: Kind, value: &Value) -> Option<Kind> {
    match (kind, value) {
        (Kind::Either(kinds), _) => kinds.iter().find_map(|kind| matching(*kind, value)),
        (Kind::Text | Kind::Choice(_) | Kind::Hertz, Value::Text(_))
        | (Kind::Integer(..) | Kind::Number | Kind::Hertz, Value::Integer(_))
        | (Kind::Number | Kind::Hertz, Value::Float(_))
        | (Kind::Bool | Kind::True, Value::Bool(true))
        | (Kind::Bool | Kind::False, Value::Bool(false))
        | (Kind::Date, Value::Date(_))
        | (Kind::List(_), Value::List(_))
        | (Kind::Table(_) | Kind::Named(_) | Kind::Numbered(_), Value::Table(_)) => Some(kind),
        _ => None,
    }
}

fn describe(kind: Kind) -> String {
    match kind {
        Kind::Text | Kind::Choice(_) => "text in quotes".into(),
        Kind::Bool => "`true` or `false`".into(),
        Kind::True => "`true`".into(),
        Kind::False => "`false`".into(),
        Kind::Integer(..) => "a whole number".into(),
        Kind::Number => "a number".into(),
        Kind::Date => "a date with no quotes".into(),
        Kind::Hertz => "a number of hertz".into(),
        Kind::List(_) => "a list".into(),
        Kind::Table(_) | Kind::Named(_) | Kind::Numbered(_) => "a table".into(),
        Kind::Either(kinds) => {
            let each: Vec<_> = kinds.iter().copied().map(describe).collect();
            each.join(" or ")
        }
    }
}

fn describe_value(value: &Value) -> &'static str {
    match value {
        Value::Text(_) => "text",
        Value::Integer(_) => "a number",
        Value::Float(_) => "a decimal number",
        Value::Bool(true) => "`true`",
        Value::Bool(false) => "`false`",
        Value::Date(_) => "a date",
        Value::List(_) => "a list",
        Value::Table(_) | Value::Invalid(_) => "a table",
    }
}
