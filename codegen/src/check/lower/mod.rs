//! Establishes that an entry's keys make sense together, by building its model.
//!
//! Each function checks all of its parts before it applies `?` to one, so that a run reports
//! every mistake.

mod action;
mod argument;
mod assembly;
mod call;
mod choice;
mod counter;
mod date;
mod duration;
mod headers;
mod places;
mod reader;
mod register;
mod sources;
mod timer;

use std::path::Path;

use super::inherit::Entry;
use super::names::{self, Complaint};
use super::{cfg, merge, signatures::Signatures, size};
use crate::diagnostic::{Checked, Place, Reported, Sink};
use crate::model::{Cfg, Platform, Proof, Scalar, Source, Sources};
use crate::spec::shape::Key;
use crate::spec::{Node, Table, Value};

/// The state of building one platform.
struct Lowering<'a> {
    sink: &'a mut Sink,
    /// That of the user's spec, if it is a file.
    folder: Option<&'a Path>,
    signatures: Signatures,
    header_lists: Vec<(Place, Vec<String>)>,
}

pub fn platform(entry: &Entry, folder: Option<&Path>, sink: &mut Sink) -> Checked<Platform> {
    let Value::Table(written) = entry.written.valid()? else {
        unreachable!("the shape check leaves only tables");
    };
    let mut lowering = Lowering {
        sink,
        folder,
        signatures: Signatures::default(),
        header_lists: Vec::new(),
    };
    lowering.platform(entry, written)
}

