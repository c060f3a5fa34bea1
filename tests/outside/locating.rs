use crate::common::{Folder, Outcome, ROOT};

fn spec(hertz: &str) -> String {
    format!("[platform.mybox.tick]\ncall = 'rand'\nreturns = 'c_int'\nhz = {hertz}\n")
}

fn program(runtime: &str, arguments: &str) -> String {
    format!(
        "{runtime}::dusk_platform!(mybox, dynamic{arguments});
         pub fn rate() -> u64 {{ {runtime}::Clock::start(&Platform).unwrap().numerator() }}"
    )
}

#[test]
fn editing_only_the_spec_rebuilds_even_after_an_error() {
    let folder = Folder::new();
    let main = program("dusk_time", "") + "fn main() { print!(\"{}\", rate()) }";
    folder
        .manifest(".", "edited", "2024", "")
        .write("src/main.rs", main);
    folder
        .run_cargo(&["run"])
        .fails_with(101, "no spec file was read");

    let run = |hertz| {
        folder
            .write("platforms.toml", spec(hertz))
            .run_cargo(&["run"])
    };
    assert_eq!(run("60").succeeds(), "60");
    assert_eq!(run("50").succeeds(), "50");
    run("0").fails_with(101, "--> platforms.toml:4:6");
    assert_eq!(run("40").succeeds(), "40");
}

#[test]
fn each_crate_of_a_workspace_gets_its_own_spec_from_any_folder() {
    let folder = Folder::new();
    let renamed = format!("clock = {{ package = 'dusk-time', path = '{ROOT}/runtime' }}");
    let members = "one.path = 'one'\ntwo.path = 'two'\nthree.path = 'three'\n[workspace]";
    folder
        .manifest(".", "several", "2024", members)
        .write(
            "src/main.rs",
            "fn main() { print!(\"{:?}\", [one::rate(), two::rate(), three::rate()]) }",
        )
        .write("platforms.toml", "this belongs to the root crate alone")
        .manifest("one", "one", "2021", "")
        .write("one/platforms.toml", spec("1"))
        .write("one/src/lib.rs", program("dusk_time", ""))
        .manifest("two", "two", "2024", &renamed)
        .write("two/platforms.toml", spec("2"))
        .write("two/src/lib.rs", program("clock", ""))
        .manifest("three", "three", "2024", "")
        .write("three/src/my specs/platforms.toml", spec("3"))
        .write("three/src/lib.rs", "mod deep; pub use deep::rate;")
        .write(
            "three/src/deep/mod.rs",
            program("dusk_time", ", spec = \"../my specs/platforms.toml\""),
        );

    let mut cargo = folder.cargo(&["run", "--manifest-path"]);
    cargo
        .arg(folder.path("Cargo.toml"))
        .current_dir(Folder::new().path("").parent().unwrap());
    assert_eq!(Outcome::of(&mut cargo).succeeds(), "[1, 2, 3]");
}

#[test]
fn a_member_is_told_of_the_spec_at_the_workspaces_root() {
    let folder = Folder::new();
    folder
        .write(
            "Cargo.toml",
            "[workspace]\nmembers = ['crates/game']\nresolver = '3'",
        )
        .write("platforms.toml", spec("60"))
        .manifest("crates/game", "member", "2024", "")
        .write("crates/game/src/lib.rs", program("dusk_time", ""));
    let outcome = folder.run_cargo(&["build"]);
    outcome.fails_with(
        101,
        "crates/game/platforms.toml, beside this crate's manifest",
    );
    outcome.fails_with(101, "there is a spec in a folder above");

    let (_, advice) = outcome.stderr.split_once("to use it, add `").unwrap();
    let argument = format!(", {}", advice.split_once('`').unwrap().0);
    assert_eq!(argument, r#", spec = "../../../platforms.toml""#);
    folder.write("crates/game/src/lib.rs", program("dusk_time", &argument));
    folder.run_cargo(&["build"]).succeeds();
}
