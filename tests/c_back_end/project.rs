//! A temporary folder of generated C, and commands that compile it.

use std::path::{Path, PathBuf};
use std::process::Command;

use dusk_time_codegen::{COptions, Diagnostics, Spec};

use super::tools;
use crate::common::{Folder, in_repository};

pub const DYNAMIC: &str = "-DDUSK_TIME_DYNAMIC";
pub const RUNTIME: [&str; 2] = ["src/dusk/time/time.c", "src/dusk/time/timeepoch.c"];

pub fn fixture(path: &str) -> PathBuf {
    in_repository("tests/c_back_end").join(path)
}

pub fn spec(name: &str) -> Spec {
    Spec::file(fixture("specs").join(name))
}

/// The names of a spec's own entries.
pub fn entries(toml: &str) -> Vec<String> {
    // Unlike a `Table`, this takes integers up to `u64::MAX`.
    let document = toml::de::DeTable::parse(toml).unwrap().into_inner();
    let platforms = document["platform"].get_ref().as_table().unwrap();
    platforms.keys().map(|name| name.to_string()).collect()
}

/// A project for each of a spec's own entries, but for those that say that they are for Rust only.
pub fn projects(toml: &str) -> impl Iterator<Item = Project> {
    let spec = Spec::text("spec.toml", toml);
    let project = move |name: String| match Project::try_new(&spec, &name) {
        Err(error) if error.to_string().contains("has no reader for C") => None,
        other => Some(other.unwrap()),
    };
    entries(toml).into_iter().filter_map(project)
}

pub struct Project {
    pub folder: Folder,
    pub name: String,
}

impl Project {
    pub fn new(spec: &Spec, name: &str) -> Self {
        Self::try_new(spec, name).unwrap()
    }

    fn try_new(spec: &Spec, name: &str) -> Result<Self, Diagnostics> {
        let project = Self {
            folder: Folder::new(),
            name: name.to_owned(),
        };
        let mut options = COptions::default();
        options.runtime = true;
        for file in dusk_time_codegen::c(spec, name, &options)? {
            project
                .folder
                .write(Path::new("src").join(file.path), &file.text);
        }
        Ok(project)
    }

    pub fn built_in(name: &str) -> Self {
        Self::new(&Spec::built_in(), name)
    }

    /// The source file of the hooks.
    pub fn hooks(&self) -> String {
        format!("src/dusk{0}/time/time{0}.c", self.name)
    }

    pub fn hooks_header(&self) -> String {
        format!("src/dusk{0}/time/time{0}.h", self.name)
    }

    pub fn has_tick_source(&self) -> bool {
        self.folder
            .read(self.hooks_header())
            .contains("void timeTick")
    }

    /// A compiler with the engine's include path, on which any warning is an error.
    pub fn compiler(&self, name: &str) -> Command {
        let mut command = self.folder.command(name);
        command.args(tools::WARNINGS);
        command.args(["-Isrc/dusk", &format!("-Isrc/dusk{}", self.name)]);
        command
    }

    /// A compiler of C99, with the stand-in SDKs.
    pub fn c99(&self, compiler: &str) -> Command {
        let mut command = self.compiler(compiler);
        command.arg("-std=c99").arg("-I").arg(fixture("sdk"));
        command.arg("-I").arg(fixture("programs"));
        command
    }

    /// Clang for a target that has no C library here.
    pub fn cross(&self, target: &str) -> Command {
        let mut command = self.c99("clang");
        command.args([target, "-O2", "-ffreestanding", "-nostdlibinc", "-I"]);
        command.arg(fixture("freestanding"));
        command
    }

    /// Builds a `main.c` with the hooks and the runtime, and returns what it prints.
    #[track_caller]
    pub fn run_main(&self, compiler: &mut Command, main: &str) -> String {
        self.folder.write("main.c", main);
        compiler.arg("main.c").arg(self.hooks()).args(RUNTIME);
        self.build_and_run(compiler)
    }

    #[track_caller]
    pub fn build_and_run(&self, compiler: &mut Command) -> String {
        tools::run(compiler.args(["-o", "program"]));
        tools::run(&mut tools::built(self.folder.path("program")))
    }
}
