use dusk_time_codegen::{RustOptions, Spec, rust};

use super::check;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn the_size_of_a_file_is_limited() {
    check("#".repeat(4 << 20)).succeeds();
    check("#".repeat((4 << 20) + 1)).fails_with(1, "limit of 4 MiB");
}

#[test]
fn entries_are_limited() {
    let entries = |count| lines(count, |it| format!("[platform.p{it}]"));
    assert_eq!(
        check(entries(10_000)).succeeds(),
        "ok: 10000 platforms, 0 warnings\n"
    );
    check(entries(10_001)).fails_with(1, "limit of 10000 entries");
}

#[test]
fn nesting_is_limited_in_every_form() {
    let keys = "a.".repeat(70);
    for deep in [
        format!("a = {}", "[".repeat(500_000)),
        format!("a = {}", "{ a = ".repeat(100_000)),
        format!("[{}a]", "a.".repeat(500_000)),
        format!(
            "a = {}1{}",
            format!("{{ {keys}a = ").repeat(70),
            " }".repeat(70)
        ),
    ] {
        check(deep).fails_with(1, "limit of 16 deep");
    }
    let cfg = format!(
        "platform.a.cfg = '{}unix{}'",
        "not(".repeat(300),
        ")".repeat(300)
    );
    check(cfg).fails_with(1, "not a `cfg` predicate");
}

#[test]
fn extends_is_limited_and_long_cycles_are_found() {
    let chain = |links, last: &str| {
        lines(links, |it| {
            format!("platform.p{it}.extends = 'p{}'", it + 1)
        }) + &format!("[platform.p{links}]\n{last}")
    };
    check(chain(64, "")).succeeds();
    check(chain(65, "")).fails_with(1, "limit of 64 deep");
    check(chain(9000, "")).fails_with(1, "failed: 1 error,");
    check(chain(9000, "extends = 'p0'")).fails_with(1, "cycle: p0 -> p1");
}

#[test]
fn a_thousand_mistakes_are_a_few_and_a_count() {
    for spec in [
        lines(1000, |it| format!("platform.p{it}.extends = 'q{it}'")),
        lines(1000, |it| format!("key{it} = 1,000")),
    ] {
        let outcome = check(spec);
        outcome.fails_with(1, "... and 980 more (1000 errors");
        assert_eq!(outcome.stderr.matches("-->").count(), 20);
    }
}

#[test]
fn what_is_inherited_counts_towards_a_limit() {
    let line = format!("'{}',", "nop;".repeat(400));
    let parent = format!(
        "[platform.large.tick]\narch = 'arm'\nasm = [{}]\n\
         outputs = [{{ type = 'u32', register = 'r0' }}]\nhz = 1000\n",
        line.repeat(64)
    );
    let family = |children, more: &str| {
        parent.clone()
            + &lines(children, |it| {
                format!("[platform.p{it}]\nextends = 'large'{more}")
            })
    };
    check(family(100, "")).succeeds();
    check(family(9999, "")).fails_with(1, "over the limit of 16 MiB");
    let refusal = auto(&family(30, "\ncfg = 'unix'")).unwrap_err();
    assert!(refusal.contains("over the limit of 2 MiB"), "{refusal}");
}

fn auto(spec: &str) -> Result<String, String> {
    let code = rust(
        &Spec::text("many.toml", spec),
        "auto",
        &RustOptions::default(),
    );
    code.map_err(|it| it.to_string())
}

#[test]
fn the_code_of_auto_is_in_proportion_to_the_entries() {
    let entries = |count| {
        lines(count, |it| {
            format!("platform.p{it:04}.cfg = 'board = \"{it:04}\"'")
        })
    };
    let [small, medium, large] = [100, 550, 1000].map(|it| auto(&entries(it)).unwrap().len());
    assert_eq!(large - medium, medium - small);
    let refusal = auto(&entries(2001)).unwrap_err();
    assert!(
        refusal.contains("over the limit of 2000 entries"),
        "{refusal}"
    );
}

#[test]
fn a_large_file_that_is_not_toml_gets_one_error() {
    check("=\n".repeat(200_000)).fails_with(1, "failed: 1 error,");
}

#[test]
#[ignore = "slow: CI runs it"]
fn the_first_of_many_unknown_parents_get_their_hints() {
    let long = "x".repeat(110);
    let outcome = check(lines(10_000, |it| {
        format!("platform.{long}_{it:05}.extends = '{long}{it:05}'")
    }));
    outcome.fails_with(1, &format!("did you mean `{long}_0"));
    outcome.fails_with(1, "failed: 10000 errors");
}
