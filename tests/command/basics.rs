use std::process::Stdio;

use serde_json::{Value, json};

use super::{MYBOX, check};
use crate::common::{Folder, Outcome, read, skip};

const COMMAND: &str = env!("CARGO_BIN_EXE_dusk-time");

#[test]
fn the_built_in_file_is_a_spec_with_no_warnings() {
    let folder = Folder::new();
    folder.write("copy.toml", read("platforms.toml"));
    let output = folder
        .dusk_time(&["check", "copy.toml", "--deny-warnings"])
        .succeeds();
    assert!(output.ends_with("platforms, 0 warnings\n"));
}

#[test]
fn it_says_which_spec_it_read() {
    let folder = Folder::new();
    let without = folder.dusk_time(&["list"]);
    assert!(without.stderr.contains("built-in") && !without.succeeds().contains("mybox"));

    let with = folder.write("platforms.toml", MYBOX).dusk_time(&["list"]);
    assert!(with.stderr.contains("reading platforms.toml"));
    let table = with.succeeds();
    let row: Vec<_> = table.lines().last().unwrap().split_whitespace().collect();
    let expected =
        "mybox MyBoxGetTicks 32,768 Hz 512 s MyBoxGetClock 2000-01-01 local MyBoxGetZone none";
    assert_eq!(row.join(" "), expected);
}

#[test]
fn a_bad_spec_exits_with_1_and_a_wrong_call_with_2() {
    let folder = Folder::new();
    folder
        .dusk_time(&["check", "absent.toml"])
        .fails_with(1, "absent.toml: there is no such file");
    folder
        .dusk_time(&["check", "."])
        .fails_with(1, "can't read");
    folder
        .dusk_time(&["show", "gamcube"])
        .fails_with(1, "did you mean `gamecube`?");
    folder
        .dusk_time(&["expand", "wii", "--dynamic"])
        .fails_with(1, "`wii_native`");
    folder.dusk_time(&["expand"]).fails_with(2, "<NAME>");
    folder.dusk_time(&["lsit"]).fails_with(2, "list");
    folder.dusk_time(&[]).fails_with(2, "Usage");
    assert!(folder.dusk_time(&["--help"]).succeeds().contains("expand"));
    assert!(
        folder
            .dusk_time(&["--version"])
            .succeeds()
            .contains(env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_mistake_has_its_place_its_line_and_a_hint() {
    let expected = "\
error: `bits` is out of range: 0 is not from 1 to 64
  --> platforms.toml:11:8
   |
11 | bits = 0
   |        ^
   |
   = help: write it like `bits = 24`
";
    check(MYBOX.replace("bits = 24", "bits = 0")).fails_with(1, expected);
}

#[test]
fn a_parents_mistake_is_reported_once() {
    let children = "[platform.a]\nextends = 'mybox'\n[platform.b]\nextends = 'a'\ntick.hz = 5\n";
    check(MYBOX.replace("bits = 24", "bits = 33") + children).fails_with(1, "failed: 1 error,");
}

#[test]
fn json_has_the_same_diagnostics() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "[platform]\nb = { title = 'é箱🎮', extends = 'pssp' }",
    );
    let outcome = folder.dusk_time(&["check", "a.toml", "--json"]);
    let expected = json!({
        "ok": false, "errors": 1, "warnings": 0,
        "diagnostics": [{
            "severity": "error", "message": "unknown parent `pssp`", "help": "did you mean `psp`?",
            "file": "a.toml", "line": 2, "column": 32, "end_column": 38,
        }],
    });
    assert_eq!(
        (outcome.code, outcome.stdout.parse::<Value>().unwrap()),
        (Some(1), expected)
    );
    folder
        .dusk_time(&["check", "a.toml"])
        .fails_with(1, "a.toml:2:32");
}

#[test]
fn expand_names_the_tick_source_only_when_asked() {
    let expand = |arguments| Folder::new().dusk_time(arguments).succeeds();
    assert!(!expand(&["expand", "psp"]).contains("SDL"));
    assert!(expand(&["expand", "psp", "--dynamic"]).contains("pub fn SDL_GetTicks64() -> u64;"));
}

#[test]
fn show_explains_an_entry_after_inheritance() {
    let folder = Folder::new();
    folder.write(
        "platforms.toml",
        "platform.mine = { extends = 'psp', tick.bits = 32 }",
    );
    let text = folder.dusk_time(&["show", "mine"]).succeeds();
    for fact in [
        "sceRtcGetCurrentTick(out u64) -> c_int (0 is success)",
        "resolution  1 ms",
        "wraps after 49.7 days",
        "epoch       0001-01-01",
        "C links     SDL2 (dynamic only), psprtc",
    ] {
        assert!(text.contains(fact), "no {fact:?} in:\n{text}");
    }
}

#[test]
fn a_title_stays_text_in_markdown() {
    let folder = Folder::new();
    folder.write(
        "platforms.toml",
        r#"platform.odd.title = "a | b\n<i>*c*</i> {{ d }} \\""#,
    );
    let table = folder.dusk_time(&["list", "--markdown"]).succeeds();
    assert!(
        table.contains(r"| odd | a \| b \<i\>\*c\*\</i\> \{\{ d \}\} \\ | none |"),
        "{table}"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = Outcome::of(Folder::new().command(COMMAND).arg("schema").stdout(writer));
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
}

#[test]
fn colour_goes_only_to_a_terminal() {
    let folder = Folder::new();
    let piped = folder
        .write("platforms.toml", "oops = \"\\u001b\"\n\"\\u001b[31m\" = 1")
        .dusk_time(&["check"]);
    assert!(piped.code == Some(1) && !piped.stderr.contains('\x1b'));

    let mut script = folder.command("script");
    script
        .args(["-qc", &format!("'{COMMAND}' check"), "/dev/null"])
        .stdin(Stdio::null());
    match script.env("TERM", "xterm").env_remove("NO_COLOR").output() {
        Ok(output) if cfg!(target_os = "linux") => assert!(output.stdout.contains(&0x1b)),
        _ => skip("util-linux's `script`, which provides a terminal, is not installed"),
    }
}
