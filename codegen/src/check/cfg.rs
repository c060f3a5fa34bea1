//! Establishes that a `cfg` is a Rust predicate.

use super::names;
use crate::limits;
use crate::model::Cfg;

pub fn parse(mut text: &str) -> Option<Cfg> {
    predicate(&mut text, 0).filter(|_| text.trim().is_empty())
}

/// Whether it asks only which macros of C are defined.
pub fn has_only_macros(cfg: &Cfg) -> bool {
    match cfg {
        Cfg::Flag(name) => name != "defined",
        Cfg::Equals(..) => false,
        Cfg::Group(_, operands) => operands.iter().all(has_only_macros),
    }
}

fn predicate(rest: &mut &str, depth: usize) -> Option<Cfg> {
    let name = identifier(rest).filter(|_| depth < limits::NESTING)?;
    if eat(rest, '=') {
        return Some(Cfg::Equals(name, string(rest)?));
    }
    if !eat(rest, '(') {
        return Some(Cfg::Flag(name));
    }
    let mut operands = Vec::new();
    while !eat(rest, ')') {
        operands.push(predicate(rest, depth + 1)?);
        if !eat(rest, ',') && !rest.starts_with(')') {
            return None;
        }
    }
    let valid = matches!(
        (name.as_str(), operands.len()),
        ("all" | "any", _) | ("not", 1)
    );
    valid.then_some(Cfg::Group(name, operands))
}

fn eat(rest: &mut &str, mark: char) -> bool {
    *rest = rest.trim_start();
    rest.strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn identifier(rest: &mut &str) -> Option<String> {
    let text = rest.trim_start();
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let name;
    (name, *rest) = text.split_at(end.unwrap_or(text.len()));
    (names::is_identifier(name) && !names::is_rust_keyword(name)).then(|| name.to_owned())
}

fn string(rest: &mut &str) -> Option<String> {
    let value;
    (value, *rest) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    let plain = |c: char| c.is_ascii_graphic() && c != '\\';
    value.chars().all(plain).then(|| value.to_owned())
}
