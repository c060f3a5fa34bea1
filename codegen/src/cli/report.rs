//! `dusk-time check`.

use std::process::ExitCode;

use serde_json::{Value, json};

use super::terminal;
use crate::diagnostic::{Diagnostic, Diagnostics, Severity};
use crate::{Spec, check};

/// More than a terminal shows, since an editor marks them all at once.
const LISTED_IN_JSON: usize = 100;

pub fn run(spec: &Spec, json: bool, deny_warnings: bool) -> Result<ExitCode, Diagnostics> {
    let (catalogue, diagnostics) = match check::catalogue(spec) {
        Ok((catalogue, warnings)) => (Some(catalogue), warnings),
        Err(errors) => (None, errors),
    };
    let accepted = catalogue.filter(|_| !deny_warnings || diagnostics.is_empty());
    let errors = diagnostics.count(Severity::Error);
    let warnings = diagnostics.count(Severity::Warning);
    if json {
        let report = as_json(accepted.is_some(), &diagnostics);
        terminal::print(&format!("{report:#}\n"))?;
    } else {
        terminal::diagnose(&diagnostics);
        let warnings = counted(warnings, "warning");
        match &accepted {
            Some(catalogue) => {
                let checked = catalogue.platforms.iter();
                let checked = checked.filter(|it| !it.built_in || spec.name().is_none());
                let platforms = counted(checked.count(), "platform");
                terminal::print(&format!("ok: {platforms}, {warnings}\n"))?;
            }
            None => terminal::note(&format!("failed: {}, {warnings}", counted(errors, "error"))),
        }
    }
    Ok(accepted.map_or(ExitCode::FAILURE, |_| ExitCode::SUCCESS))
}

pub fn as_json(ok: bool, diagnostics: &Diagnostics) -> Value {
    let listed = diagnostics.all.iter().take(LISTED_IN_JSON);
    json!({
        "ok": ok,
        "errors": diagnostics.count(Severity::Error),
        "warnings": diagnostics.count(Severity::Warning),
        "diagnostics": listed.map(to_json).collect::<Vec<_>>(),
    })
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn to_json(diagnostic: &Diagnostic) -> Value {
    let location = diagnostic.location.as_ref();
    let line = location.map(|(source, place)| source.line_at(*place));
    let line = line.as_ref();
    let column = |text: &str| text.chars().count() + 1;
    json!({
        "severity": match diagnostic.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        },
        "message": diagnostic.message,
        "help": diagnostic.help,
        "file": location.map(|(source, _)| &source.name),
        "line": line.map(|it| it.number),
        "column": line.map(|it| column(&it.text[..it.marked.start])),
        "end_column": line.map(|it| column(&it.text[..it.marked.end])),
    })
}
