//! `dusk-time new --header`.

use crate::MYBOX;
use crate::common::Folder;
use crate::verify::TYPES;

fn sdk(header: &str) -> Folder {
    let folder = Folder::new();
    folder.write("sdk.h", format!("{TYPES}{header}\n"));
    folder
}

fn arguments(more: &str) -> Vec<&str> {
    ["new", "box", "--header", "sdk.h"]
        .into_iter()
        .chain(more.split_whitespace())
        .collect()
}

#[test]
fn a_draft_fails_the_check_until_it_is_filled_in_and_then_verifies() {
    let folder = sdk("uint16_t ticks(void); int now(uint64_t *); void nap(uint32_t);");
    let call = arguments("--tick ticks --real now --sleep nap --spec platforms.toml");
    folder
        .write("platforms.toml", MYBOX)
        .dusk_time(&call)
        .succeeds();
    let mut spec = folder.read("platforms.toml");
    assert!(spec.starts_with(MYBOX));
    for line in [
        "returns = \"u16\"",
        "args = [{ out = \"u64\" }]",
        "args = [{ duration = \"u32\" }]",
    ] {
        assert!(spec[MYBOX.len()..].contains(line), "{spec}");
    }
    for (gap, filled, complaint) in [
        ("# hz = ?", "hz = 1000", "has no rate"),
        ("# epoch = ?", "epoch = 2000-01-01", "has no epoch"),
        ("# ok = \"?\"", "ok = \"zero\"", "`ok"),
    ] {
        folder
            .dusk_time(&["check", "--deny-warnings"])
            .fails_with(1, complaint);
        spec = spec.replace(gap, filled);
        folder.write("platforms.toml", &spec);
    }
    folder.dusk_time(&["check", "--deny-warnings"]).succeeds();
    let said = folder.dusk_time(&["verify", "box"]).succeeds();
    assert!(said.contains("ok: 3 declarations confirmed, 0 not checked, 0 warnings"));
}

#[test]
fn signatures_and_fields_are_drafted() {
    for (header, expected) in [
        (
            "typedef struct { uint8_t a; struct { int64_t b; } in; uint16_t c[3]; } T; void f(T *);",
            r#"args = [{ fields = [{ type = "u8" }, { type = "i64" }, { type = "u16", count = 3 }], c_type = "T" }]"#,
        ),
        (
            "struct __attribute__((packed)) s { uint16_t a; uint32_t b; }; void f(struct s *);",
            r#"args = [{ fields = [{ type = "u16" }, { type = "u8", count = 4 }], c_type = "struct s" }]"#,
        ),
        (
            "struct s { uint32_t a; _Alignas(16) uint32_t b; } *f(void);",
            r#"points_to = [{ type = "u32" }, { type = "u8", count = 12 }, { type = "u32" }, { type = "u8", count = 12 }]"#,
        ),
        (
            "typedef union { struct { uint32_t a, b; } u; int64_t all; } T; _Bool f(T *);",
            "args = [{ out = 'i64', c_type = 'T' }]\nreturns = 'bool'",
        ),
        (
            "double f(uint8_t, void *);",
            "args = [{ u8 = '?' }, { null = '?' }]\nreturns = 'f64'",
        ),
        ("uint16_t g(int);\n#define f() g(0)", "returns = 'u16'"),
    ] {
        let folder = sdk(header);
        let draft = folder.dusk_time(&arguments("--tick f")).succeeds();
        let expected = format!("call = 'f'\nheader = 'sdk.h'\n{expected}").parse::<toml::Table>();
        let table = &draft.parse::<toml::Table>().unwrap()["platform"]["box"]["tick"];
        assert_eq!(table.as_table(), Some(&expected.unwrap()), "{draft}");
        // The rate alone doesn't finish one that needs weights or constants.
        let folder = folder.write("platforms.toml", draft.replace("# hz = ?", "hz = 1"));
        let is_unfinished = draft.contains("{ type") || draft.contains("= \"?\" }");
        assert_eq!(
            folder.dusk_time(&["check"]).code,
            Some(is_unfinished.into()),
            "{draft}"
        );
    }
}

#[test]
fn a_failed_draft_leaves_the_spec_as_it_was() {
    let folder = sdk("struct s { int a; } by_value(void);\n#define twice(x) x");
    folder.write("a.toml", MYBOX);
    for (more, code, words) in [
        ("--tick missing", 1, "`missing` is not declared"),
        ("--tick by_value", 1, "an entry can't name"),
        ("--sleep twice", 1, "is a macro"),
        ("--header absent.h", 2, "can't include"),
        ("--cc no-such-cc", 2, "no such program"),
        ("--tick f();", 2, "give only the symbol"),
        ("--header a>b.h", 2, "`#include`"),
        ("--from psp", 2, "cannot be used with"),
    ] {
        folder
            .dusk_time(&arguments(&format!("{more} --spec a.toml")))
            .fails_with(code, words);
        assert_eq!(folder.read("a.toml"), MYBOX);
    }
    folder
        .dusk_time(&["new", "box", "--tick", "f"])
        .fails_with(2, "--header");
}
