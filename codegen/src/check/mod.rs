//! The one checking stage: from a spec to a model, with every mistake on the way.

mod cfg;
mod hertz;
mod inherit;
mod lower;
mod merge;
pub mod names;
mod shape;
mod signatures;
mod size;
mod warnings;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Checked, Diagnostics, Severity, Sink, Source};
use crate::limits;
use crate::model::{Catalogue, Platform};
use crate::spec::{self, Spec, Table, Value, keys};
use inherit::Entry;

/// The platforms of a spec over the built-in ones, and any warnings about the spec.
pub fn catalogue(spec: &Spec) -> Result<(Catalogue, Diagnostics), Diagnostics> {
    catalogue_of(spec, spec.load()?)
}

/// The same, for a spec whose text has been loaded.
pub fn catalogue_of(
    spec: &Spec,
    user_source: Option<Source>,
) -> Result<(Catalogue, Diagnostics), Diagnostics> {
    let built_in = check_file(spec::built_in_source(), None, &[])?;
    let (mut platforms, mut warnings) = (built_in.platforms, Diagnostics::default());
    if let Some(source) = user_source {
        let user = check_file(source, spec.folder(), &built_in.entries)?;
        let replaced: HashSet<_> = user.platforms.iter().map(|it| &it.name).collect();
        platforms.retain(|platform| !replaced.contains(&platform.name));
        platforms.extend(user.platforms);
        warnings = user.warnings;
    }
    let catalogue = Catalogue::new(platforms, spec.name().map(str::to_owned));
    Ok((catalogue, warnings))
}

struct CheckedFile {
    entries: Vec<Entry>,
    platforms: Vec<Platform>,
    warnings: Diagnostics,
}

fn check_file(
    source: Source,
    folder: Option<&Path>,
    built_in: &[Entry],
) -> Result<CheckedFile, Diagnostics> {
    let source = Arc::new(source);
    let mut sink = Sink::new(Arc::clone(&source));
    let entries = read_entries(&source, built_in, &mut sink).unwrap_or_default();
    let platforms = entries
        .iter()
        .filter_map(|entry| {
            let platform = lower::platform(entry, folder, &mut sink).ok()?;
            warnings::warn(entry, &platform.sources, &mut sink);
            Some(platform)
        })
        .collect();
    let diagnostics = sink.finish();
    if diagnostics.count(Severity::Error) > 0 {
        return Err(diagnostics);
    }
    Ok(CheckedFile {
        entries,
        platforms,
        warnings: diagnostics,
    })
}

fn read_entries(source: &Source, built_in: &[Entry], sink: &mut Sink) -> Checked<Vec<Entry>> {
    let mut document = spec::parse(source, sink)?;
    refuse_newer_format(&document, sink)?;
    refuse_too_many_entries(&document, sink)?;
    shape::check(&mut document, &keys::SPEC, sink);
    let entries = match document.table("platform")? {
        Some(platforms) => inherit::resolve(platforms, built_in, sink),
        None => Vec::new(),
    };
    size::refuse_excess(&entries, sink)?;
    Ok(entries)
}

/// Nothing else can be said of a file in a format that this release doesn't know.
fn refuse_newer_format(document: &Table, sink: &mut Sink) -> Checked<()> {
    match document.value("format") {
        Ok(Some(&Value::Integer(format))) if format > keys::FORMAT => Err(sink.error(
            document.place_of("format"),
            format!("format {format} is newer than this release reads"),
            format!(
                "update dusk-time, or write the spec in format {}",
                keys::FORMAT
            ),
        )),
        _ => Ok(()),
    }
}

fn refuse_too_many_entries(document: &Table, sink: &mut Sink) -> Checked<()> {
    let platforms = document.table("platform").ok().flatten();
    match platforms.and_then(|table| table.items.get(limits::ENTRIES)) {
        Some(excess) => Err(sink.error(
            excess.key_place,
            format!("the spec is over the limit of {} entries", limits::ENTRIES),
            "split it into several files",
        )),
        None => Ok(()),
    }
}
