//! Where each part of a symbol's description stands.

use crate::diagnostic::Place;
use crate::model::{Listed, Places};
use crate::spec::{Node, Table, Value};

/// `key` is the one that names the symbol.
pub(super) fn of_symbol(table: &Table, key: &str) -> Places {
    let mut results = ["returns", "points_to", "type"].into_iter();
    // The other keys beside `hz_macro` describe the counter's own reader.
    let result = results.find(|it| key != "hz_macro" && table.has(it));
    let result = result.unwrap_or(key);
    let arguments = table.list("args").unwrap_or_default();
    Places {
        name: table.place_of(key),
        header: table.place_of("header"),
        result: Listed {
            place: table.place_of(result),
            fields: items(table, &["points_to"]),
        },
        arguments: arguments.iter().map(argument).collect(),
    }
}

fn argument(node: &Node) -> Listed {
    let fields = match &node.value {
        Value::Table(table) => items(table, &["fields", "struct"]),
        _ => Vec::new(),
    };
    Listed {
        place: node.place,
        fields,
    }
}

fn items(table: &Table, lists: &[&str]) -> Vec<Place> {
    let lists = lists.iter().filter_map(|key| table.list(key).ok());
    lists.flatten().map(|node| node.place).collect()
}
