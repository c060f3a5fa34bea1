//! Generated Rust and C, against the files in golden/. `GOLDEN=overwrite` rewrites those.

use std::fs;

use dusk_time_codegen::{COptions, Spec, c};

use crate::common::{Folder, in_repository, read};

const SPEC: &str = "tests/command/golden/spec.toml";

fn compare(file: &str, generated: &str) {
    let path = in_repository("tests/command/golden").join(file);
    if std::env::var_os("GOLDEN").is_some_and(|it| it == "overwrite") {
        fs::write(&path, generated).unwrap();
    }
    let golden = read(&path).replace("\r\n", "\n");
    let mut pairs = golden.lines().zip(generated.lines());
    assert!(
        golden == generated,
        "{file} differs, first at {:?}; if that is meant, run this with GOLDEN=overwrite",
        pairs.find(|(old, new)| old != new)
    );
}

fn entries() -> Vec<String> {
    let spec: toml::Table = read(SPEC).parse().unwrap();
    let platforms = spec["platform"].as_table().unwrap();
    platforms.keys().cloned().collect()
}

#[test]
fn rust_is_as_it_was() {
    let folder = Folder::new();
    folder.write("platforms.toml", read(SPEC));
    for name in entries() {
        let code = folder.dusk_time(&["expand", &name, "--dynamic"]).succeeds();
        compare(&format!("{name}.rs"), &code);
    }
}

#[test]
fn c_is_as_it_was() {
    for name in entries() {
        let spec = Spec::file(in_repository(SPEC));
        let files = c(&spec, &name, &COptions::default()).unwrap();
        let texts: Vec<_> = files.iter().map(|it| it.text.as_str()).collect();
        compare(&format!("{name}.c"), &texts.join("\n"));
    }
}
