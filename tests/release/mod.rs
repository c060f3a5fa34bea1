//! What users wrote and stored with each release. The files in a release's folder may never change.
//!
//! `fixtures/` has the releases' recordings, and `runtime/tests/` their saves.

use std::collections::BTreeMap;

use crate::common::{Folder, Outcome, in_repository, read};
use dusk_time_codegen::{COptions, Diagnostics, GeneratedFile, RustOptions, Spec};

/// Each release, and how many entries its `platforms.toml` has.
const RELEASES: [(&str, usize); 3] = [("6f6a4de", 21), ("14ea0cd", 47), ("78c91c5", 53)];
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
    (rust.name, rust.features) = ("Machine".to_owned(), vec!["std".to_owned()]);
    let _ = (Spec::built_in(), Spec::file("platforms.toml"));
    for (release, _) in RELEASES {
        let text = spec_of(release);
        let (spec, table) = (Spec::text(release, &text), text.parse::<toml::Table>());
        assert!(dusk_time_codegen::check(&spec)?.is_empty());
        let table = table.unwrap();
        let entries = Vec::from_iter(table["platform"].as_table().unwrap().keys());

        // Each call checks the whole spec, so one call makes the code of every entry.
        let mut with_children = text.clone();
        for entry in &entries {
            with_children +=
                &format!("[platform.child_{entry}]\nextends = '{entry}'\ncfg = 'is_{entry}'\n");
        }
        let all = dusk_time_codegen::rust(&Spec::text(release, &with_children), "auto", &rust)?;
        let in_c = children_in_c(&with_children);
        for entry in entries.iter().map(|it| it.as_str()) {
            assert!(
                all.contains(&format!("The time hooks of `child_{entry}`.")),
                "{entry}"
            );
            assert_eq!(in_c.contains_key(entry), !ONLY_IN_RUST.contains(&entry));
        }
        assert!(all.contains("pub struct Machine"));

        let GeneratedFile { path, text, .. } = &dusk_time_codegen::c(&spec, "psp", &c)?[1];
        assert!(path.ends_with("duskpsp/time/timepsp.c") && text.contains("sceRtcGetCurrentTick"));
    }
    Ok(())
}

/// The hooks of each entry of the spec whose name starts with `child_`, from the single header.
fn children_in_c(spec: &str) -> BTreeMap<String, String> {
    let folder = Folder::new();
    let header = folder
        .write("platforms.toml", spec)
        .dusk_time(&["header"])
        .succeeds();
    let blocks = header.split("#define DUSK_TIME_NAME \"child_").skip(1);
    BTreeMap::from_iter(blocks.map(|block| {
        let (name, code) = block.split_once('"').unwrap();
        let code = code.split("DUSK_PLATFORM_").next().unwrap();
        (name.to_owned(), code.to_owned())
    }))
}

/// A user's entries give the same hooks over today's built-in entries as over those of the release.
#[test]
fn children_read_the_same_clocks() -> Result<(), Diagnostics> {
    let written = read("tests/release/78c91c5/children.toml");
    let mut children: toml::Table = written.parse().unwrap();
    let platforms = children["platform"].as_table_mut().unwrap();
    let names = Vec::from_iter(platforms.keys().cloned());
    let released: toml::Table = spec_of("78c91c5").parse().unwrap();
    for parent in released["platform"].as_table().unwrap().keys() {
        let child = toml::toml! { extends = (parent.as_str()) };
        platforms.insert(format!("child_of_{parent}"), child.into());
    }
    for (_, child) in platforms.iter_mut() {
        let child = child.as_table_mut().unwrap();
        child.insert("display".to_owned(), false.into());
    }
    let now = children.to_string();
    let then = spec_of("78c91c5") + &now;

    let (c_now, c_then) = (children_in_c(&now), children_in_c(&then));
    assert_eq!(c_now.len(), names.len() + 53 - ONLY_IN_RUST.len());
    let changed = c_now.keys().filter(|name| c_now[*name] != c_then[*name]);
    // One now reads an iQue's rate, and the other a clock in 12-hour mode.
    assert_eq!(Vec::from_iter(changed), ["of_dos", "of_n64"]);

    let mut options = RustOptions::default();
    (options.dynamic, options.features) = (true, vec!["wasm-bindgen".to_owned()]);
    let (now, then) = (Spec::text("now", &now), Spec::text("then", &then));
    for name in names.iter().map(String::as_str).chain(["child_of_n64"]) {
        let hooks = |spec| -> Result<String, Diagnostics> {
            let code = dusk_time_codegen::rust(spec, name, &options)?;
            Ok(code.split_once("mod dusk_hooks").unwrap().1.to_owned())
        };
        assert_eq!(hooks(&now)?, hooks(&then)?, "{name}");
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
