//! Asks the user's C compiler what an SDK's headers declare, and compares an entry with that.

mod compiler;
#[cfg(feature = "cli")]
pub mod draft;
mod dwarf;
mod findings;
mod layout;
mod object_file;
mod probe;
mod signature;
mod types;
#[warn(clippy::wildcard_enum_match_arm)]
mod uses;

use std::sync::Arc;

use crate::check;
use crate::diagnostic::Diagnostics;
use crate::model::{Platform, Scalar, Symbol};
use crate::spec::{self, Spec};
use compiler::Compiler;
use findings::Findings;
use probe::Headers;
use signature::Comparison;
use types::Target;
use uses::{Use, What};

/// The arguments of `dusk-time verify`, for [`verify`](crate::verify()).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// GCC or Clang and its flags, which are split into words. By default `$CC`, and then `cc`.
    pub cc: Option<String>,
}

/// How far [`verify`](crate::verify()) found an entry to agree with its SDK. Each item of the
/// lists starts with its source, as in `tick: `.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verification {
    /// The symbols that agree with their declarations in every part.
    pub agreed: Vec<String>,
    /// What could not be checked, and why.
    pub unchecked: Vec<String>,
    /// The warnings, such as for a macro, which Rust can't link.
    pub diagnostics: Diagnostics,
}

/// All that the command tells. Here the diagnostics have errors too.
#[derive(Default)]
pub struct Report {
    pub verification: Verification,
    /// Whether the compiler or a header kept it from a verdict.
    pub is_blocked: bool,
}

/// Fails only if the spec is wrong, or has no such platform.
pub fn run(spec: &Spec, name: &str, options: &VerifyOptions) -> Result<Report, Diagnostics> {
    // Read once, so that the lines shown are the lines that were checked.
    let own = spec.load()?;
    let text = own.as_ref().map(|it| Spec::text(&it.name, &it.text));
    let (catalogue, _) = check::catalogue(text.as_ref().unwrap_or(spec))?;
    let platform = catalogue.find(name)?;

    let (mut report, mut findings) = (Report::default(), Findings::default());
    let outcome = compare(platform, options, &mut report, &mut findings);
    let sources = own.into_iter().chain([spec::built_in_source()]);
    report.verification.diagnostics = match outcome {
        Ok(()) => findings.diagnostics(&Vec::from_iter(sources.map(Arc::new))),
        Err(unusable) => {
            report.is_blocked = true;
            unusable
        }
    };
    Ok(report)
}

fn compare(
    platform: &Platform,
    options: &VerifyOptions,
    report: &mut Report,
    findings: &mut Findings,
) -> Result<(), Diagnostics> {
    let (compiler, uses) = (Compiler::new(options.cc.as_deref())?, uses::of(platform));
    let mut sdk = Sdk {
        target: probe::target(&compiler)?,
        compiler: &compiler,
        symbols: uses.iter().filter_map(|it| it.what.symbol()).collect(),
        is_blocked: false,
    };
    let Verification {
        agreed, unchecked, ..
    } = &mut report.verification;
    let mut doubted = Vec::new();
    for used in &uses {
        let errors = findings.errors();
        sdk.compare(used, findings)?;
        let labelled = |text: &str| format!("{}: {text}", used.source);
        let name = used
            .what
            .symbol()
            .map(|it| labelled(&format!("`{}`", it.name)));
        match findings.errors() == errors && findings.unchecked.is_empty() {
            true => agreed.extend(name),
            false => doubted.extend(name),
        }
        unchecked.extend(findings.unchecked.drain(..).map(|it| labelled(&it)));
    }
    agreed.retain(|it| !doubted.contains(it));
    for list in [agreed, unchecked] {
        list.sort();
        list.dedup();
    }
    report.is_blocked = sdk.is_blocked;
    Ok(())
}

/// The headers that one entry names.
struct Sdk<'a> {
    compiler: &'a Compiler,
    target: Target,
    symbols: Vec<&'a Symbol>,
    is_blocked: bool,
}

fn headers_of(symbol: &Symbol) -> Vec<&str> {
    symbol.headers.iter().map(String::as_str).collect()
}

impl<'a> Sdk<'a> {
    fn compare(&mut self, used: &Use<'a>, findings: &mut Findings) -> Result<(), Diagnostics> {
        let symbol = match &used.what {
            What::Call(symbol, _) | What::Variable(symbol, _) | What::Macro(symbol, _) => *symbol,
            What::Unverifiable(reason) => {
                findings.unchecked.push(reason.clone());
                return Ok(());
            }
        };
        // As in generated C, a header that any use of a symbol names serves them all.
        let mut alike = [&symbol].into_iter().chain(&self.symbols);
        let Some(&named) = alike.find(|it| it.name == symbol.name && !headers_of(it).is_empty())
        else {
            findings
                .unchecked
                .push(format!("`{}` has no `header`", symbol.name));
            return Ok(());
        };
        let names = headers_of(named);
        let all = self.symbols.iter().flat_map(|it| headers_of(it));
        let earlier = Vec::from_iter(all.take_while(|it| !names.contains(it)));
        let headers = &match Headers::include(self.compiler, &names, &earlier)? {
            Ok(headers) => headers,
            Err(refusal) => {
                let (message, help) = refusal.of_headers(&names);
                findings.error(named.places.header, message, help);
                findings
                    .unchecked
                    .push(format!("`{}`, for want of its header", symbol.name));
                self.is_blocked = true;
                return Ok(());
            }
        };
        if used.what.names(Scalar::TimeT) {
            let Some(bytes) = headers.time_bytes()? else {
                findings
                    .unchecked
                    .push(format!("`{}`, since no header has `time_t`", symbol.name));
                return Ok(());
            };
            self.target.time_bytes = bytes;
            if used.in_rust && bytes != 8 && headers.type_of("__unix__")?.is_none() {
                let bits = bytes * 8;
                let message = format!(
                    "`time_t` has {bits} bits here, but 64 in a Rust with no POSIX library"
                );
                findings.warning(
                    symbol.places.name,
                    message,
                    format!("write `i{bits}` or `u{bits}`, as the SDK has it"),
                );
            }
        }
        let mut comparison = Comparison {
            symbol,
            headers,
            target: &self.target,
            in_rust: used.in_rust,
            findings,
        };
        match used.what {
            What::Call(_, call) => comparison.call(call),
            What::Variable(_, scalar) => comparison.variable(scalar),
            What::Macro(_, scalar) => comparison.c_macro(scalar, used.source == "tick"),
            What::Unverifiable(_) => Ok(()),
        }
    }
}
