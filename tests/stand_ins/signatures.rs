//! A wrong integer type in an entry may still pass through a register, so compare the declarations.

use std::collections::BTreeMap;

use quote::ToTokens;
use syn::visit::Visit;
use syn::{FnArg, ReturnType, Signature, Type};

use crate::common::{Folder, read};

#[derive(Default)]
struct Declarations(Vec<(String, String)>);

impl Visit<'_> for Declarations {
    fn visit_foreign_item_fn(&mut self, function: &syn::ForeignItemFn) {
        self.0.push(describe(&function.sig));
    }

    fn visit_macro(&mut self, invocation: &syn::Macro) {
        if invocation.path.is_ident("export") {
            for item in syn::parse2::<syn::File>(invocation.tokens.clone())
                .unwrap()
                .items
            {
                if let syn::Item::Fn(function) = item {
                    self.0.push(describe(&function.sig));
                }
            }
        }
    }
}

fn declarations(source: &str) -> Vec<(String, String)> {
    let mut found = Declarations::default();
    found.visit_file(&syn::parse_file(source).unwrap());
    found.0
}

fn describe(signature: &Signature) -> (String, String) {
    let name = |kind: &Type| match kind {
        Type::Ptr(_) | Type::Reference(_) => "pointer".to_owned(),
        _ => kind.to_token_stream().to_string().replace("libc :: ", ""),
    };
    let parameters = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(name(&typed.ty)),
        _ => None,
    });
    let returns = match &signature.output {
        ReturnType::Type(_, kind) => name(kind),
        ReturnType::Default => "void".to_owned(),
    };
    let parameters: Vec<_> = parameters.collect();
    (
        signature.ident.to_string(),
        format!("{parameters:?} -> {returns}"),
    )
}

#[test]
#[ignore = "slow: CI runs it"]
fn generated_declarations_match_those_written_from_the_sdks() {
    let from_sdks = BTreeMap::from_iter(declarations(&read("tests/stand_ins/sdk.rs")));
    let mut unmet = from_sdks.clone();
    let spec: toml::Table = read("platforms.toml").parse().unwrap();
    let folder = Folder::new();
    for name in spec["platform"].as_table().unwrap().keys() {
        let code = folder.dusk_time(&["expand", name]).succeeds()
            + &folder.dusk_time(&["expand", name, "--dynamic"]).stdout;
        for (function, generated) in declarations(&code) {
            // A later entry needn't have a stand-in here: `every_entry` covers it.
            if let Some(expected) = from_sdks.get(&function) {
                assert_eq!(generated, *expected, "{function} of {name}");
                unmet.remove(&function);
            }
        }
    }
    assert!(
        !from_sdks.is_empty() && unmet.is_empty(),
        "never declared: {unmet:?}"
    );
}
