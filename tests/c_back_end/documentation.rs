//! The examples in docs/dusk.md, and the CMake example.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use super::project::Project;
use super::tools::{self, run};
use crate::common::{in_repository, read};

/// The code blocks of one language.
fn examples(language: &str) -> Vec<String> {
    let page = read("docs/dusk.md");
    let page = page.replace("\r\n", "\n");
    let blocks = page.split("```").skip(1).step_by(2);
    let blocks = blocks.map(|block| block.split_once('\n').unwrap());
    let known = |tag: &str| ["c", "sh"].contains(&tag);
    let blocks = blocks.inspect(|(tag, _)| assert!(known(tag), "no test reads a `{tag}` block"));
    let found = blocks.filter(|(tag, _)| *tag == language);
    let found: Vec<_> = found.map(|(_, code)| code.to_owned()).collect();
    assert!(!found.is_empty(), "there is no {language} example");
    found
}

#[test]
fn the_c_examples_build_and_run() {
    let project = Project::built_in("linux_native");
    for example in examples("c") {
        let mut compiler = project.c99("cc");
        compiler.args((example.contains("TIME.dynamic")).then_some("-DDUSK_TIME_DYNAMIC"));
        assert!(!project.run_main(&mut compiler, &example).is_empty());
    }
}

#[test]
fn cmake_regenerates_when_the_spec_changes() {
    if !tools::have("cmake") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for file in ["CMakeLists.txt", "main.c", "platforms.toml"] {
        let source = in_repository("examples/cmake").join(file);
        fs::copy(source, folder.path().join(file)).unwrap();
    }
    let cmake =
        |arguments: &[&str]| run(Command::new("cmake").current_dir(&folder).args(arguments));
    let build_and_run = || {
        cmake(&["--build", "build"]);
        run(Command::new(folder.path().join("build/game")).env("TZ", "EST5"))
    };
    let generator = format!("-DDUSK_TIME={}", env!("CARGO_BIN_EXE_dusk-time"));
    cmake(&["-S", ".", "-B", "build", &generator]);
    let output = build_and_run();
    assert!(
        output.contains(" -0500\n") && output.contains("0.100 s"),
        "{output}"
    );

    // Some makes see only whole seconds, so the first build is moved into the past.
    let mut pending = vec![folder.path().to_owned()];
    while let Some(path) = pending.pop() {
        match fs::read_dir(&path) {
            Ok(inside) => pending.extend(inside.map(|it| it.unwrap().path())),
            Err(_) => {
                let modified: SystemTime = path.metadata().unwrap().modified().unwrap();
                let earlier = modified - Duration::from_secs(10);
                File::open(path).unwrap().set_modified(earlier).unwrap();
            }
        }
    }
    let spec = folder.path().join("platforms.toml");
    let edited = fs::read_to_string(&spec)
        .unwrap()
        .replace("{ posix = \"localtime_r\" }", "false");
    fs::write(spec, edited).unwrap();
    let output = build_and_run();
    assert!(output.contains(" +0000\n"), "{output}");
    assert!(!cmake(&["--build", "build"]).contains("Generating"));
}
