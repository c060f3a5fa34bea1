use serde_json::Value;

use crate::common::{Folder, files, read};

fn schema() -> Value {
    Folder::new()
        .dusk_time(&["schema"])
        .succeeds()
        .parse()
        .unwrap()
}

/// As an editor hands TOML to a schema: dates become text.
fn to_json(value: toml::Value) -> Value {
    match value {
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(to_json).collect(),
        toml::Value::Table(table) => table
            .into_iter()
            .map(|(key, it)| (key, to_json(it)))
            .collect(),
        other => serde_json::to_value(other).unwrap(),
    }
}

fn document(spec: &str) -> Value {
    to_json(spec.parse::<toml::Table>().unwrap().into())
}

#[test]
fn it_accepts_good_specs_and_refuses_the_structurally_wrong() {
    let validator = jsonschema::validator_for(&schema()).unwrap();
    for path in [
        "platforms.toml",
        "tests/stand_ins/readers.toml",
        "macros/tests/macro/pass/consoles.toml",
        "tests/command/golden/spec.toml",
        "tests/c_back_end/specs/machine.toml",
    ] {
        validator.validate(&document(&read(path))).unwrap();
    }
    let cases = files("macros/tests/macro/structure", "rs");
    assert!(cases.len() > 20);
    for path in cases {
        let case = read(&path);
        let spec = &case[case.find("r#\"").unwrap() + 3..case.rfind("\"#").unwrap()];
        assert!(!validator.is_valid(&document(spec)), "{}", path.display());
    }
}

#[test]
fn the_reference_has_every_key_and_every_choice() {
    fn words(schema: &Value, found: &mut Vec<String>) {
        let keys = schema["properties"]
            .as_object()
            .into_iter()
            .flat_map(|it| it.keys().cloned());
        let choices = schema["enum"].as_array().into_iter().flatten();
        found.extend(keys.chain(choices.map(|it| it.as_str().unwrap().to_owned())));
        let members = schema.as_object().into_iter().flat_map(|it| it.values());
        for child in members.chain(schema.as_array().into_iter().flatten()) {
            words(child, found);
        }
    }
    let mut found = Vec::new();
    words(&schema(), &mut found);
    assert!(found.len() > 100);
    let reference = read("docs/spec.md");
    let rows: String = reference
        .lines()
        .filter(|line| line.starts_with('|'))
        .collect();
    found.retain(|word| !rows.contains(&format!("`{word}`")));
    assert!(
        found.is_empty(),
        "docs/spec.md has no table row for {found:?}"
    );
}
