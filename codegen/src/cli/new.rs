//! `dusk-time new`.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use super::lock::Lock;
use super::terminal;
use crate::diagnostic::Diagnostics;
use crate::model::Catalogue;
use crate::spec::encoding::Encoding;
use crate::{Spec, check};

pub fn entry(name: &str, from: Option<&str>, catalogue: &Catalogue) -> Result<String, Diagnostics> {
    let template = match from {
        Some(parent) => catalogue
            .find(parent)
            .map(|_| include_str!("new_child.toml"))?,
        None => include_str!("new_entry.toml"),
    };
    let fill = |text: &str| {
        let pieces = text
            .split("PARENT")
            .map(|piece| piece.replace("NAME", name));
        pieces.collect::<Vec<_>>().join(from.unwrap_or_default())
    };
    // Names differ in length, so comments are lined up after they are filled in.
    let lines = template.lines().map(|line| match line.split_once("  # ") {
        Some((code, comment)) => format!("{:31} # {}\n", fill(code.trim_end()), fill(comment)),
        None => fill(line) + "\n",
    });
    Ok(lines.collect())
}

/// Adds the entry in the file's own encoding and line endings, if the result is a good spec.
pub fn append(name: &str, from: Option<&str>, path: &Path) -> Result<String, Diagnostics> {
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
    let addition = (lead.to_owned() + &entry(name, from, &catalogue)?).replace('\n', line_end);
    check::catalogue(&Spec::text(
        &format!("{shown} (with the entry)"),
        &(old + &addition),
    ))?;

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
    Ok(String::new())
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
