use crate::check;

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
