//! `dusk-time new`.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::lock::Lock;
use super::verify::BLOCKED;
use super::{SpecFile, terminal};
use crate::check::names::{self, Complaint};
use crate::diagnostic::Diagnostics;
use crate::model::{Catalogue, Source};
use crate::spec::encoding::Encoding;
use crate::verify::draft::{Draft, Failure};
use crate::{Spec, check};

#[derive(Args)]
pub struct Request {
    /// The new platform
    #[arg(value_parser = obeying(names::platform))]
    name: String,
    /// Start from this platform's sources
    #[arg(long, value_name = "PLATFORM", conflicts_with = "headers")]
    from: Option<String>,
    /// Append the entry to this file, which is created if need be
    #[arg(long, value_name = "FILE")]
    spec: Option<PathBuf>,
    /// Draft the entry from this header of the SDK; repeat it for several, in their order
    #[arg(long = "header", value_name = "FILE", value_parser = obeying(names::header))]
    headers: Vec<String>,
    /// The header's function that reads the counter, or its place in a table, like "struct host.timers.count"
    #[arg(long, value_name = "FUNCTION", requires = "headers", value_parser = obeying(function_or_member))]
    tick: Option<String>,
    /// The same for the calendar clock; repeat it if several functions give the date among them
    #[arg(long, value_name = "FUNCTION", requires = "headers", value_parser = obeying(function_or_member))]
    real: Vec<String>,
    /// The same for the function that sleeps
    #[arg(long, value_name = "FUNCTION", requires = "headers", value_parser = obeying(function_or_member))]
    sleep: Option<String>,
    /// GCC or Clang for the target, with its flags [default: $CC, or cc]
    #[arg(long, value_name = "COMMAND", requires = "headers")]
    cc: Option<String>,
}

fn obeying(
    rule: fn(&str) -> Result<(), Complaint>,
) -> impl Fn(&str) -> Result<String, String> + Clone {
    move |text| {
        rule(text).map_err(|(message, help)| format!("{message}; {help}"))?;
        Ok(text.to_owned())
    }
}

fn function_or_member(text: &str) -> Result<(), Complaint> {
    match text.contains('.') || text.contains("->") {
        true => names::member(text),
        false => names::function(text),
    }
}

impl Request {
    pub fn run(&self) -> Result<ExitCode, Diagnostics> {
        let (name, from) = (self.name.as_str(), self.from.as_deref());
        let draft = match self.draft() {
            Ok(draft) => draft,
            Err(Failure::Unfit(error)) => return Err(error),
            Err(Failure::Blocked(error)) => {
                terminal::diagnose(&error);
                return Ok(BLOCKED.into());
            }
        };
        match (&self.spec, &draft) {
            (Some(path), _) => append(name, from, draft.as_deref(), path)?,
            (None, Some(draft)) => terminal::print(draft)?,
            (None, None) => {
                let catalogue = SpecFile { path: None }.catalogue()?;
                terminal::print(&entry(name, from, &catalogue)?)?;
            }
        }
        if draft.is_some() {
            terminal::note("fill in what no header tells; `dusk-time check` says what is missing");
        }
        Ok(ExitCode::SUCCESS)
    }

    fn draft(&self) -> Result<Option<String>, Failure> {
        if self.headers.is_empty() {
            return Ok(None);
        }
        let mut sources = vec![
            (Source::Tick, self.tick.as_slice()),
            (Source::Real, &self.real),
            (Source::Sleep, self.sleep.as_slice()),
        ];
        sources.retain(|(_, functions)| !functions.is_empty());
        if sources.is_empty() {
            sources.push((Source::Tick, &[]));
        }
        let draft = Draft {
            platform: &self.name,
            headers: &self.headers,
            sources,
            folder: self.spec.as_deref().and_then(Path::parent),
            cc: self.cc.as_deref(),
        };
        let (head, _) = BLANK
            .split_once("\n\n")
            .expect("the entry's own keys come first");
        let head = head.replace("NAME", &self.name);
        Ok(Some(line_up(&format!("{head}\n{}", draft.tables()?))))
    }
}

const BLANK: &str = include_str!("new_entry.toml");

fn entry(name: &str, from: Option<&str>, catalogue: &Catalogue) -> Result<String, Diagnostics> {
    let template = match from {
        Some(parent) => catalogue
            .find(parent)
            .map(|_| include_str!("new_child.toml"))?,
        None => BLANK,
    };
    let pieces = template
        .split("PARENT")
        .map(|piece| piece.replace("NAME", name));
    Ok(line_up(
        &Vec::from_iter(pieces).join(from.unwrap_or_default()),
    ))
}

/// Names differ in length, so comments are lined up after they are filled in.
fn line_up(text: &str) -> String {
    let lines = text.lines().map(|line| match line.split_once("  # ") {
        Some((code, comment)) if !code.trim().is_empty() => {
            format!("{:31} # {comment}\n", code.trim_end())
        }
        _ => format!("{line}\n"),
    });
    lines.collect()
}

/// Adds the entry in the file's own encoding and line endings, if the result is a good spec.
fn append(
    name: &str,
    from: Option<&str>,
    draft: Option<&str>,
    path: &Path,
) -> Result<(), Diagnostics> {
    let shown = path.display().to_string();
    let failed = |error: io::Error| {
        let help = "check that its folder exists, and that you may write there";
        Diagnostics::error(format!("can't add to {shown}: {error}"), help)
    };
    let _turn = Lock::take(path)?;
    let exists = path.try_exists().map_err(failed)?;
    let (catalogue, _) = check::catalogue(&if exists {
        Spec::file(path)
    } else {
        Spec::built_in()
    })?;
    refuse_taken_name(name, from, &catalogue, &shown)?;

    let bytes = if exists {
        fs::read(path).map_err(failed)?
    } else {
        Vec::new()
    };
    let encoding = Encoding::of(&bytes);
    let old = encoding.decode(&bytes).unwrap_or_default();
    let lead = match old.chars().next_back() {
        None | Some('\u{FEFF}') => "format = 1\n\n",
        Some('\n' | '\r') => "\n",
        Some(_) => "\n\n",
    };
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    // A draft is unfinished, so the blank entry shows whether the file can take one.
    let entry = entry(name, from, &catalogue)?;
    check::catalogue(&Spec::text(
        &format!("{shown} (with the entry)"),
        &(old + lead + &entry),
    ))?;
    let addition = (lead.to_owned() + draft.unwrap_or(&entry)).replace('\n', line_end);

    let mut file = OpenOptions::new()
        .append(true)
        .create(true)
        .open(path)
        .map_err(failed)?;
    file.write_all(&encoding.encode(&addition))
        .map_err(|error| {
            let _ = match exists {
                true => file.set_len(bytes.len() as u64),
                false => fs::remove_file(path),
            };
            failed(error)
        })?;
    terminal::note(&format!("added `{name}` to {shown}"));
    Ok(())
}

fn refuse_taken_name(
    name: &str,
    from: Option<&str>,
    catalogue: &Catalogue,
    file: &str,
) -> Result<(), Diagnostics> {
    match catalogue.find(name) {
        Ok(taken) if !taken.built_in => Err(Diagnostics::error(
            format!("{file} already has `{name}`"),
            "edit that entry, or choose another name",
        )),
        Ok(_) if from.is_none() => Err(Diagnostics::error(
            format!("`{name}` is built in, and a blank entry would replace it"),
            format!("choose another name, or patch it with `--from {name}`"),
        )),
        _ => Ok(()),
    }
}
