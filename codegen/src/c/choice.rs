//! How the single header chooses its platform: by the user's macro, or else by the compiler's.

use super::spell;
use crate::diagnostic::Diagnostics;
use crate::model::{Cfg, Platform};

pub const CUSTOM: &str = "DUSK_TIME_CUSTOM_PLATFORM";

/// A directive is wrapped before this column.
const WIDTH: usize = 98;

pub fn macro_of(platform: &Platform) -> String {
    format!("DUSK_PLATFORM_{}", platform.name.to_uppercase())
}

pub fn refuse_shared_macros(platforms: &[&Platform]) -> Result<(), Diagnostics> {
    let mut macros = Vec::from_iter(platforms.iter().map(|it| (macro_of(it), &it.name)));
    macros.sort();
    let Some([(shared, one), (_, other)]) = macros.windows(2).find(|it| it[0].0 == it[1].0) else {
        return Ok(());
    };
    Err(Diagnostics::error(
        format!("`{one}` and `{other}` would both be chosen by `{shared}`"),
        "rename one of them, or name the platforms that the header is for",
    ))
}

/// A directive whose words continue on further lines.
fn wrapped(directive: &str, words: impl IntoIterator<Item = String>) -> String {
    let mut lines = vec![directive.to_owned()];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH || line == directive => {
                line.extend([" ", &word])
            }
            _ => lines.push(format!("    {word}")),
        }
    }
    lines.join(" \\\n")
}

/// `defined(A) || defined(B)`, or the same with another operator, in words.
fn defined(macros: &[String], operator: &str) -> Vec<String> {
    let each = macros
        .iter()
        .enumerate()
        .map(|(index, name)| match macros.len() - index {
            1 => format!("defined({name})"),
            _ => format!("defined({name}) {operator}"),
        });
    each.collect()
}

pub fn if_any(macros: &[String]) -> String {
    wrapped("#if", defined(macros, "||"))
}

/// A `c_cfg` as the preprocessor has it.
pub fn condition(cfg: &Cfg) -> String {
    let operand = |it: &Cfg| match it {
        Cfg::Group(name, _) if name != "not" => format!("({})", condition(it)),
        Cfg::Group(..) | Cfg::Flag(_) | Cfg::Equals(..) => condition(it),
    };
    match cfg {
        Cfg::Flag(name) => format!("defined({name})"),
        Cfg::Equals(..) => unreachable!("a `c_cfg` has only names"),
        Cfg::Group(name, operands) => {
            match (name.as_str(), Vec::from_iter(operands.iter().map(operand))) {
                ("not", operands) => format!("!{}", operands[0]),
                ("all", operands) if operands.is_empty() => "1".to_owned(),
                ("all", operands) => operands.join(" && "),
                (_, operands) if operands.is_empty() => "0".to_owned(),
                (_, operands) => operands.join(" || "),
            }
        }
    }
}

/// Directives after which exactly one platform's macro is defined, or `CUSTOM`.
pub fn directives(platforms: &[&Platform], rust_only: &[&Platform]) -> String {
    let mut lines = Vec::new();
    for platform in rust_only {
        let error = format!("`{}` has no reader for C: it uses Rust", platform.name);
        lines.push(format!(
            "#ifdef {}\n#error {}\n#endif",
            macro_of(platform),
            spell::string(&error)
        ));
    }
    let mut macros = Vec::from_iter(platforms.iter().map(|it| macro_of(it)));
    macros.push(CUSTOM.to_owned());
    lines.extend([
        wrapped(
            "#if",
            defined(&macros, "+").into_iter().chain(["> 1".to_owned()]),
        ),
        format!("#error \"define only one DUSK_PLATFORM_ macro, or {CUSTOM}\""),
        wrapped("#elif", defined(&macros, "||")),
        "/* You have chosen. */".to_owned(),
    ]);

    let mut in_order = platforms.to_vec();
    in_order.sort_by_key(|it| (it.last_resort, it.built_in));
    for platform in in_order {
        let matches = platform.c_cfg.as_ref().map(condition);
        lines.extend(matches.map(|it| format!("#elif {it}\n#define {}", macro_of(platform))));
    }
    let lead = "#error dusk_time.h does not know this target. Define one of:";
    // The last line keeps other errors from following this one.
    lines.extend([
        "#else".to_owned(),
        wrapped(lead, macros),
        format!("#define {CUSTOM}\n#endif"),
    ]);
    lines.join("\n")
}
