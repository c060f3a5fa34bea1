//! The wording of hints.

use crate::limits;

/// The name that `wrong` is most likely a slip for.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if wrong.len() > limits::NAME_BYTES {
        return None;
    }
    let wrong = wrong.to_lowercase();
    let tolerance = (wrong.chars().count() / 3).clamp(1, 4);
    names
        .into_iter()
        .filter(|name| name.len().abs_diff(wrong.len()) <= 2 * tolerance)
        .map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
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
