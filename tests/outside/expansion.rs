use dusk_time_codegen::{RustOptions, Spec, rust};

use crate::common::{Folder, skip};

const TRICKY: &str = r#"
[platform.tricky]
title = "Quotes \" ' and */ ??/ \\ {{ braces }}"
extends = "switch"
tick.requires = """
```rust
[a link] to <b>MyBox</b> {{ and }} "more" \\"""
"#;

const ENTRIES: [&str; 9] = [
    "auto",
    "psp",
    "windows",
    "web",
    "sdl3",
    "switch",
    "dreamcast",
    "nds",
    "tricky",
];

#[test]
#[ignore = "slow: CI runs it"]
fn expansions_are_clean_under_strict_lints_in_both_editions() {
    let mut library =
        "//! A crate.\n#![no_std]\n#![deny(warnings, missing_docs, clippy::pedantic)]\n".to_owned();
    for (index, entry) in ENTRIES.iter().enumerate() {
        let mut options = RustOptions::default();
        (options.dynamic, options.name) = (true, format!("FromLibrary{index}"));
        library += &rust(&Spec::text("tricky", TRICKY), entry, &options).unwrap();
        library += &format!("\ndusk_time::dusk_platform!({entry}, name = Fixed{index});\n");
        library +=
            &format!("dusk_time::dusk_platform!({entry}, dynamic, name = Dynamic{index});\n");
    }
    for edition in ["2021", "2024"] {
        let folder = Folder::new();
        folder.manifest(".", &format!("lints{edition}"), edition, "");
        folder
            .write("platforms.toml", TRICKY)
            .write("src/lib.rs", &library);
        folder.run_cargo(&["doc", "--no-deps"]).succeeds();
        if folder.run_cargo(&["clippy", "--version"]).code == Some(0) {
            folder.run_cargo(&["clippy"]).succeeds();
        } else {
            skip("clippy is not installed");
        }
    }
}

/// Not a trybuild case, because the rest of this message changes with the compiler.
#[test]
fn measuring_time_without_tick_hooks_says_how_to_get_them() {
    let folder = Folder::new();
    let main =
        "dusk_time::dusk_platform!(psp); fn main() { dusk_time::Time::<Platform>::dynamic(); }";
    folder
        .manifest(".", "no_hooks", "2024", "")
        .write("src/main.rs", main);
    let outcome = folder.run_cargo(&["check"]);
    outcome.fails_with(101, "`Platform` has no tick hooks");
    outcome.fails_with(101, "`dusk_platform!(NAME, dynamic)`");
}
