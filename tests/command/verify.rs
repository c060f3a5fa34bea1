//! `dusk-time verify`, against headers that are written here.

use std::fs;
use std::process::Command;

use dusk_time_codegen::{Spec, VerifyOptions, verify};
use serde_json::{Value, json};

use crate::common::{Folder, Outcome, skip};

/// Needs no C library, which a cross compiler may lack.
pub const TYPES: &str = "typedef __UINT8_TYPE__ uint8_t; typedef __UINT16_TYPE__ uint16_t;
    typedef __UINT32_TYPE__ uint32_t; typedef __UINT64_TYPE__ uint64_t;
    typedef __INT32_TYPE__ int32_t; typedef __INT64_TYPE__ int64_t;\n";

pub fn have(cc: &str) -> bool {
    let program = cc.split(' ').next().unwrap();
    let is_there = Command::new(program).arg("--version").output().is_ok();
    if !is_there {
        skip(&format!("{program} is not installed"));
    }
    is_there
}

/// The reader's keys start on line 4.
fn project(header: &str, reader: &str) -> Folder {
    let folder = Folder::new();
    let spec = format!("[platform.box.tick]\nhz = 1000\nheader = 'sdk.h'\n{reader}\n");
    folder
        .write("platforms.toml", spec)
        .write("sdk.h", format!("{TYPES}{header}\n"));
    folder
}

fn report(folder: &Folder, cc: &str) -> (i32, Value) {
    let outcome = folder.dusk_time(&["verify", "box", "--json", "--cc", cc]);
    let report = serde_json::from_str(&outcome.stdout).expect(&outcome.stderr);
    (outcome.code.unwrap(), report)
}

#[track_caller]
fn agrees(cc: &str, header: &str, reader: &str) {
    let (code, report) = report(&project(header, reader), cc);
    let found = (code, &report["diagnostics"], &report["unchecked"]);
    assert_eq!(found, (0, &json!([]), &json!([])), "{cc}: {header}");
    assert_eq!(report["agreed"], json!(["tick: `f`"]));
}

/// The one diagnostic is on this line, and has each of the words.
#[track_caller]
fn says(cc: &str, header: &str, reader: &str, (code, line): (i32, u32), words: &[&str]) {
    let (found, report) = report(&project(header, reader), cc);
    let [only] = &report["diagnostics"].as_array().unwrap()[..] else {
        panic!("{cc}: {header}: {report:#}");
    };
    assert_eq!((found, &only["line"]), (code, &json!(line)), "{cc}: {only}");
    let text = ["message", "help"]
        .map(|key| only[key].as_str().unwrap())
        .join(" ");
    assert!(words.iter().all(|it| text.contains(it)), "{cc}: {text}");
    assert!(code == 0 || report["agreed"] == json!([]));
}

const RETURNS_U32: &str = "call = 'f'\nreturns = 'u32'";
const OUT_U64: &str = "call = 'f'\nargs = [{ out = 'u64' }]";
const TWO_FIELDS: &str = "call = 'f'\nargs = [{ fields = [
    { type = 'u32', weight = 1000 },
    { type = 'u16', weight = 1 },\n] }]";

#[test]
fn a_narrower_result_is_an_error_at_its_line() {
    let outcome = project("uint16_t f(void);", RETURNS_U32).dusk_time(&["verify", "box"]);
    outcome.fails_with(
        1,
        "`f` returns `uint16_t`, an unsigned integer of 16 bits, but the entry says `u32`",
    );
    outcome.fails_with(1, "platforms.toml:5:11");
    outcome.fails_with(1, "write `returns = \"u16\"`");
}

#[test]
fn a_zero_in_a_filled_struct_may_cover_padding() {
    let header = "struct s { uint8_t tag; uint32_t id; }; uint32_t f(struct s *);";
    let reader =
        |tag| format!("{RETURNS_U32}\nargs = [{{ struct = [{{ u32 = {tag} }}, {{ u32 = 7 }}] }}]");
    agrees("cc", header, &reader(0));
    says("cc", header, &reader(1), (1, 6), &["make its type `u8`"]);
}

