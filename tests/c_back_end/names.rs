//! `check` refuses the names that would not compile as C.

use std::collections::BTreeSet;

use dusk_time_codegen::{Spec, check};

use super::project::{self, DYNAMIC, Project};
use super::tools;

fn accepts(entry: &str) -> bool {
    check(&Spec::text(
        "names.toml",
        &format!("[platform.mybox]\n{entry}"),
    ))
    .is_ok()
}

fn accepts_function(name: &str) -> bool {
    accepts(&format!(
        "tick = {{ call = '{name}', returns = 'u64', hz = 1 }}"
    ))
}

#[test]
fn function_names() {
    let refused = "dtm_value DUSK_TIME_DYNAMIC timeUpdate timeTickPlatform timeGetRealBox round \
                   floorf INT64_MAX UINT64_C M_PI offsetof __asm__ __builtin_trap uint32_t int";
    for name in refused.split(' ') {
        assert!(!accepts_function(name), "{name}");
    }
    let accepted = "timeGetTime timeGetCurrentTime duskGetTicks dusk_time_now time clock \
                    __SYS_GetSystemTime INTC_READ CLOCK_GetTicks rounds";
    for name in accepted.split(' ') {
        assert!(accepts_function(name), "{name}");
    }
}

#[test]
fn suffixes_and_types() {
    assert!(!accepts("c_name = 'TimeZonePlatform'"));
    assert!(accepts("c_name = 'MyPlatform'"));
    assert!(check(&Spec::text("names.toml", "[platform.time_zone_platform]")).is_err());

    let accepts_type = |name: &str| {
        let out = format!("{{ out = 'u64', c_type = '{name}' }}");
        accepts(&format!(
            "tick = {{ call = 'Get', args = [{out}], hz = 1 }}"
        ))
    };
    for name in ["FILETIME", "struct timeval", "unsigned long long", "void"] {
        assert!(accepts_type(name), "{name}");
    }
    for name in ["struct", "const", "while", "two words", "struct int"] {
        assert!(!accepts_type(name), "{name}");
    }
}

/// Gives an entry a function for each word in generated C that `check` allows as a name.
#[test]
#[ignore = "slow: CI runs it"]
fn no_word_of_generated_c_clashes_with_a_function() {
    let mut words = BTreeSet::new();
    for name in ["floats", "weighted", "measured"] {
        let project = Project::new(&project::spec("scripted.toml"), name);
        let code =
            project.folder.read(project.hooks()) + &project.folder.read(project.hooks_header());
        let code = code
            .split("/*")
            .filter_map(|it| Some(it.split_once("*/")?.1));
        let found = code.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.extend(
            found
                .filter(|it| !it.starts_with("Script"))
                .map(str::to_owned),
        );
    }
    words.retain(|word| accepts_function(word));
    assert!(words.contains("reading") && words.contains("seconds"));

    let words = Vec::from_iter(words);
    for words in words.chunks(60) {
        let calls = words
            .iter()
            .map(|it| format!("{{ call = '{it}', returns = 'i32' }}"));
        let calls = calls.collect::<Vec<_>>().join(", ");
        let spec = format!(
            "[platform.mybox]\nextends = 'web'\ntick.start = [{calls}]\nzone = {{ sum = [{calls}] }}"
        );
        let project = Project::new(&Spec::text("words.toml", &spec), "mybox");
        let mut compiler = project.c99("cc");
        tools::run(compiler.args(["-Wno-shadow", "-fsyntax-only", DYNAMIC, &project.hooks()]));
    }
}
