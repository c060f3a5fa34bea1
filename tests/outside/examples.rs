use std::fs::{self, File};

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

#[test]
fn the_pacing_example_applies_only_the_policies_named() {
    let folder = example("pacing", "pacing/main.rs");
    let run = |flags: &str, readings: &str| {
        let input = File::open(folder.write("readings", readings).path("readings")).unwrap();
        Outcome::of(
            folder
                .cargo(&["run", "--"])
                .args(flags.split(' '))
                .stdin(input),
        )
    };
    let rows = |flags, readings| {
        let csv = run(flags, readings).succeeds();
        csv.strip_prefix("frame,steps,alpha,delta_ns,dropped_ns\n")
            .unwrap()
            .to_owned()
    };
    let hour = "0\n3600000\n";
    assert_eq!(
        rows("--hz 1000 --rate 125/2", hour),
        "1,225000,0.000000,3600000000000,0\n"
    );
    assert_eq!(
        rows("--hz 1000 --rate 125/2 --max-delta-ms 250", hour),
        "1,15,0.625000,250000000,3599750000000\n"
    );
    assert_eq!(
        rows(
            "--hz 1000 --rate 100 --max-steps 2 --bits 8",
            "\u{FEFF}0xF0\r\n\r\n39\r\n44"
        ),
        "1,2,0.500000,55000000,30000000\n2,1,0.000000,5000000,0\n"
    );
    assert_eq!(
        rows(
            "--hz 1000 --rate 50 --smooth 2 --svg plot.svg",
            "0\n20\n40\n"
        ),
        "1,0,0.500000,10000000,0\n2,1,0.500000,20000000,0\n"
    );
    assert!(
        fs::read_to_string(folder.path("plot.svg"))
            .unwrap()
            .starts_with("<svg")
    );

    run("--hz 1000 --rate 60", "1\n2.5\n").fails_with(1, "line 2");
    run("--hz 1000 --rate 0", "").fails_with(2, "--rate 0");
    run("--hz 1000 --rate 60 --smoth 4", "").fails_with(2, "--smoth");
}
