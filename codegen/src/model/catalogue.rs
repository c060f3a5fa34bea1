use std::collections::HashMap;

use super::Platform;
use crate::diagnostic::{Diagnostics, closest, one_of};
use crate::limits;

/// Refuses to put the code of too many platforms in one place. `chooser` is what picks among them.
pub fn refuse_too_many<'a>(
    candidates: impl Iterator<Item = &'a Platform>,
    chooser: &str,
) -> Result<(), Diagnostics> {
    let (count, size) = candidates.fold((0, 0), |(count, size), it| (count + 1, size + it.size));
    let limit = if count > limits::CANDIDATES {
        format!("{} entries", limits::CANDIDATES)
    } else if count > 1 && size > limits::CANDIDATE_BYTES {
        format!("{} MiB", limits::CANDIDATE_BYTES >> 20)
    } else {
        return Ok(());
    };
    Err(Diagnostics::error(
        format!("the entries that {chooser} chooses among are over the limit of {limit}"),
        "name the platform, or split the spec into several files",
    ))
}

/// Every platform that a spec makes available.
pub struct Catalogue {
    /// The built-in entries that aren't replaced, and then the user's, each in its file's order.
    pub platforms: Vec<Platform>,
    /// The user's file, if one was read.
    pub spec_name: Option<String>,
    /// The positions of the entries that extend each name and have a tick source.
    ticking_children: HashMap<String, Vec<usize>>,
}

impl Catalogue {
    pub fn new(platforms: Vec<Platform>, spec_name: Option<String>) -> Self {
        let mut ticking_children: HashMap<_, Vec<_>> = HashMap::new();
        for (index, child) in platforms.iter().enumerate() {
            let parent = child.extends.clone().filter(|it| *it != child.name);
            if let Some(parent) = parent.filter(|_| child.sources.tick.is_some()) {
                ticking_children.entry(parent).or_default().push(index);
            }
        }
        Self {
            platforms,
            spec_name,
            ticking_children,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.platforms.iter().map(|platform| platform.name.as_str())
    }

    pub fn find(&self, name: &str) -> Result<&Platform, Diagnostics> {
        let found = self.platforms.iter().find(|it| it.name == name);
        found.ok_or_else(|| {
            let searched = match &self.spec_name {
                Some(file) => format!("it is neither in {file} nor built in"),
                None => "it is not built in, and no spec file was read".to_owned(),
            };
            let help = match closest(name, self.names()) {
                Some(close) => format!("did you mean `{close}`?"),
                None => format!(
                    "add `[platform.{name}]` to platforms.toml, or name {}",
                    one_of(self.names())
                ),
            };
            Diagnostics::error(format!("unknown platform `{name}`: {searched}"), help)
        })
    }

    /// Explains why `platform` can't measure frames, and what can.
    pub fn no_tick_source(&self, platform: &Platform) -> (String, String) {
        let name = &platform.name;
        let children = self.ticking_children.get(name).into_iter().flatten();
        let children = children.map(|&index| &self.platforms[index]);
        let help = match one_of(children.map(|child| child.name.as_str())) {
            none if none.is_empty() => format!("give it a `[platform.{name}.tick]` table"),
            children => format!("use {children}, which adds one"),
        };
        let message = format!("`{name}` has no tick source, so it has only fixed steps");
        (message, help)
    }
}
