//! The header in a user's CMake project and Makefile. They are given no Rust to build with.

use std::fs;

use super::BUILT_IN;
use crate::c_back_end::tools::{self, fail, run};
use crate::common::{Folder, in_repository, read};

/// The example, with all that it takes from the repository in `library/`.
fn example() -> Folder {
    let folder = Folder::new();
    for file in ["CMakeLists.txt", "Makefile", "main.c"] {
        fs::copy(
            in_repository("examples/header").join(file),
            folder.path(file),
        )
        .unwrap();
    }
    folder
        .write("library/CMakeLists.txt", read("CMakeLists.txt"))
        .write("library/include/dusk_time.h", &*BUILT_IN);
    folder
}

fn run_game(folder: &Folder, path: &str) -> String {
    let output = run(tools::built(folder.path(path)).env("TZ", "EST5"));
    output
        .split_once(" -0500, on ")
        .unwrap()
        .1
        .trim()
        .to_owned()
}

#[test]
#[ignore = "slow: CI runs it"]
fn cmake_fetches_it() {
    if !tools::have("cmake") || !tools::have("git") {
        return;
    }
    let folder = example();
    for command in [
        "init -b main",
        "add .",
        "-c user.name=test -c user.email=test@example.com commit -m test",
    ] {
        run(folder
            .command("git")
            .args(["-C", "library"])
            .args(command.split(' ')));
    }
    let address = format!("-DDUSK_TIME_URL={}", folder.path("library").display());
    run(folder.command("cmake").args(["-S.", "-Bbuild", &address]));
    run(folder.command("cmake").args(["--build", "build"]));
    assert!(BUILT_IN.contains(&format!(
        "DUSK_TIME_NAME \"{}\"",
        run_game(&folder, "build/game")
    )));
}

#[test]
#[ignore = "slow: CI runs it"]
fn cmake_adds_it_as_a_subdirectory_for_a_named_platform() {
    if !tools::have("cmake") {
        return;
    }
    let folder = example();
    let project = "cmake_minimum_required(VERSION 3.14)\nproject(game C)\nadd_subdirectory(library)\n\
        add_executable(game main.c)\ntarget_link_libraries(game PRIVATE dusk_time::dusk_time)\n\
        add_executable(alone main.c)\ntarget_link_libraries(alone PRIVATE dusk_time::header)\n\
        target_compile_definitions(alone PRIVATE DUSK_TIME_IMPLEMENTATION)\n\
        add_library(core SHARED main.c)\ntarget_link_libraries(core PRIVATE dusk_time::dusk_time)\n";
    folder.write("CMakeLists.txt", project);
    let errors =
        fail(
            folder
                .command("cmake")
                .args(["-S.", "-Bbuild", "-DDUSK_TIME_PLATFORM=andriod"]),
        );
    assert!(errors.contains("has no platform `andriod`"), "{errors}");
    run(folder
        .command("cmake")
        .args(["-S.", "-Bbuild", "-DDUSK_TIME_PLATFORM=android"]));
    run(folder.command("cmake").args(["--build", "build"]));
    assert_eq!(
        ["build/game", "build/alone"].map(|it| run_game(&folder, it)),
        ["android"; 2]
    );
}

#[test]
fn a_plain_makefile_builds_it() {
    if !tools::have("make") {
        return;
    }
    let folder = example();
    run(folder.command("make").args([
        "DUSK_TIME=library/include",
        "CFLAGS=-DDUSK_PLATFORM_ANDROID",
    ]));
    assert_eq!(run_game(&folder, "game"), "android");
}
