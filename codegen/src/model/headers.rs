//! The order in which an entry's C headers are included.

use std::collections::{BTreeMap, HashSet};

/// For each header, those that a list puts just before it.
#[derive(Clone, Debug, Default)]
pub struct HeaderOrder(BTreeMap<String, Vec<String>>);

impl HeaderOrder {
    pub fn add(&mut self, list: &[String]) {
        for pair in list.windows(2) {
            let before = self.0.entry(pair[1].clone()).or_default();
            before.push(pair[0].clone());
        }
    }

    /// Each of these once, after all that any list puts before it, and otherwise as they come.
    pub fn includes<'a>(&'a self, wanted: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
        let (mut seen, mut ordered) = (HashSet::new(), Vec::new());
        let mut pending = Vec::from_iter(wanted.into_iter().map(|it| (it, false)));
        pending.reverse();
        while let Some((header, is_ready)) = pending.pop() {
            if is_ready {
                ordered.push(header);
            } else if seen.insert(header) {
                pending.push((header, true));
                let before = self.0.get(header).into_iter().flatten().rev();
                pending.extend(before.map(|it| (it.as_str(), false)));
            }
        }
        ordered
    }

    /// Two neighbours in a list, if the other lists put them the other way round.
    pub fn contradiction(&self) -> Option<[&str; 2]> {
        let ordered = self.includes(self.0.keys().map(String::as_str));
        let positions = BTreeMap::from_iter(ordered.into_iter().zip(0_usize..));
        let mut pairs = self.0.iter().flat_map(|(header, before)| {
            before.iter().map(move |it| [it.as_str(), header.as_str()])
        });
        pairs.find(|[first, second]| positions[first] > positions[second])
    }
}