#[test]
fn each_kind_of_mismatch_says_what_to_write() {
    let constant = "call = 'f'\nreturns = 'u32'\nargs = [{ u32 = 7 }]";
    let variable = "variable = 'f'\ntype = 'u32'";
    let points_to = "call = 'f'\npoints_to = [{ type = 'u32', weight = 1 }]";
    let named = "call = 'f'\nargs = [{ out = 'u64', c_type = 'T' }]";
    for (header, reader, line, words) in [
        ("int32_t f(void);", RETURNS_U32, 5, "returns = \"i32\""),
        ("float f(void);", RETURNS_U32, 5, "returns = \"f32\""),
        ("void f(void);", RETURNS_U32, 5, "remove `returns`"),
        (
            "struct s { uint32_t a; } f(void);",
            RETURNS_U32,
            5,
            "wraps it",
        ),
        ("uint32_t g(void);", RETURNS_U32, 4, "not declared"),
        (
            "uint32_t f(int id);",
            RETURNS_U32,
            4,
            "takes 1 argument, but the entry gives 0",
        ),
        ("extern uint32_t f;", RETURNS_U32, 4, "write `variable`"),
        (
            "extern uint32_t (*f)(void);",
            RETURNS_U32,
            4,
            "pointer to a function",
        ),
        ("uint32_t f(void);", constant, 6, "remove `args`"),
        ("uint32_t f(uint64_t id);", constant, 6, "{ u64 = 7 }"),
        ("uint32_t f(char *id);", constant, 6, "a pointer"),
        ("void f(uint32_t *out);", OUT_U64, 5, "out = \"u32\""),
        ("void f(uint64_t value);", OUT_U64, 5, "passes a pointer"),
        (
            "void f(const uint64_t *in);",
            OUT_U64,
            5,
            "receives nothing",
        ),
        (
            "struct s { uint32_t a, b; }; void f(struct s *);",
            OUT_U64,
            5,
            "`b` (u32 at 4)",
        ),
        ("void f(uint64_t *);", named, 5, "declares no `T`"),
        (
            "typedef char T; void f(uint64_t *);",
            named,
            5,
            "c_type = \"uint64_t\"",
        ),
        (
            "typedef uint32_t T; void f(void *);",
            named,
            5,
            "out = \"u32\"",
        ),
        (
            "struct s { uint32_t a, b; }; void f(struct s *);",
            TWO_FIELDS,
            7,
            "make its type `u32`",
        ),
        (
            "struct s { uint32_t a; }; void f(struct s *);",
            TWO_FIELDS,
            7,
            "no field there",
        ),
        (
            "struct __attribute__((packed)) s { uint32_t a; uint16_t b; char c[3]; }; void f(struct s *);",
            TWO_FIELDS,
            5,
            "of 9 bytes, but the entry's fields have only 8",
        ),
        (
            "struct s { uint16_t a; } *f(void);",
            points_to,
            5,
            "make its type `u16`",
        ),
        ("extern volatile uint16_t f;", variable, 5, "type = \"u16\""),
        ("uint32_t f(void);", variable, 4, "write `call`"),
        (
            "#define f (*(uint16_t *)8)",
            "macro = 'f'\ntype = 'u32'",
            5,
            "type = \"u16\"",
        ),
    ] {
        says("cc", header, reader, (1, line), &[words]);
    }
}

#[test]
fn two_spellings_of_a_type_agree() {
    for (header, reader) in [
        (
            "typedef unsigned A; typedef const A B; B f(void);",
            RETURNS_U32,
        ),
        ("int32_t f(void);", "call = 'f'\nreturns = 'c_int'"),
        (
            "enum e { A }; uint32_t f(enum e);",
            "call = 'f'\nreturns = 'u32'\nargs = [{ i32 = 0 }]",
        ),
        ("void f(volatile unsigned long long *restrict);", OUT_U64),
        (
            "typedef union { struct { uint32_t a, b; }; uint64_t all; } T; void f(T *);",
            OUT_U64,
        ),
        (
            "struct s { struct { uint32_t a; } in; uint16_t b[2]; }; void f(struct s *);",
            TWO_FIELDS,
        ),
        (
            "struct s { uint32_t a; struct s *next; } *f(void);",
            "call = 'f'\npoints_to = [{ type = 'u32', weight = 1 }]",
        ),
        (
            "#include <time.h>\ntime_t f(time_t *);",
            "call = 'f'\nreturns = 'time_t'\nargs = [{ null = true }]",
        ),
        ("uint32_t f(void);\n#define f() f()", RETURNS_U32),
    ] {
        agrees("cc", header, reader);
    }
}

