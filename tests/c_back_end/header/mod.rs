//! The single header. `harness` runs a part against the Rust, and `clean` covers every part.

mod harness;
mod machine;

mod builds;
mod choosing;
mod clean;
mod contradictions;
mod dates;
mod documentation;
mod events;
mod game_loop;
mod hooks;
mod ports;
mod same_game;
mod saves;
mod self_check;

use std::process::Command;
use std::sync::LazyLock;

use crate::c_back_end::tools;
use crate::common::Folder;

pub const IMPLEMENTATION: &str = "-DDUSK_TIME_IMPLEMENTATION";
pub const CUSTOM: &str = "-DDUSK_TIME_CUSTOM_PLATFORM";

/// What `dusk-time header` prints for all of the built-in platforms.
pub static BUILT_IN: LazyLock<String> =
    LazyLock::new(|| Folder::new().dusk_time(&["header"]).succeeds());

/// A temporary folder that has a `dusk_time.h`, and a `use.c` that only includes it.
pub struct Installed(pub Folder);

impl Installed {
    pub fn built_in() -> Self {
        Self::with(&BUILT_IN)
    }

    pub fn from_spec(toml: &str, names: &[&str]) -> Self {
        let arguments = [&["header"], names].concat();
        Self::with(
            &Folder::new()
                .write("platforms.toml", toml)
                .dusk_time(&arguments)
                .succeeds(),
        )
    }

    fn with(header: &str) -> Self {
        let folder = Folder::new();
        folder
            .write("dusk_time.h", header)
            .write("use.c", "#include \"dusk_time.h\"\n");
        Self(folder)
    }

    /// A compiler on which any warning is an error. One whose name has `++` takes its input as C++.
    pub fn compiler(&self, name: &str) -> Command {
        let mut command = self.0.command(name);
        let language = match name.contains("++") {
            true => &["-xc++", "-std=c++11"][..],
            false => &["-std=c99"],
        };
        command.args(language).args(tools::WARNINGS).arg("-I.");
        command
    }

    /// Clang for a target that has no C library here.
    pub fn cross(&self, name: &str, target: &str) -> Command {
        let mut command = self.compiler(name);
        command.args([target, "-ffreestanding", "-nostdlibinc"]);
        command
    }

    /// Builds a `main.c`, and returns what it prints.
    #[track_caller]
    pub fn run_main(&self, compiler: &mut Command, main: &str) -> String {
        self.0.write("main.c", main);
        tools::run(compiler.args(["main.c", "-o", "program"]));
        tools::run(&mut tools::built(self.0.path("program")))
    }
}

/// GCC and Clang, for C and for C++.
pub fn host_compilers() -> Vec<&'static str> {
    let for_cpp = ["c++", "clang++"].into_iter().filter(|it| tools::have(it));
    tools::c_compilers()
        .iter()
        .copied()
        .chain(for_cpp)
        .collect()
}
