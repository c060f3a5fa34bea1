//! Mistakes: collecting them, and showing them.

mod render;
mod sink;
mod source;
mod suggest;

use std::fmt;
use std::sync::Arc;

pub use sink::{Checked, Reported, Sink};
pub use source::{Place, Source};
pub use suggest::{closest, one_of};

/// How many a report shows before it gives a count.
const SHOWN: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// What to do about it.
    pub help: String,
    pub location: Option<(Arc<Source>, Place)>,
}

/// The errors and warnings about a spec.
///
/// Display it to get the first few, each with its file, line, column, the line itself and what to
/// do, and then a count of the rest.
#[derive(Clone, Default)]
pub struct Diagnostics {
    /// Errors first, and each kind in the order of the file.
    pub(crate) all: Vec<Diagnostic>,
}

impl Diagnostics {
    /// Whether there is neither an error nor a warning.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// One error that belongs to no line.
    pub(crate) fn error(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            all: vec![Diagnostic {
                severity: Severity::Error,
                message: message.into(),
                help: help.into(),
                location: None,
            }],
        }
    }

    pub(crate) fn count(&self, severity: Severity) -> usize {
        self.all.iter().filter(|it| it.severity == severity).count()
    }

    /// One text for each that is shown, and one for the count of the rest.
    pub(crate) fn paragraphs(&self, colour: bool) -> Vec<String> {
        let shown = self.all.iter().take(SHOWN);
        let mut paragraphs: Vec<_> = shown.map(|it| render::render(it, colour)).collect();
        if self.all.len() > SHOWN {
            paragraphs.push(format!(
                "... and {} more ({} errors and {} warnings in all)",
                self.all.len() - SHOWN,
                self.count(Severity::Error),
                self.count(Severity::Warning),
            ));
        }
        paragraphs
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.paragraphs(false).join("\n\n"))
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a build script show a readable report.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
