//! What users stored with the first release. The files here may never change.
//!
//! Its recording is `runtime/tests/replay/format1.rec`, which the runtime's tests replay.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, read};

const ENTRIES: [&str; 21] = [
    "linux",
    "linux_native",
    "knulli",
    "psp",
    "psp_native",
    "dolphin",
    "gamecube",
    "gamecube_native",
    "wii",
    "wii_native",
    "gba",
    "nds",
    "n3ds",
    "switch",
    "vita",
    "n64",
    "dreamcast",
    "windows",
    "macos",
    "web",
    "sdl3",
];

fn with_the_spec() -> Folder {
    let folder = Folder::new();
    folder.write("platforms.toml", read("tests/release/platforms.toml"));
    folder
}

#[test]
fn its_spec_passes_with_no_warning() {
    let arguments = ["check", "platforms.toml", "--deny-warnings"];
    let output = with_the_spec().dusk_time(&arguments).succeeds();
    assert!(output.ends_with("21 platforms, 0 warnings\n"), "{output}");
}

#[test]
fn each_of_its_entries_still_gives_rust_and_c() {
    let folder = with_the_spec();
    for entry in ENTRIES {
        let rust = folder.dusk_time(&["expand", entry]).succeeds();
        assert!(rust.contains("pub struct Platform"), "{entry}");
        folder.dusk_time(&["c", entry, "--out", "c"]).succeeds();
        let hooks = folder.read(format!("c/dusk{entry}/time/time{entry}.c"));
        assert!(hooks.contains("#include"), "{entry}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_macro_takes_it_as_a_users_spec() {
    dusk_time::dusk_platform!(auto, dynamic, spec = "platforms.toml");

    let before = jiff::Timestamp::now().as_second();
    let read = dusk_time::Epoch::now::<Platform>().unwrap().unix_seconds();
    assert!((before..=jiff::Timestamp::now().as_second()).contains(&read));
    assert_eq!(Platform::NAME, "linux_native");
    assert!(!dusk_time::Time::<Platform>::dynamic().clock_failed());
}
