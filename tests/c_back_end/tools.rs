//! Finding and running compilers.

use std::fs;
use std::process::{Command, Output};
use std::sync::LazyLock;

use crate::common::skip;

pub const WARNINGS: [&str; 7] = [
    "-Wall",
    "-Wextra",
    "-Wpedantic",
    "-Wconversion",
    "-Wshadow",
    "-Wundef",
    "-Werror",
];

const SANITIZE: [&str; 2] = [
    "-fsanitize=address,undefined,float-cast-overflow",
    "-fno-sanitize-recover=all",
];

/// Returns `found`, after saying that a test is skipped if it is false.
fn require(what: &str, found: bool) -> bool {
    if !found {
        skip(&format!("{what} is missing"));
    }
    found
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|it| it.status.success())
}

pub fn have(tool: &str) -> bool {
    require(tool, succeeds(Command::new(tool).arg("--version")))
}

pub fn have_clang() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| have("clang"));
    *FOUND
}

pub fn c_compilers() -> &'static [&'static str] {
    if have_clang() {
        &["cc", "clang"]
    } else {
        &["cc"]
    }
}

/// The flags for the address and undefined-behaviour sanitizers, or none if `cc` lacks them.
pub fn sanitizers() -> &'static [&'static str] {
    static WORK: LazyLock<bool> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        let (source, program) = (folder.path().join("probe.c"), folder.path().join("probe"));
        fs::write(&source, "int main(void) { return 0; }\n").unwrap();
        let mut build = Command::new("cc");
        build.args(SANITIZE).arg(source).arg("-o").arg(&program);
        let work = succeeds(&mut build) && succeeds(&mut built(program));
        require("the sanitizer runtime", work)
    });
    if *WORK { &SANITIZE } else { &[] }
}

/// A program that a test has built.
pub fn built(path: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(path);
    // Generated C has no heap, and the leak checker can't run in some containers.
    command.env("ASAN_OPTIONS", "detect_leaks=0");
    command
}

fn output(command: &mut Command) -> (Output, String) {
    let output = command.output();
    let output = output.unwrap_or_else(|error| panic!("can't run {command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    (output, errors)
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let (output, errors) = output(command);
    let text = String::from_utf8(output.stdout).unwrap();
    let status = output.status;
    assert!(status.success(), "{command:?}: {status}\n{errors}\n{text}");
    text
}

/// The standard error of a command that must fail.
#[track_caller]
pub fn fail(command: &mut Command) -> String {
    let (output, errors) = output(command);
    assert!(!output.status.success(), "{command:?} succeeded");
    errors
}

/// Clang's target for an architecture of the spec format, if it has a dependable one.
pub fn clang_target(architecture: &str) -> Option<&'static str> {
    Some(match architecture {
        "x86" => "--target=i686-unknown-elf",
        "x86_64" => "--target=x86_64-unknown-elf",
        "arm" => "--target=armv6-none-eabi",
        "aarch64" => "--target=aarch64-none-elf",
        "powerpc" => "--target=powerpc-unknown-eabi",
        "powerpc64" => "--target=powerpc64-unknown-linux",
        "mips" => "--target=mipsel-unknown-elf",
        "mips64" => "--target=mips64-unknown-elf",
        "riscv32" => "--target=riscv32-unknown-elf",
        "riscv64" => "--target=riscv64-unknown-elf",
        _ => return None,
    })
}
