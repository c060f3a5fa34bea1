//! `dusk-time verify`.

use std::process::ExitCode;

use serde_json::json;

use super::report::{as_json, counted};
use super::terminal;
use crate::Spec;
use crate::diagnostic::{Diagnostics, Severity};
use crate::verify::{self, Report, Verification, VerifyOptions};

/// The exit code where the compiler can't be run, or can't include a header.
pub const BLOCKED: u8 = 2;

pub fn run(
    spec: &Spec,
    name: &str,
    cc: Option<String>,
    json: bool,
) -> Result<ExitCode, Diagnostics> {
    let report = verify::run(spec, name, &VerifyOptions { cc }).unwrap_or_else(|errors| {
        let mut report = Report::default();
        report.verification.diagnostics = errors;
        report
    });
    let Verification {
        agreed,
        unchecked,
        diagnostics,
    } = &report.verification;
    let errors = diagnostics.count(Severity::Error);
    if json {
        let mut document = as_json(errors == 0, diagnostics);
        document["agreed"] = json!(agreed);
        document["unchecked"] = json!(unchecked);
        terminal::print(&format!("{document:#}\n"))?;
    } else {
        terminal::diagnose(diagnostics);
        for (label, items) in [("agrees", agreed), ("not checked", unchecked)] {
            for item in items {
                terminal::print(&format!("{label:12} {item}\n"))?;
            }
        }
        let warnings = counted(diagnostics.count(Severity::Warning), "warning");
        if errors > 0 {
            terminal::note(&format!("failed: {}, {warnings}", counted(errors, "error")));
        } else {
            let verdict = match agreed.len() {
                0 => "nothing was confirmed".to_owned(),
                count => format!("ok: {} confirmed", counted(count, "declaration")),
            };
            let rest = "a declaration tells no rate or epoch: run the self-check for those";
            terminal::print(&format!(
                "{verdict}, {} not checked, {warnings}\n{rest}\n",
                unchecked.len()
            ))?;
        }
    }
    Ok(ExitCode::from(if report.is_blocked {
        BLOCKED
    } else {
        u8::from(errors > 0)
    }))
}
