//! The wording of hints.

use std::cmp::Reverse;

use crate::limits;

/// Of more names than this, only those that start and end most like the wrong one are compared.
const MOST_COMPARED: usize = 64;

/// The name that `wrong` is most likely a slip for.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if wrong.len() > limits::NAME_BYTES {
        return None;
    }
    let wrong = wrong.to_lowercase();
    let tolerance = (wrong.chars().count() / 3).clamp(1, 4);
    let mut names = Vec::from_iter(names);
    names.retain(|name| name.len().abs_diff(wrong.len()) <= 2 * tolerance);
    if names.len() > MOST_COMPARED {
        names.sort_by_cached_key(|name| Reverse(shared_ends(&wrong, name)));
        names.truncate(MOST_COMPARED);
    }
    names
        .into_iter()
        .map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// How many bytes two names share at their starts and at their ends.
fn shared_ends(one: &str, other: &str) -> usize {
    let same = |(one, other): &(u8, u8)| one.eq_ignore_ascii_case(other);
    let starts = one.bytes().zip(other.bytes());
    let ends = one.bytes().rev().zip(other.bytes().rev());
    starts.take_while(same).count() + ends.take_while(same).count()
}

/// "`a`, `b` or `c`", cut short if there are many.
pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 40;
    let names = names.into_iter().take(MOST + 1);
    let mut quoted: Vec<_> = names.map(|name| format!("`{name}`")).collect();
    if let Some(too_many) = quoted.get_mut(MOST) {
        "others".clone_into(too_many);
    }
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}
