//! What a comparison finds.

use crate::diagnostic::{Diagnostic, Diagnostics, Place, Severity, Source};
use std::sync::Arc;

/// What was found about one use of a symbol, or about a whole entry.
#[derive(Default)]
pub struct Findings {
    remarks: Vec<Remark>,
    pub unchecked: Vec<String>,
}

#[derive(PartialEq)]
struct Remark {
    severity: Severity,
    place: Place,
    message: String,
    help: String,
}

impl Findings {
    pub fn error(&mut self, place: Place, message: String, help: impl Into<String>) {
        self.remark(Severity::Error, place, message, help.into());
    }

    pub fn warning(&mut self, place: Place, message: String, help: impl Into<String>) {
        self.remark(Severity::Warning, place, message, help.into());
    }

    fn remark(&mut self, severity: Severity, place: Place, message: String, help: String) {
        self.remarks.push(Remark {
            severity,
            place,
            message,
            help,
        });
    }

    pub fn errors(&self) -> usize {
        let is_error = |it: &&Remark| it.severity == Severity::Error;
        self.remarks.iter().filter(is_error).count()
    }

    /// How many errors and warnings there are.
    pub fn remarks(&self) -> usize {
        self.remarks.len()
    }

    /// Each points into the file that has its line, and comes once, though both languages share it.
    pub fn diagnostics(mut self, sources: &[Arc<Source>]) -> Diagnostics {
        let order = |it: &Remark| {
            (
                it.severity,
                it.place.built_in,
                it.place.start,
                it.message.clone(),
            )
        };
        self.remarks.sort_by_key(order);
        self.remarks.dedup();
        let all = self.remarks.into_iter().map(|remark| {
            let source = sources
                .iter()
                .find(|it| it.built_in == remark.place.built_in);
            Diagnostic {
                severity: remark.severity,
                message: remark.message,
                help: remark.help,
                location: source.map(|it| (Arc::clone(it), remark.place)),
            }
        });
        Diagnostics { all: all.collect() }
    }
}
