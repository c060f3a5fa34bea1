//! What users wrote and stored with each release. The files in a release's folder may never change.
//!
//! `runtime/tests/` has the runtime's names, recordings and saves.

#![deny(warnings)]

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, Outcome, in_repository, read};
use dusk_time_codegen::{COptions, Diagnostics, GeneratedFile, RustOptions, Spec};

/// Each release, and how many entries its `platforms.toml` has.
const RELEASES: [(&str, usize); 2] = [("6f6a4de", 21), ("14ea0cd", 47)];
const ONLY_IN_RUST: [&str; 2] = ["std", "embassy"];

fn spec_of(release: &str) -> String {
    read(format!("tests/release/{release}/platforms.toml"))
}

#[test]
fn each_spec_passes_with_no_warning() {
    for (release, entries) in RELEASES {
        let output = Folder::new()
            .write("platforms.toml", spec_of(release))
            .dusk_time(&["check", "platforms.toml", "--deny-warnings"])
            .succeeds();
        let summary = format!("{entries} platforms, 0 warnings\n");
        assert!(output.ends_with(&summary), "{output}");
    }
}

#[test]
fn each_entry_still_gives_rust_and_c() -> Result<(), Diagnostics> {
    let (mut rust, mut c) = (RustOptions::default(), COptions::default());
    (rust.dynamic, rust.link, c.runtime) = (false, true, false);
    (rust.name, rust.features) = ("Machine".to_owned(), Vec::new());
    let _ = (Spec::built_in(), Spec::file("platforms.toml"));
    for (release, _) in RELEASES {
        let text = spec_of(release);
        let (spec, table) = (Spec::text(release, &text), text.parse::<toml::Table>());
        assert!(dusk_time_codegen::check(&spec)?.is_empty());
        for entry in table.unwrap()["platform"].as_table().unwrap().keys() {
            let code = dusk_time_codegen::rust(&spec, entry, &rust)?;
            assert!(code.contains("pub struct Machine"), "{entry}");
            if !ONLY_IN_RUST.contains(&entry.as_str()) {
                let GeneratedFile { path, text, .. } = &dusk_time_codegen::c(&spec, entry, &c)?[1];
                assert!(path.ends_with(format!("dusk{entry}/time/time{entry}.c")));
                assert!(text.contains("#include"), "{entry}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_program_that_uses_all_of_the_header_still_runs() {
    let folder = Folder::new();
    let mut build = folder.command("cc");
    build
        .args(["-std=c99", "-Wall", "-Wextra", "-Werror", "-oprogram", "-I"])
        .args(["include", "tests/release/every_function.c"].map(in_repository))
        .args(["IMPLEMENTATION", "CUSTOM_PLATFORM", "FLOAT"].map(|it| format!("-DDUSK_TIME_{it}")));
    Outcome::of(&mut build).succeeds();
    Outcome::of(&mut folder.command(folder.path("program"))).succeeds();
}

#[cfg(target_os = "linux")]
#[test]
fn the_macro_takes_each_as_a_users_spec() {
    use dusk_time::{Epoch, Time, dusk_platform};

    dusk_platform!(auto, dynamic, name = A, spec = "6f6a4de/platforms.toml");
    dusk_platform!(auto, dynamic, name = B, spec = "14ea0cd/platforms.toml");

    let before = jiff::Timestamp::now().as_second();
    for read in [Epoch::now::<A>(), Epoch::now::<B>()] {
        let read = read.unwrap().unix_seconds();
        assert!((before..=jiff::Timestamp::now().as_second()).contains(&read));
    }
    assert_eq!([A::NAME, B::NAME], ["linux_native"; 2]);
    assert!(!Time::<A>::dynamic().clock_failed() && !Time::<B>::dynamic().clock_failed());
}
