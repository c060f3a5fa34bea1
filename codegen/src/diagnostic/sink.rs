use std::collections::HashSet;
use std::sync::Arc;

use super::{Diagnostic, Diagnostics, Place, Severity, Source};

/// Proof that an error is in the sink, so that what depends on it can give up quietly.
#[derive(Clone, Copy, Debug)]
pub struct Reported(());

pub type Checked<T> = Result<T, Reported>;

/// Collects the diagnostics about one file.
pub struct Sink {
    source: Arc<Source>,
    found: Vec<Diagnostic>,
    /// A parent's mistake is met again in each child.
    seen: HashSet<(Place, String)>,
    /// Where to point when the value at fault was inherited from a built-in entry.
    pub fallback: Place,
}

impl Sink {
    pub fn new(source: Arc<Source>) -> Self {
        Self {
            fallback: source.place(0..0),
            source,
            found: Vec::new(),
            seen: HashSet::new(),
        }
    }

    pub fn error(
        &mut self,
        place: Place,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Reported {
        self.add(Severity::Error, place, message.into(), help.into());
        Reported(())
    }

    pub fn warning(&mut self, place: Place, message: String, help: String) {
        self.add(Severity::Warning, place, message, help);
    }

    fn add(&mut self, severity: Severity, mut place: Place, mut message: String, help: String) {
        if place.built_in != self.source.built_in {
            place = self.fallback;
            message.push_str(" (inherited from a built-in entry)");
        }
        if self.seen.insert((place, message.clone())) {
            self.found.push(Diagnostic {
                severity,
                message,
                help,
                location: Some((Arc::clone(&self.source), place)),
            });
        }
    }

    /// Whether so much is wrong that a costly hint would never be shown.
    pub fn is_flooded(&self) -> bool {
        self.found.len() > 200
    }

    pub fn finish(mut self) -> Diagnostics {
        let start = |it: &Diagnostic| it.location.as_ref().map(|(_, place)| place.start);
        self.found.sort_by_key(|it| (it.severity, start(it)));
        Diagnostics { all: self.found }
    }
}