#[test]
fn what_rust_cannot_link_is_a_warning_unless_only_c_uses_it() {
    for (header, words) in [
        (
            "static inline uint32_t f(void) { return 1; }",
            "`static inline`",
        ),
        ("uint32_t g(int);\n#define f() g(0)", "is a macro"),
        ("uint32_t g(void);\n#define f g", "is a macro"),
        (
            "uint32_t f(void) __asm__(\"f64\");",
            "not the name of its symbol",
        ),
    ] {
        says(
            "cc -O2",
            header,
            RETURNS_U32,
            (0, 4),
            &[words, "Rust can't link"],
        );
        agrees("cc", header, &format!("{RETURNS_U32}\nin_rust = false"));
    }
    let for_c = format!("{RETURNS_U32}\nin_rust = false");
    says(
        "cc",
        "uint16_t g(int);\n#define f() g(0)",
        &for_c,
        (1, 5),
        &["returns = \"u16\""],
    );
}

#[test]
fn an_ignored_field_that_is_miscounted_is_a_warning() {
    let header = "struct s { uint32_t a, b, c; }; void f(struct s *);";
    let reader = |first: &str, count: u32| {
        format!(
            "call = 'f'\nargs = [{{ fields = [
            {{ type = '{first}', weight = 0 }}, {{ type = 'u32', weight = 1 }},
            {{ type = 'u8', count = {count}, weight = 0 }}] }}]"
        )
    };
    agrees("cc", header, &reader("u32", 4));
    says(
        "cc",
        header,
        &reader("u16", 4),
        (0, 6),
        &["ends within `a`"],
    );
    says("cc", header, &reader("u32", 5), (0, 7), &["past the end"]);
    let wider = "struct s { uint16_t a; uint32_t b; }; void f(struct s *);";
    let halves = "call = 'f'\nargs = [{ fields = [{ type = 'u16', weight = 1 }, { type = 'u16', count = 3, weight = 0 }] }]";
    says("cc", wider, halves, (0, 5), &["aligned to 4 bytes"]);
}

#[test]
fn a_narrow_time_t_is_a_warning_where_rust_may_differ() {
    let (header, reader) = (
        "typedef int32_t time_t; time_t f(void);",
        "call = 'f'\nreturns = 'time_t'",
    );
    agrees("cc -D__unix__=1", header, reader);
    says("cc -U__unix__", header, reader, (0, 4), &["32 bits here"]);
}

#[test]
fn a_macro_is_an_integer_that_fits_and_headers_keep_their_order() {
    let spec = "[platform.box.tick]\ncall = 'f'\nreturns = 'u32'\nheader = ['config.h', 'sdk.h']
        hz = { macro = 'HZ', header = 'config.h', type = 'u16' }";
    for (config, error) in [
        ("#define HZ 65535", None),
        ("enum { HZ = 100 };", None),
        ("#define HZ 65536", Some("but the entry says `u16`")),
        ("#define HZ -1", Some("but the entry says `u16`")),
        ("#define HZ 59.94", Some("not an integer")),
        ("", Some("`HZ` has no value")),
    ] {
        let folder = project("Tick f(void);", "");
        folder
            .write("platforms.toml", spec)
            .write("config.h", format!("typedef unsigned Tick;\n{config}\n"));
        let outcome = folder.dusk_time(&["verify", "box"]);
        match error {
            Some(words) => outcome.fails_with(1, words),
            None => assert!(
                outcome
                    .succeeds()
                    .contains("ok: 2 declarations confirmed, 0 not checked")
            ),
        }
    }
}

