//! The repository that is measured, and room to work in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Result, process};

pub fn root() -> &'static Path {
    let benches = Path::new(env!("CARGO_MANIFEST_DIR"));
    benches.parent().expect("benches is in the repository")
}

/// A folder that lasts from run to run.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = root().join("benches/target/scratch").join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Builds the `dusk-time` command as `cargo install` would, and returns its path.
pub fn dusk_time_command() -> Result<PathBuf> {
    let target = scratch("command")?;
    process::succeed(
        Command::new("cargo")
            .args(["build", "--release", "--locked", "--bin", "dusk-time"])
            .arg("--target-dir")
            .arg(&target)
            .current_dir(root()),
    )?;
    Ok(target.join("release/dusk-time"))
}
