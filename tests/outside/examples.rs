use jiff::Timestamp;

use crate::common::{Folder, Outcome, ROOT};

/// A crate whose program is one of the runtime's examples.
pub fn example(name: &str, file: &str) -> Folder {
    let folder = Folder::new();
    let crates = match file {
        "pacing/main.rs" => "encoding_rs = '0.8'\nserde_json = '1'\n",
        _ => "",
    };
    let program =
        format!("{crates}[[bin]]\nname = '{name}'\npath = '{ROOT}/runtime/examples/{file}'");
    folder.manifest(".", name, "2024", &program);
    folder.run_cargo(&["build"]).succeeds();
    folder
}

#[cfg(unix)]
#[test]
fn the_clock_example_prints_the_local_date() {
    let folder = example("clock", "clock.rs");
    let before = Timestamp::now().as_second();
    let output = Outcome::of(folder.cargo(&["run"]).env("TZ", "NPT-5:45")).succeeds();
    let field = |name| {
        output
            .lines()
            .find_map(|it| it.strip_prefix(name))
            .unwrap()
            .trim()
    };
    let printed: Timestamp = [field("date:"), field("zone:")].concat().parse().unwrap();
    assert_eq!(field("zone:"), "+0545");
    assert!((before..=Timestamp::now().as_second()).contains(&printed.as_second()));
}

#[test]
fn the_game_loop_example_replays_itself() {
    let output = example("game_loop", "game_loop.rs")
        .run_cargo(&["run"])
        .succeeds();
    assert!(output.ends_with("is identical\n"), "{output}");
}
