//! What `auto` picks: among many entries, as a last resort, and by the runtime's features.

use crate::common::{Folder, ROOT};

const PRINT_THE_CHOICE: &str =
    "dusk_time::dusk_platform!(auto); fn main() { print!(\"{}\", Platform::NAME) }";

/// Takes the built-in entries out of the choice, so that the host is a target that none matches.
fn without_built_in_entries() -> String {
    let built_in: toml::Table = crate::common::read("platforms.toml").parse().unwrap();
    let entries = built_in["platform"].as_table().unwrap().iter();
    let chosen = entries.filter(|(_, entry)| entry.get("cfg").is_some());
    String::from_iter(chosen.map(|(name, _)| format!("[platform.{name}]\n")))
}

fn with_std() -> String {
    format!("dusk-time = {{ path = '{ROOT}/runtime', features = ['std'] }} # 'dusk-time'")
}

#[test]
fn one_of_a_thousand_entries() {
    let entry = |index| {
        let cfg = if index == 777 { "all()" } else { "any()" };
        format!("[platform.p{index}]\nextends = 'linux'\ncfg = '{cfg}'\n")
    };
    let folder = Folder::new();
    folder
        .manifest(".", "thousand", "2024", "")
        .write("platforms.toml", String::from_iter((0..1000).map(entry)))
        .write("src/main.rs", PRINT_THE_CHOICE);
    assert_eq!(folder.run_cargo(&["run"]).succeeds(), "p777");
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_last_resort_waits_for_its_feature_and_for_no_match() {
    let fallback = "[platform.fallback]\nlast_resort = true\nfeature = 'std'\n";
    let unmatched = without_built_in_entries() + fallback;
    let folder = Folder::new();
    let run = |dependency: &str, spec: &str| {
        folder
            .manifest(".", "last_resort", "2024", dependency)
            .write("platforms.toml", spec)
            .write("src/main.rs", PRINT_THE_CHOICE)
            .run_cargo(&["run"])
    };
    run("", &unmatched).fails_with(101, "`auto` found no entry for this target");
    assert_eq!(run(&with_std(), &unmatched).succeeds(), "fallback");
    let matched = unmatched + "[platform.host]\ncfg = 'all()'\n";
    assert_eq!(run(&with_std(), &matched).succeeds(), "host");
}

#[test]
#[ignore = "slow: CI runs it"]
fn an_entry_can_name_the_runtimes_functions_behind_a_feature() {
    let spec = r#"
        [platform.standard]
        feature = "std"
        tick = { rust = "dusk_time::hooks::std_ticks", returns = "u64", optional = true, hz = 1_000_000_000 }
        real = { rust = "dusk_time::hooks::std_date", returns = "i64", optional = true, hz = 1_000_000_000, epoch = 1970-01-01 }
        sleep = { rust = "dusk_time::hooks::std_sleep", args = [{ duration = "u64" }], hz = 1_000_000_000 }

        [platform.either.tick]
        rust = "crate::seven"
        returns = "u64"
        hz = 7
        in_rust = { feature = "std", hz = 8 }
    "#;
    let main = r#"
        use dusk_time::{Clock, Span, dusk_platform};
        use std::time::{Instant, SystemTime};
        dusk_platform!(standard, dynamic);
        dusk_platform!(either, dynamic, name = Either);
        fn seven() -> u64 { 7 }
        fn main() {
            let unix = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
            let (start, before, first) = (Instant::now(), unix(), Platform.ticks().unwrap());
            Platform.sleep(Span::from_millis(20));
            let slept = Platform.ticks().unwrap() - first;
            assert!((20_000_000..=start.elapsed().as_nanos()).contains(&slept.into()));
            let now = Platform.now().unwrap().unix_seconds();
            assert!((before..=unix()).contains(&now));
            print!("{}", Either.start().unwrap().numerator());
        }
    "#;
    let folder = Folder::new();
    folder
        .write("platforms.toml", spec)
        .write("src/main.rs", main);
    let run = |more: &str| {
        folder
            .manifest(".", "standard", "2024", more)
            .run_cargo(&["run"])
    };
    run("").fails_with(101, "`standard` needs the feature `std` of dusk-time");
    assert_eq!(run(&with_std()).succeeds(), "8");
}
