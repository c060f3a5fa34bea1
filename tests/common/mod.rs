//! What the test programs share.

// Each test program uses a different part.
#![allow(dead_code)]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(ROOT).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(in_repository(path)).unwrap()
}

/// The files in a folder of the checkout that have this extension, in order.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_repository(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == extension));
    paths.sort();
    paths
}

/// Says so past the test runner's capture. In CI, where every tool is installed, it fails.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("DUSK_REQUIRE_TOOLS").is_none(), "{reason}");
    skip_everywhere(reason);
}

/// For what no tool that CI can install would cover.
pub fn skip_everywhere(reason: &str) {
    let _ = writeln!(std::io::stderr(), "SKIPPED: {reason}");
}

pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    /// The standard output of a success.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn fails_with(&self, code: i32, words: &str) {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(
            self.stderr.contains(words),
            "no {words:?} in:\n{}",
            self.stderr
        );
    }
}

/// An empty folder outside the checkout, with a space in its name.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("dusk test ")
                .tempdir()
                .unwrap(),
        )
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        command
    }

    pub fn dusk_time(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(
            self.command(env!("CARGO_BIN_EXE_dusk-time"))
                .args(arguments),
        )
    }

    /// Writes the manifest of a crate that depends on the runtime. `more` are further lines.
    pub fn manifest(&self, folder: &str, name: &str, edition: &str, more: &str) -> &Self {
        let runtime = in_repository("runtime");
        let dependency = match more.contains("dusk-time'") {
            true => String::new(),
            false => format!("dusk-time = {{ path = {runtime:?} }}"),
        };
        let package = format!("[package]\nname = '{name}'\nedition = '{edition}'\n");
        let manifest = format!("{package}[dependencies]\n{dependency}\n{more}");
        self.write(format!("{folder}/Cargo.toml"), manifest)
    }

    /// All such crates share one build folder, so that the macro is built once.
    pub fn cargo(&self, arguments: &[&str]) -> Command {
        if !self.path("Cargo.lock").exists() {
            self.write("Cargo.lock", read("Cargo.lock"));
        }
        let mut command = self.command(env!("CARGO"));
        command.args(arguments).envs([
            (
                "CARGO_TARGET_DIR",
                concat!(env!("CARGO_TARGET_TMPDIR"), "/outside"),
            ),
            ("CARGO_NET_OFFLINE", "true"),
            ("CARGO_PROFILE_DEV_DEBUG", "false"),
            ("CARGO_TERM_COLOR", "never"),
        ]);
        command
    }

    pub fn run_cargo(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.cargo(arguments))
    }
}
