//! Data flows one way, so the modules of the generator and the runtime have no cycle of imports.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::common::in_repository;

/// In each list, a module may use only those before it.
const GENERATOR: &str = "limits text diagnostic model spec plan rust c check verify cli";
const RUNTIME: &str = "state processor exact units date clock steps time hooks macro_support \
    form events timelines stepping pacing game_loop checksum save replay self_check interop";

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => String::from_iter(entries.map(|it| code_in(&it.unwrap().path()))),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

/// The first name of each path after `crate::`, in groups and in macros too.
fn imports(code: TokenStream) -> BTreeSet<String> {
    let (tokens, mut found) = (Vec::from_iter(code), BTreeSet::new());
    for (index, token) in tokens.iter().enumerate() {
        let follows_crate = index >= 3
            && matches!(&tokens[index - 3..index], [TokenTree::Ident(name), TokenTree::Punct(colon), _]
                if name == "crate" && colon.as_char() == ':');
        match token {
            TokenTree::Group(group) if follows_crate => {
                let items = Vec::from_iter(group.stream());
                let items = items.split(|it| it.to_string() == ",");
                found.extend(items.filter_map(|it| Some(it.first()?.to_string())));
            }
            TokenTree::Group(group) => found.extend(imports(group.stream())),
            name if follows_crate => _ = found.insert(name.to_string()),
            _ => {}
        }
    }
    found
}

/// Calls `judge` with each module, and each name that it imports from no module up to itself.
fn each_other_import(folder: &str, layers: &str, judge: impl Fn(&str, &str)) {
    let mut earlier = Vec::new();
    for layer in layers.split(' ') {
        let code = code_in(&in_repository(folder).join(layer));
        assert!(!code.is_empty(), "there is no `{layer}`");
        earlier.push(layer);
        for name in imports(code.parse().unwrap()) {
            if !earlier.contains(&name.as_str()) {
                judge(layer, &name);
            }
        }
    }
}

#[test]
fn grouped_imports_are_seen() {
    let code = "use crate::{a::{b, c}, D}; pub(crate) fn f() { m!($crate::e::g()) }";
    assert_eq!(
        Vec::from_iter(imports(code.parse().unwrap())),
        ["D", "a", "e"]
    );
}

#[test]
fn no_module_of_the_generator_imports_a_later_one() {
    each_other_import("codegen/src", GENERATOR, |layer, name| {
        let is_later = GENERATOR.split(' ').any(|it| it == name);
        assert!(!is_later, "`{layer}` imports `{name}`");
    });
}

#[test]
fn the_runtime_imports_from_earlier_modules_and_not_through_its_root() {
    each_other_import("runtime/src", RUNTIME, |layer, name| {
        // An exported macro has no other path than the root's.
        let is_exempt = name == "hz" || name.starts_with("__");
        assert!(is_exempt, "`{layer}` imports `crate::{name}`");
    });
    let modules = fs::read_dir(in_repository("runtime/src")).unwrap().count();
    assert_eq!(RUNTIME.split(' ').count(), modules - 1, "list each module");
}
