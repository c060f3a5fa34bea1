//! The `dusk-time` command, and the checker behind it. The `c` subcommand has its own tests.

mod basics;
mod draft;
mod fuzz;
mod golden;
mod layers;
mod limits;
mod new;
mod plausible;
mod saved_files;
mod schema;
mod show;
mod verify;
mod warnings;

use crate::common::{Folder, Outcome};

const MYBOX: &str = include_str!("../../macros/tests/macro/pass/consoles.toml");

fn check(spec: impl AsRef<[u8]>) -> Outcome {
    Folder::new()
        .write("platforms.toml", spec)
        .dusk_time(&["check"])
}