#[test]
fn what_cannot_be_checked_is_listed_and_never_agrees() {
    let halves = "call = 'f'\nargs = [{ out = 'u64', c_type = 'T' }]";
    for (header, reader, words) in [
        ("void f(void *);", OUT_U64, "says only `void *`"),
        (
            "struct s; void f(struct s *);",
            TWO_FIELDS,
            "says only `struct s *`",
        ),
        ("void f();", OUT_U64, "no prototype"),
        (
            "typedef struct { uint32_t low, high; } T; void f(T *);",
            halves,
            "parts of one number",
        ),
        (
            "struct s { uint32_t a; unsigned b : 9; }; void f(struct s *);",
            TWO_FIELDS,
            "bit-fields",
        ),
    ] {
        let (code, report) = report(&project(header, reader), "cc");
        assert_eq!((code, &report["agreed"]), (0, &json!([])), "{report}");
        assert!(
            report["unchecked"][0].as_str().unwrap().contains(words),
            "{report}"
        );
    }
    let spec = "[platform.box]
        tick = { call = 'f', returns = 'u32', hz = { rust = 'crate::HZ', type = 'u32' } }
        real = { table = [2], returns = 'u64', hz = 1, epoch = 1970-01-01 }
        sleep = { posix = 'nanosleep' }";
    let said = Folder::new()
        .write("platforms.toml", spec)
        .dusk_time(&["verify", "box"])
        .succeeds();
    for words in [
        "tick: `f` has no `header`",
        "tick.hz: `crate::HZ`",
        "real: the call",
        "sleep: `posix`",
    ] {
        assert!(said.contains(&format!("not checked  {words}")), "{said}");
    }
    assert!(said.contains("nothing was confirmed, 4 not checked") && !said.contains("agree"));
}

/// The sizes and offsets are those of each target's ABI.
#[test]
fn each_target_has_its_own_widths_and_offsets() {
    let header = "struct s { uint8_t a; uint64_t b; }; unsigned f(long, struct s *);";
    for (cc, int, long, offset) in [
        (
            "powerpc-linux-gnu-gcc -O2 -flto -Werror -Wall -gsplit-dwarf -gz",
            32,
            32,
            8,
        ),
        ("clang --target=x86_64-linux-gnu -flto -g0", 32, 64, 8),
        ("clang --target=i686-linux-gnu", 32, 32, 4),
        ("clang --target=mipsel-none-elf", 32, 32, 8),
        ("clang --target=riscv32", 32, 32, 8),
        ("clang --target=msp430", 16, 32, 2),
        ("clang --target=x86_64-pc-windows-msvc", 32, 32, 8),
        ("clang --target=arm64-apple-macos", 32, 64, 8),
        ("clang --target=wasm32", 32, 32, 8),
    ] {
        if !have(cc) {
            continue;
        }
        let reader = |long: &str, field: &str, int: &str| {
            let fields =
                format!("{{ type = 'u8', weight = 0 }}, {{ type = '{field}', weight = 1 }}");
            format!(
                "call = 'f'\nargs = [{{ {long} = 0 }}, {{ fields = [{fields}] }}]\nreturns = '{int}'"
            )
        };
        agrees(cc, header, &reader("c_long", "u64", "c_uint"));
        let wrong = reader(&format!("i{long}"), "u8", &format!("u{int}"));
        says(
            cc,
            header,
            &wrong,
            (1, 5),
            &[&format!("`b` (u64 at {offset})")],
        );
    }
}

#[test]
fn the_calling_convention_is_checked_where_there_are_two() {
    let (cc, system) = (
        "clang --target=i686-pc-windows-msvc",
        format!("{RETURNS_U32}\nabi = 'system'"),
    );
    if have(cc) {
        let stdcall = "__declspec(dllimport) uint32_t __stdcall f(void);";
        agrees(cc, stdcall, &system);
        says(cc, stdcall, RETURNS_U32, (1, 4), &["abi = \"system\""]);
        says(cc, "uint32_t f(void);", &system, (1, 4), &["remove `abi`"]);
    }
}

#[test]
fn a_compiler_or_a_header_that_fails_exits_with_2() {
    let folder = project("uint32_t f(void);", RETURNS_U32);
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
fn the_command_comes_from_cc_with_no_shell_and_leaves_nothing() {
    let folder = project("#include <more.h>", RETURNS_U32);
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
    let folder = project("RESULT f(void);", RETURNS_U32);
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
