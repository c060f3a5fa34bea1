use std::fs;
use std::process::Stdio;
use std::time::SystemTime;

use super::{MYBOX, check};
use crate::common::Folder;

#[test]
fn a_printed_entry_is_good_with_its_suggestions_on_or_off() {
    for arguments in [
        &["new", "NAME_PARENT"][..],
        &["new", "mybox", "--from", "psp"],
    ] {
        let entry = Folder::new().dusk_time(arguments).succeeds();
        assert!(entry.starts_with(&format!("[platform.{}]", arguments[1])));
        let enabled = entry.lines().map(|line| match line.strip_prefix("# ") {
            Some(code) if code.starts_with('[') || code.contains(" = ") => format!("{code}\n"),
            _ => format!("{line}\n"),
        });
        for spec in [enabled.collect(), entry] {
            assert_eq!(check(spec).succeeds(), "ok: 1 platform, 0 warnings\n");
        }
    }
}

#[test]
fn appending_leaves_every_byte_that_was_there() {
    let windows = format!("\u{FEFF}{}", MYBOX.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (old, ending) in [
        (MYBOX.trim_end().as_bytes(), &b"1\n"[..]),
        (windows.as_bytes(), b"\r\n"),
        (&utf16, b"\r\0\n\0"),
    ] {
        let folder = Folder::new();
        folder.write("a.toml", old);
        folder
            .dusk_time(&["new", "child", "--from", "mybox", "--spec", "a.toml"])
            .succeeds();
        let new = fs::read(folder.path("a.toml")).unwrap();
        assert!(new.starts_with(old) && new.ends_with(ending));
        let shown = folder
            .dusk_time(&["show", "child", "--spec", "a.toml"])
            .succeeds();
        assert!(shown.contains("MyBoxGetTicks"));
    }
}

#[test]
fn a_missing_file_is_created() {
    let folder = Folder::new();
    folder
        .dusk_time(&["new", "mybox", "--spec", "platforms.toml"])
        .succeeds();
    assert!(
        folder
            .dusk_time(&["list"])
            .succeeds()
            .contains("mybox_get_ticks")
    );
}

#[test]
fn a_refusal_changes_nothing() {
    for (old, arguments, code, words) in [
        (MYBOX, &["mybox"][..], 1, "already has `mybox`"),
        (MYBOX, &["psp"], 1, "--from psp"),
        (
            MYBOX,
            &["other", "--from", "mybx"],
            1,
            "did you mean `mybox`?",
        ),
        (MYBOX, &["my-box"], 2, "can't use this platform name"),
        ("hz = ", &["other"], 1, "not TOML"),
        ("platform = { a = {} }", &["other"], 1, "with the entry"),
    ] {
        let folder = Folder::new();
        let arguments = [&["new", "--spec", "a.toml"], arguments].concat();
        folder
            .write("a.toml", old)
            .dusk_time(&arguments)
            .fails_with(code, words);
        assert_eq!(fs::read_to_string(folder.path("a.toml")).unwrap(), old);
    }
}

#[test]
fn commands_at_once_take_turns() {
    let folder = Folder::new();
    let start = |name| {
        let mut command = folder.command(env!("CARGO_BIN_EXE_dusk-time"));
        command.args(["new", name, "--spec", "platforms.toml"]);
        command.stderr(Stdio::null()).spawn().unwrap()
    };
    let running = ["one", "two", "one", "three", "two", "one"].map(start);
    let added = running.map(|mut it| it.wait().unwrap().success());
    assert_eq!(added.iter().filter(|it| **it).count(), 3);
    let report = folder.dusk_time(&["check"]).succeeds();
    assert_eq!(report, "ok: 3 platforms, 0 warnings\n");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_lock_that_a_killed_command_left_is_named() {
    let folder = Folder::new();
    let lock = fs::File::create(folder.path("a.toml.dusk-time-lock")).unwrap();
    lock.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    folder
        .dusk_time(&["new", "mybox", "--spec", "a.toml"])
        .fails_with(1, "delete a.toml.dusk-time-lock");
}
