//! Asks the user's C compiler what an SDK's headers declare, and compares an entry with that.

mod comparison;
mod compiler;
#[cfg(feature = "cli")]
pub mod draft;
mod dwarf;
mod findings;
mod layout;
mod meaning;
mod object_file;
mod probe;
mod prototype;
mod signature;
mod table;
mod types;
#[warn(clippy::wildcard_enum_match_arm)]
mod uses;
mod value;

use std::sync::Arc;

use crate::check;
use crate::diagnostic::Diagnostics;
use crate::model::{Platform, Scalar, Symbol};
use crate::spec::{self, Spec};
use comparison::Comparison;
use compiler::Compiler;
use findings::Findings;
use probe::{Excluded, Headers};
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
    /// The symbols that agree with all that their declarations show, with no warning.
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
    let (catalogue, _) = check::catalogue_of(spec, own.clone())?;
    let platform = catalogue.find(name)?;

    let (mut report, mut findings) = (Report::default(), Findings::default());
    let compiler = Compiler::new(options.cc.as_deref(), spec.folder());
    let outcome = compiler.and_then(|it| compare(platform, &it, &mut report, &mut findings));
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
    compiler: &Compiler,
    report: &mut Report,
    findings: &mut Findings,
) -> Result<(), Diagnostics> {
    let uses = uses::of(platform);
    let mut sdk = Sdk {
        compiler,
        symbols: uses.iter().filter_map(|it| it.what.symbol()).collect(),
        is_blocked: false,
    };
    let Verification {
        agreed, unchecked, ..
    } = &mut report.verification;
    let mut doubted = Vec::new();
    for used in &uses {
        let remarks = findings.remarks();
        sdk.compare(used, findings)?;
        let labelled = |text: &str| format!("{}: {text}", used.source);
        let name = used
            .what
            .symbol()
            .map(|it| labelled(&format!("`{}`", it.name)));
        match findings.remarks() == remarks && findings.unchecked.is_empty() {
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
    symbols: Vec<&'a Symbol>,
    is_blocked: bool,
}

fn headers_of(symbol: &Symbol) -> Vec<&str> {
    symbol.headers.iter().map(String::as_str).collect()
}

impl<'a> Sdk<'a> {
    fn compare(&mut self, used: &Use<'a>, findings: &mut Findings) -> Result<(), Diagnostics> {
        if let What::Unverifiable(reason) = &used.what {
            findings.unchecked.push(reason.clone());
        }
        let Some(symbol) = used.what.symbol() else {
            return Ok(());
        };
        let Some(headers) = &self.headers(symbol, &used.what, findings)? else {
            return Ok(());
        };
        let mut comparison = Comparison {
            symbol,
            headers,
            target: headers.target.clone(),
            hz: used.hz,
            purpose: used.purpose,
            in_rust: used.in_rust,
            uses_declaration: !used.in_rust
                && !symbol.isolated
                && !matches!(used.what, What::Member(..)),
            findings,
        };
        if used.what.names(Scalar::TimeT) && !comparison.learn_time_t()? {
            return Ok(());
        }
        match used.what {
            What::Call(_, call) => comparison.call(call),
            What::Member(slots, member, call) => comparison.call_through(slots, member, call),
            What::Variable(_, scalar) => comparison.variable(scalar),
            What::Macro(_, scalar) => comparison.c_macro(scalar),
            What::Unverifiable(_) => Ok(()),
        }
    }

    /// Says why, if there are none to compare the symbol with.
    fn headers(
        &mut self,
        symbol: &'a Symbol,
        what: &What,
        findings: &mut Findings,
    ) -> Result<Option<Headers<'a>>, Diagnostics> {
        let name = &symbol.name;
        // As in generated C, a header that any use of a symbol names serves them all.
        let alike = [symbol].into_iter().chain(self.symbols.iter().copied());
        let mut alike = alike.filter(|it| it.name == *name);
        let named = alike.clone().find(|it| !it.headers.is_empty());
        let is_macro = matches!(what, What::Macro(..));
        if named.is_none() && !is_macro {
            if alike.any(|it| it.headerless) {
                findings
                    .unchecked
                    .push(format!("`{name}` has `header = false`"));
            } else {
                let message =
                    format!("`{name}` has no `header`, so there is nothing to compare it with");
                let help = "name the header that declares it, like `header = \"sdk/timer.h\"`, or write `header = false` if none does";
                findings.error(symbol.places.name, message, help);
            }
            return Ok(None);
        }
        let names = named.map(headers_of).unwrap_or_default();
        let all = self.symbols.iter().flat_map(|it| headers_of(it));
        let earlier = Vec::from_iter(all.take_while(|it| !names.contains(it)));
        match Headers::include(self.compiler, &names, &earlier)? {
            // A macro with no header is one that the build defines.
            Ok(headers) if named.is_none() && !headers.declaration(name)?.is_macro => {
                findings.unchecked.push(format!(
                    "`{name}` has no `header`, and `--cc` has no `-D` for it"
                ));
            }
            Ok(headers) => return Ok(Some(headers)),
            Err(Excluded { message, help }) => {
                findings.error(named.unwrap_or(symbol).places.header, message, help);
                findings
                    .unchecked
                    .push(format!("`{name}`, for want of its header"));
                self.is_blocked = true;
            }
        }
        Ok(None)
    }
}
