use std::path::Path;

use serde_json::Value;

use super::verify::have;
use crate::common::{Folder, Outcome, ROOT, files, read};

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
    if !have("jsonschema") {
        return;
    }
    let folder = Folder::new();
    folder.write("schema.json", schema().to_string());
    let mut validator = folder.command("jsonschema");
    validator.args(["--output", "pretty", "schema.json"]);
    let mut verdicts = Vec::new();
    let mut expect = |verdict: &str, path: &Path, spec: &str| {
        let name = path.with_extension("json").display().to_string();
        folder.write(&name, document(spec).to_string());
        validator.args(["--instance", &name]);
        verdicts.push(format!("[{verdict}]===({name})"));
    };
    for path in [
        "platforms.toml",
        "tests/stand_ins/readers.toml",
        "macros/tests/macro/pass/consoles.toml",
        "tests/command/golden/spec.toml",
        "tests/c_back_end/specs/machine.toml",
    ] {
        expect("SUCCESS", Path::new(path), &read(path));
    }
    let cases = files("macros/tests/macro/structure", "rs");
    assert!(cases.len() > 20);
    for path in cases {
        let case = read(&path);
        let spec = &case[case.find("r#\"").unwrap() + 3..case.rfind("\"#").unwrap()];
        expect("ValidationError", path.strip_prefix(ROOT).unwrap(), spec);
    }
    let outcome = Outcome::of(&mut validator);
    for verdict in verdicts {
        let is_given = outcome.stdout.contains(&verdict) || outcome.stderr.contains(&verdict);
        assert!(is_given, "no {verdict}");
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
