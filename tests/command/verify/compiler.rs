//! Running the compiler, and finding headers.

use std::fs;

use dusk_time_codegen::{Spec, VerifyOptions, verify};
use serde_json::json;

use super::*;
use crate::common::Outcome;

#[test]
fn an_own_header_comes_before_the_c_librarys() {
    for (name, spec) in [
        ("time.h", "platforms.toml"),
        ("./time.h", "game/platforms.toml"),
    ] {
        let folder = Folder::new();
        folder.write(spec, tick(RETURNS_U32).replace("sdk.h", name));
        folder.write(
            spec.replace("platforms.toml", "time.h"),
            "unsigned f(void);",
        );
        let said = folder
            .dusk_time(&["verify", "box", "--spec", spec])
            .succeeds();
        assert!(said.contains("1 declaration confirmed"), "{said}");
        folder
            .dusk_time(&[
                "new", "other", "--header", name, "--tick", "f", "--spec", spec,
            ])
            .succeeds();
    }
}

#[test]
fn a_cpp_header_is_told_from_one_that_lacks_its_flags() {
    if have("g++") {
        project("namespace sdk { unsigned f(); }", &tick(RETURNS_U32))
            .dusk_time(&["verify", "box", "--cc", "g++"])
            .fails_with(2, "compiles only as C++, and the probe is C");
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_compiler_or_a_header_that_fails_exits_with_2() {
    let folder = project("uint32_t f(void);", &tick(RETURNS_U32));
    for (cc, words) in [
        ("no-such-cc -O2", "`no-such-cc`: there is no such program"),
        ("cc --no-such-flag", "no-such-flag"),
        ("cc '-I", "unclosed quote"),
        ("", "is empty"),
        ("true", "wrote no object file"),
    ] {
        folder
            .dusk_time(&["verify", "box", "--cc", cc])
            .fails_with(2, words);
    }
    fs::remove_file(folder.path("sdk.h")).unwrap();
    let (code, report) = report(&folder, "cc");
    assert_eq!(
        (code, &report["ok"], &report["diagnostics"][0]["line"]),
        (2, &json!(false), &json!(3))
    );
    folder
        .dusk_time(&["verify", "box"])
        .fails_with(2, "can't include `sdk.h`");
    folder
        .dusk_time(&["verify", "bocks"])
        .fails_with(1, "unknown platform");
}

#[test]
#[ignore = "slow: CI runs it"]
fn the_command_comes_from_cc_with_no_shell_and_leaves_nothing() {
    let folder = project("#include <more.h>", &tick(RETURNS_U32));
    folder.write("my $sdk; x/more.h", "uint32_t f(void);");
    fs::create_dir(folder.path("tmp")).unwrap();
    let run = |cc| {
        let mut command = folder.command(env!("CARGO_BIN_EXE_dusk-time"));
        Outcome::of(
            command
                .args(["verify", "box"])
                .env("CC", cc)
                .env("TMPDIR", folder.path("tmp")),
        )
    };
    run("cc -MD -I \"my $sdk; x\"").succeeds();
    run("cc").fails_with(2, "more.h");
    let count = |name| fs::read_dir(folder.path(name)).unwrap().count();
    assert_eq!((count("tmp"), count(".")), (0, 4));
}

#[test]
fn the_library_fails_on_a_mismatch() {
    let folder = project("RESULT f(void);", &tick(RETURNS_U32));
    let run = |result| {
        let mut options = VerifyOptions::default();
        options.cc = Some(format!("cc -I {:?} -DRESULT={result}", folder.path("")));
        verify(&Spec::file(folder.path("platforms.toml")), "box", &options)
    };
    assert_eq!(run("uint32_t").unwrap().agreed, ["tick: `f`"]);
    assert!(
        run("uint16_t")
            .unwrap_err()
            .to_string()
            .contains("returns = \"u16\"")
    );
}
