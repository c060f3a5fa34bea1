//! Specs as people really save them.

use super::{MYBOX, check};
use crate::common::Folder;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn expansion(spec: impl AsRef<[u8]>) -> String {
    let folder = Folder::new();
    folder.write("my specs/é 1.toml", spec);
    folder
        .dusk_time(&[
            "expand",
            "mybox",
            "--dynamic",
            "--spec",
            "my specs/é 1.toml",
        ])
        .succeeds()
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    let windows = format!("\u{FEFF}{}", MYBOX.replace('\n', "\r\n"));
    let clean = expansion(MYBOX);
    for saved in [
        windows.clone().into_bytes(),
        MYBOX.replace('\n', "\r").into_bytes(),
        MYBOX.trim_end().replace(" = ", "\t=\t").into_bytes(),
        MYBOX.replace("My Box", "Ma Boîte 箱").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(MYBOX, u16::to_le_bytes),
    ] {
        assert_eq!(expansion(saved), clean);
    }
}

#[test]
fn dotted_keys_and_inline_tables_change_nothing() {
    let entry = &MYBOX.parse::<toml::Table>().unwrap()["platform"]["mybox"];
    let sources = ["zone", "real", "tick"].into_iter();
    let dotted = sources.flat_map(|source| {
        let keys = entry[source].as_table().unwrap().iter();
        keys.map(move |(key, value)| match value.as_datetime() {
            Some(date) => format!("platform.mybox.{source}.{key} = {date}\n"),
            None => format!("platform.mybox.{source}.{key} = {value}\n"),
        })
    });
    assert_eq!(expansion(dotted.collect::<String>()), expansion(MYBOX));

    let (before, zone) = MYBOX.split_once("[platform.mybox.zone]\n").unwrap();
    let inline = format!("zone = {{ {} }}\ntitle", zone.trim().replace('\n', ", "));
    assert_eq!(
        expansion(before.replace("title", &inline)),
        expansion(MYBOX)
    );
}

#[test]
fn each_slip_is_told_its_fix() {
    for (right, wrong, fix) in [
        ("\"My Box\"", "“My Box”", "curly quotes"),
        ("hz = 32_768", "HZ = 32_768", "keys are in lower case: `hz`"),
        ("hz = 32_768", "hz\u{A0}= 32_768", "U+00A0"),
        ("32_768", "\"40.5 MHz\"", "write `hz = 40_500_000`"),
        ("32_768", "\"32.768kHz\"", "write `hz = 32_768`"),
        ("32_768", "\"40,500,000\"", "write `hz = 40_500_000`"),
        ("32_768", "\"40,5 MHz\"", "write whole hertz"),
        ("32_768", "40,500,000", "write `40_500_000`"),
        ("32_768", "40.5e6", "write `hz = 40_500_000`"),
        ("32_768", "40.5 MHz", "plain number of hertz"),
        ("-60", "−60", "plain minus"),
        ("true", "True", "lower case"),
        ("mybox/timer.h", "mybox\\sys.h", "backslash"),
        ("2000-01-01", "\"2000-01-01\"", "a date with no quotes"),
        ("format = 1", "```toml", "Markdown fence"),
        ("# A console", "// A console", "starts with `#`"),
    ] {
        let outcome = check(MYBOX.replace(right, wrong));
        outcome.fails_with(1, fix);
        outcome.fails_with(1, "failed: 1 error,");
    }
}

#[test]
fn what_is_not_unicode_is_pointed_at() {
    let outcome = check(b"[platform.a]\ntitle = 'Bo\xEEte'\n");
    outcome.fails_with(1, "platforms.toml:2:12");
    outcome.fails_with(1, "save it as UTF-8");
}

#[test]
fn text_that_could_leave_its_quotes_is_refused() {
    for key in ["header", "link", "call"] {
        for text in [
            r#"a\"b"#, r"a\nb", "a*/b", "a??/", r"a\\b", "{{ a }}", "a>b", "",
        ] {
            let spec = format!("[platform.a]\nextends = 'n64'\ntick.{key} = \"{text}\"");
            check(spec).fails_with(1, "platforms.toml:3:");
        }
    }
    check(r#"platform.a.title = "a\u202Eb""#).fails_with(1, "control character");
}
