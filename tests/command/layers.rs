//! Data flows one way through the generator, so its modules have no cycle of imports.

use std::fs;
use std::path::Path;

use crate::common::in_repository;

/// Each may use only those before it.
const LAYERS: [&str; 10] = [
    "limits",
    "text",
    "diagnostic",
    "model",
    "spec",
    "plan",
    "rust",
    "c",
    "check",
    "cli",
];

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => String::from_iter(entries.map(|it| code_in(&it.unwrap().path()))),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

#[test]
fn no_module_imports_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let code = code_in(&in_repository("codegen/src").join(layer));
        assert!(!code.is_empty(), "there is no `{layer}`");
        for later in &LAYERS[index + 1..] {
            let import = format!("crate::{later}::");
            assert!(!code.contains(&import), "`{layer}` imports `{later}`");
        }
    }
}
