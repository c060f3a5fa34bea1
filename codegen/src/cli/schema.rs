//! `dusk-time schema`: the key tables as a JSON Schema.

use serde_json::{Map, Value, json};

use crate::limits;
use crate::spec::keys;
use crate::spec::shape::{Kind, Shape};

pub fn document() -> Value {
    let mut definitions = Map::new();
    let mut document = object(&keys::SPEC, &mut definitions);
    // The newest draft that TOML editors support.
    document["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    document["title"] = json!("dusk-time platforms");
    document["definitions"] = definitions.into();
    document
}

fn object(shape: &Shape, definitions: &mut Map<String, Value>) -> Value {
    let properties = shape.keys().map(|key| {
        let mut property = value(key.kind, definitions);
        property["description"] =
            format!("{}. Example: {} = {}", key.about, key.name, key.example).into();
        (key.name.to_owned(), property)
    });
    json!({
        "type": "object",
        "properties": properties.collect::<Map<_, _>>(),
        "required": shape.required,
        "additionalProperties": false,
    })
}

fn reference(shape: &Shape, definitions: &mut Map<String, Value>) -> Value {
    let words: Vec<_> = shape.noun.split(' ').skip(1).collect();
    let name = words.join("-");
    let definition = object(shape, definitions);
    definitions.insert(name.clone(), definition);
    // In this draft, a description beside `$ref` would be ignored.
    json!({ "allOf": [{ "$ref": format!("#/definitions/{name}") }] })
}

fn value(kind: Kind, definitions: &mut Map<String, Value>) -> Value {
    match kind {
        Kind::Text => json!({ "type": "string", "maxLength": limits::TEXT_BYTES }),
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::True => json!({ "const": true }),
        Kind::False => json!({ "const": false }),
        Kind::Integer(least, most) => {
            json!({ "type": "integer", "minimum": least, "maximum": most })
        }
        Kind::Number => json!({ "type": "number" }),
        // JSON has no dates, so editors hand a TOML date over as text.
        Kind::Date => json!({ "type": "string", "pattern": r"^\d{4}-\d\d-\d\d" }),
        Kind::Hertz => json!({
            "type": ["integer", "string"],
            "minimum": 1,
            "maximum": limits::HZ_NUMERATOR,
            "pattern": r"^ *\+?[0_]*[1-9][0-9_]* *(/ *\+?[0_]*[1-9][0-9_]* *)?$",
        }),
        Kind::Choice(choices) => json!({ "enum": choices }),
        Kind::List(item) => json!({
            "type": "array",
            "items": value(*item, definitions),
            "maxItems": limits::LIST_ITEMS,
        }),
        Kind::Table(shape) => reference(shape, definitions),
        Kind::Named(shape) => json!({
            "type": "object",
            "propertyNames": { "pattern": "^[A-Za-z][A-Za-z0-9_]*$" },
            "additionalProperties": reference(shape, definitions),
            "maxProperties": limits::ENTRIES,
        }),
        Kind::Numbered(item) => json!({
            "type": "object",
            "propertyNames": { "pattern": "^-?(0x[0-9A-Fa-f_]+|0b[01_]+|[0-9][0-9_]*)$" },
            "additionalProperties": value(*item, definitions),
            "maxProperties": limits::LIST_ITEMS,
        }),
        Kind::Either(kinds) => {
            json!({ "anyOf": kinds.iter().map(|it| value(*it, definitions)).collect::<Vec<_>>() })
        }
    }
}
