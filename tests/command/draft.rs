//! `dusk-time new --header`.

use std::collections::BTreeSet;

use super::MYBOX;
use super::verify::TYPES;
use crate::common::{Folder, Outcome};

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

/// The keys of a drafted source, without its `header`.
fn keys(draft: &str, source: &str) -> toml::Table {
    let table = &draft.parse::<toml::Table>().unwrap()["platform"]["box"][source];
    let mut keys = table.as_table().unwrap().clone();
    keys.remove("header");
    keys
}

/// Each case is a source, its function, and the keys of its draft.
#[track_caller]
fn drafts(header: &str, cases: &[(&str, &str, &str)]) -> (Folder, String) {
    let (folder, mut call) = (sdk(header), arguments(""));
    let flags = Vec::from_iter(cases.iter().map(|it| format!("--{}={}", it.0, it.1)));
    call.extend(flags.iter().map(String::as_str));
    let draft = folder.dusk_time(&call).succeeds();
    for (source, _, expected) in cases {
        assert_eq!(keys(&draft, source), expected.parse().unwrap(), "{draft}");
    }
    (folder, draft)
}

#[test]
#[rustfmt::skip]
fn what_no_name_tells_is_left_for_the_checker_to_report() {
    let header = "typedef struct { uint8_t a; struct { int64_t b; } in; uint16_t c[3]; } T; void nested(T *);
        struct __attribute__((packed)) p { uint16_t a; uint32_t b; }; void packed(struct p *);
        struct g { uint32_t a; _Alignas(16) uint32_t b; } *gaps(void);
        double constants(uint8_t, void *);
        void pair(uint32_t out[2]); void open(uint32_t out[]);";
    for cases in [[
        ("tick", "nested", "call = 'nested'
            args = [{ fields = [{ type = 'u8' }, { type = 'i64' }, { type = 'u16', count = 3 }], c_type = 'T' }]"),
        ("real", "packed", "call = 'packed'
            args = [{ fields = [{ type = 'u16' }, { type = 'u8', count = 4 }], c_type = 'struct p' }]"),
    ], [
        ("tick", "gaps", "call = 'gaps'\npoints_to = [{ type = 'u32' }, { type = 'u8', count = 12, weight = 0 },
            { type = 'u32' }, { type = 'u8', count = 12, weight = 0 }]"),
        ("real", "constants", "call = 'constants'\nargs = [{ u8 = '?' }, { null = '?' }]\nreturns = 'f64'"),
    ], [
        ("tick", "pair", "call = 'pair'\nargs = [{ fields = [{ type = 'u32' }, { type = 'u32' }] }]"),
        ("real", "open", "call = 'open'\nargs = [{ fields = '?' }]"),
    ]] {
        let (folder, draft) = drafts(header, &cases);
        let with_rates = draft.replace("# hz = ?", "hz = 1").replace("# epoch = ?", "epoch = 1970-01-01");
        let outcome = folder.write("platforms.toml", &with_rates).dusk_time(&["check", "--json"]);
        let report: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
        let real = with_rates.lines().position(|it| it.ends_with("real]")).unwrap() as u64;
        let errors = report["diagnostics"].as_array().unwrap().iter().filter(|it| it["severity"] == "error");
        let in_real = BTreeSet::from_iter(errors.map(|it| it["line"].as_u64().unwrap() > real));
        assert_eq!(in_real.len(), 2, "each source has an error: {report}");
    }
}

#[test]
#[rustfmt::skip]
fn a_union_a_macro_and_a_table_are_drafted() {
    let header = "typedef union { struct { uint32_t a, b; } u; int64_t all; } T; _Bool whole(T *);
        uint32_t trap(int);\n#define Gettime() ({ uint32_t got = trap(23); got; })
        struct timers { void *first; void (*wait)(uint16_t); }; struct host { int size; void *a; struct timers *timers; };";
    let (_, draft) = drafts(header, &[
        ("tick", "whole", "call = 'whole'\nargs = [{ out = 'i64', c_type = 'T' }]\nreturns = 'bool'"),
        ("real", "Gettime", "call = 'Gettime'\nreturns = 'u32'"),
        ("sleep", "struct host.timers.wait", "table = [2, 1]\nmember = 'struct host.timers.wait'\nargs = [{ duration = 'u16' }]"),
    ]);
    assert!(draft.contains("only C can use this") && draft.contains("# return_fields = ?"), "{draft}");
}

#[test]
fn a_function_with_no_prototype_has_unknown_arguments() {
    let (_, draft) = drafts("void f();", &[("tick", "f", "call = 'f'")]);
    assert!(draft.contains("its arguments are unknown"), "{draft}");
}

#[test]
#[rustfmt::skip]
fn a_date_is_drafted_from_its_names_and_from_several_calls() {
    let header = "void GetDate(uint8_t *day, uint8_t *month, uint16_t *year);
        typedef struct { uint8_t Hours, Minutes, Seconds, WeekDay; } Time; void GetTime(Time *);
        struct chip { uint8_t day, date, month, year; } *ambiguous(void);";
    let calls = "[[calls]]\ncall = 'GetDate'\nheader = 'sdk.h'
        args = [{ out = 'u8', is = 'day' }, { out = 'u8', is = 'month' }, { out = 'u16', is = 'year' }]
        [[calls]]\ncall = 'GetTime'\nheader = 'sdk.h'\nargs = [{ c_type = 'Time', fields = [{ type = 'u8', is = 'hour' },
        { type = 'u8', is = 'minute' }, { type = 'u8', is = 'second' }, { type = 'u8', weight = 0 }] }]";
    let (folder, draft) = drafts(header, &[("real", "GetDate", calls), ("real", "GetTime", calls)]);
    assert!(!draft.contains("hz") && !draft.contains("epoch"), "{draft}");
    let said = folder.write("platforms.toml", draft).dusk_time(&["verify", "box"]).succeeds();
    assert!(said.contains("ok: 2 declarations confirmed, 0 not checked, 0 warnings"), "{said}");

    let (folder, draft) = drafts(header, &[("real", "GetTime", &calls[calls.rfind("call =").unwrap()..].replace("header = 'sdk.h'", ""))]);
    folder.write("platforms.toml", draft).dusk_time(&["check"]).fails_with(1, "this date has no `year`");
    let (folder, draft) = drafts(header, &[("real", "ambiguous", "call = 'ambiguous'
        points_to = [{ type = 'u8' }, { type = 'u8' }, { type = 'u8', is = 'month' }, { type = 'u8', is = 'year', add = '?' }]")]);
    folder.write("platforms.toml", draft).dusk_time(&["check"]).fails_with(1, "`add` is not filled in");
}

/// As the Atari's: each is a macro that packs three fields into a `short`.
#[test]
fn the_hints_for_a_packed_date_lead_to_one_that_reads_in_the_evening() {
    let folder = Folder::new();
    folder.write("sdk.h", "#define Date() (short)(69 << 9 | 3 << 5 | 4)\n#define Time() (short)(23 << 11 | 6 << 5 | 4)\n");
    let draft = folder
        .dusk_time(&arguments("--real Date --real Time"))
        .succeeds();
    let outcome = folder.write("platforms.toml", &draft).dusk_time(&["check"]);
    outcome.fails_with(1, "failed: 2 errors");
    outcome.fails_with(1, "add `return_fields");

    let date = "{ is = 'year', shift = 9, add = 1980 }, { is = 'month', shift = 5, mask = 15 }, { is = 'day', mask = 31 }";
    let time = "{ is = 'hour', shift = 11 }, { is = 'minute', shift = 5, mask = 63 }, { is = 'second', mask = 31, multiply_by = 2 }";
    let fill = |spec: String, fields| {
        spec.replacen(
            "# return_fields = ?",
            &format!("return_fields = [{fields}]"),
            1,
        )
    };
    folder.write("platforms.toml", fill(fill(draft, date), time));
    // By `date -u -d '2049-03-04 23:06:08' +%s`.
    let body = r#"dusk_platform_date(&date); printf("%lld", (long long)date.seconds);"#;
    assert_eq!(output(&folder, "", body), "2498511968");
}

/// Of a C program with the entry's header, these definitions, and this body in `main`.
fn output(folder: &Folder, definitions: &str, body: &str) -> String {
    let program = format!(
        "#define DUSK_TIME_IMPLEMENTATION\n#include \"dusk_time.h\"\n#include <stdio.h>
        {definitions} int main(void) {{ dusk_date date = {{0}}; {body} }}"
    );
    let header = folder.dusk_time(&["header", "box"]).succeeds();
    folder.write("dusk_time.h", header).write("main.c", program);
    Outcome::of(folder.command("cc").args(["-I.", "main.c"])).succeeds();
    Outcome::of(&mut folder.command(folder.path("a.out"))).succeeds()
}

/// The program has a `nanosleep` of its own, so that the test doesn't wait.
#[test]
#[cfg(target_os = "linux")]
fn drafts_from_the_c_library_read_the_date_and_sleep_as_long_as_they_are_asked() {
    let folder = Folder::new();
    let call = "new box --header time.h --real time --sleep nanosleep";
    let draft = folder
        .dusk_time(&Vec::from_iter(call.split(' ')))
        .succeeds();
    let spec = draft
        .replace("# hz = ?", "hz = 1")
        .replace("# epoch = ?", "epoch = 1970-01-01");
    folder
        .write("platforms.toml", spec)
        .dusk_time(&["check", "--deny-warnings"])
        .succeeds();
    let said = folder.dusk_time(&["verify", "box"]).succeeds();
    assert!(
        said.contains("ok: 2 declarations confirmed, 0 not checked, 0 warnings"),
        "{said}"
    );

    let nanosleep = r#"int nanosleep(const struct timespec *wait, struct timespec *left) {
        return printf("%ld %ld ", wait->tv_sec, wait->tv_nsec) < 0; }"#;
    let body = r#"const time_t before = time(NULL);
        dusk_platform_sleep(1500000000);
        dusk_platform_date(&date);
        printf("%d", before <= date.seconds && date.seconds <= time(NULL));"#;
    assert_eq!(output(&folder, nanosleep, body), "1 500000000 1");
}

#[test]
fn a_failed_draft_leaves_the_spec_as_it_was() {
    let folder = sdk("struct s { int a; } by_value(void);\n#define twice(x) x
#define address ((volatile uint32_t *)0x4BA)
struct handle { void *registers; int HourFormat; }; int get(struct handle *, uint32_t *);");
    folder.write("a.toml", MYBOX);
    for (more, code, words) in [
        ("--tick missing", 1, "`missing` is not declared"),
        ("--tick by_value", 1, "an entry can't name"),
        ("--real get", 1, "an object of your program"),
        ("--tick address", 1, "`registers = "),
        ("--tick T.a", 1, "declares no `T`"),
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