impl Lowering<'_> {
    fn platform(&mut self, entry: &Entry, written: &Table) -> Checked<Platform> {
        let name = self.vet(&entry.name, entry.name_place, names::platform);
        let title = self.prose(written, "title");
        let source = self.prose(written, "source");
        let c_integers = self.name(written, "c_integers", names::header);
        let c_name = self.name(written, "c_name", names::c_name);
        let cfg = self.cfg(written);
        let c_cfg = self.c_cfg(written);

        let merged = entry.sources.clone()?;
        let differs = |language| merge::overlays(&merged, language).next().is_some();
        let sources = self.sources(&merged, "in_rust", false);
        let tick = merged.table(Source::Tick.key());
        let has_macro = matches!(tick, Ok(Some(it)) if it.has("hz_macro"));
        let in_c = (differs("in_rust") || differs("in_c") || has_macro)
            .then(|| self.sources(&merged, "in_c", false));
        let with_feature = self
            .overlay_feature(&merged)?
            .map(|feature| Ok((feature, self.sources(&merged, "in_rust", true)?)));

        let (name, proof) = (name?, written.text("proof")?);
        let proof = Proof::NAMES.iter().find(|it| Some(**it) == proof);
        Ok(Platform {
            built_in: entry.name_place.built_in,
            size: size::of(&merged)
                + written.text("cfg")?.map_or(0, size::of_predicate)
                + written.text("c_cfg")?.map_or(0, size::of_predicate),
            title: title?,
            extends: written.text("extends")?.map(str::to_owned),
            cfg: cfg?,
            c_cfg: c_cfg?,
            last_resort: written.flag("last_resort")?,
            feature: merged.text("feature")?.map(str::to_owned),
            c_integers: c_integers?,
            c_name: c_name?.unwrap_or_else(|| capitalised(&name)),
            proof: Proof(proof.unwrap_or(&Proof::NAMES[0])),
            source: source?,
            sources: sources?,
            with_feature: with_feature.transpose()?,
            in_c: in_c.transpose()?,
            name,
        })
    }

    /// The one feature that the entry's `in_rust` tables name.
    fn overlay_feature(&mut self, sources: &Table) -> Checked<Option<String>> {
        let mut found = None;
        for overlay in merge::overlays(sources, "in_rust") {
            let Value::Table(table) = &overlay.node.value else {
                continue;
            };
            let named = table.text("feature")?;
            if named
                .zip(found)
                .is_some_and(|(named, found)| named != found)
            {
                let help = "name one feature in all of its `in_rust` tables";
                return Err(self.error(
                    table,
                    "feature",
                    "this entry's sources name two features",
                    help,
                ));
            }
            found = found.or(named);
        }
        Ok(found.map(str::to_owned))
    }

    fn sources(&mut self, merged: &Table, language: &str, with_feature: bool) -> Checked<Sources> {
        let sources = &merge::for_language(merged, language, with_feature);
        let is_c = language == "in_c";
        let tick = self.source(sources, Source::Tick, |this, it| this.tick(it, is_c));
        let real = self.source(sources, Source::Real, Self::real);
        let zone = self.source(sources, Source::Zone, Self::zone);
        let sleep = self.source(sources, Source::Sleep, Self::sleep);
        let display = self.source(sources, Source::Display, Self::display);
        let header_order = self.header_order();
        let signatures = std::mem::take(&mut self.signatures);
        let includes_time_header = |source: Source| match source {
            Source::Tick | Source::Real | Source::Zone | Source::Display => {
                matches!(sources.table(source.key()), Ok(Some(it)) if it.has("posix"))
            }
            // Only the single header sleeps, and it has a layer of its own in place of `<time.h>`.
            Source::Sleep => false,
        };
        let uses_posix = Source::ALL.into_iter().any(includes_time_header);
        signatures.agree_with_time_header(uses_posix, self.sink)?;
        let parameters = signatures.into_parameters();
        let real = real?;
        Ok(Sources {
            tick: tick?,
            zone: zone?.filter(|_| real.is_some()),
            real,
            sleep: sleep?,
            display: display?,
            parameters,
            header_order: header_order?,
        })
    }

    fn source<T>(
        &mut self,
        sources: &Table,
        source: Source,
        lower: impl FnOnce(&mut Self, &Table) -> Checked<T>,
    ) -> Checked<Option<T>> {
        let Some(table) = sources.table(source.key())? else {
            return Ok(None);
        };
        let is_own = table.place.built_in == sources.place.built_in;
        self.sink.fallback = if is_own { table.place } else { sources.place };
        lower(self, table).map(Some)
    }

    fn cfg(&mut self, written: &Table) -> Checked<Option<Cfg>> {
        let Some(text) = written.text("cfg")? else {
            return Ok(None);
        };
        cfg::parse(text).map(Some).ok_or_else(|| {
            self.sink.error(
                written.place_of("cfg"),
                "this is not a `cfg` predicate",
                "write what goes inside `cfg(...)`, like `cfg = 'all(unix, target_arch = \"arm\")'`",
            )
        })
    }

    fn c_cfg(&mut self, written: &Table) -> Checked<Option<Cfg>> {
        let Some(text) = written.text("c_cfg")? else {
            return Ok(None);
        };
        let predicate = cfg::parse(text).filter(cfg::has_only_macros);
        predicate.map(Some).ok_or_else(|| {
            self.sink.error(
                written.place_of("c_cfg"),
                "this is not a predicate of C macros",
                "name the macros that are defined, with `all`, `any` and `not`, like `c_cfg = 'all(__linux__, not(__ANDROID__))'`",
            )
        })
    }

    fn vet(
        &mut self,
        text: &str,
        place: Place,
        rule: fn(&str) -> Result<(), Complaint>,
    ) -> Checked<String> {
        rule(text).map_err(|(message, help)| self.sink.error(place, message, help))?;
        Ok(text.to_owned())
    }

    fn name(
        &mut self,
        table: &Table,
        key: &str,
        rule: fn(&str) -> Result<(), Complaint>,
    ) -> Checked<Option<String>> {
        let place = table.place_of(key);
        let text = table.text(key)?;
        text.map(|text| self.vet(text, place, rule)).transpose()
    }

    /// Free text, as one line.
    fn prose(&mut self, table: &Table, key: &str) -> Checked<Option<String>> {
        let text = self.name(table, key, names::prose)?;
        Ok(text.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    /// An error at a key's value, or at the table if the key is missing.
    fn error(
        &mut self,
        table: &Table,
        key: &str,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Reported {
        self.sink.error(table.place_of(key), message, help)
    }

    /// Refuses each of `keys` that the table has, since it means nothing `context`.
    fn forbid<'k>(
        &mut self,
        table: &Table,
        keys: impl IntoIterator<Item = &'k str>,
        context: &str,
    ) -> Checked<()> {
        let present = keys.into_iter().filter_map(|key| table.item(key));
        let refusals = present.map(|item| {
            item.node.valid()?;
            let message = format!("`{}` means nothing {context}", item.key);
            Err::<(), _>(self.sink.error(item.key_place, message, "remove it"))
        });
        all(refusals).map(drop)
    }

    /// Lowers each table in a list.
    fn each<T>(
        &mut self,
        nodes: &[Node],
        mut lower: impl FnMut(&mut Self, &Table) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        all(nodes.iter().map(|node| match node.valid()? {
            Value::Table(table) => lower(self, table),
            _ => unreachable!("the shape check leaves only tables"),
        }))
    }
}

/// As `collect`, but goes on after an error.
fn all<T>(results: impl Iterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    let results: Vec<_> = results.collect();
    results.into_iter().collect()
}

fn scalar(table: &Table, key: &str) -> Checked<Option<Scalar>> {
    Ok(table.text(key)?.and_then(Scalar::named))
}

fn key_names(keys: &[Key]) -> impl Iterator<Item = &'static str> {
    keys.iter().map(|key| key.name)
}

/// For a value that an earlier check has required.
fn required<T>(value: Checked<Option<T>>) -> Checked<T> {
    value.map(|value| value.expect("a missing value has been reported"))
}

/// `my_box` gives `MyBox`.
fn capitalised(name: &str) -> String {
    let words = name.split('_').filter(|word| !word.is_empty());
    words
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}
