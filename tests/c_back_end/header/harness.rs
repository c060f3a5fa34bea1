//! Runs a program of `programs/` on a script, and compares what it prints with the Rust's results.
//!
//! A test drives the Rust on the script's [`Machine`]. It notes each call for the C, and the lines
//! that the C must print for it. `programs/harness.h` is the other end.

use std::fmt::{Display, Write};
use std::fs::{self, File};
use std::process::Command;
use std::sync::LazyLock;

use super::machine::{Machine, Setting};
use super::{CUSTOM, IMPLEMENTATION, Installed};
use crate::c_back_end::project::fixture;
use crate::c_back_end::tools;

const BIG_ENDIAN_COMPILER: &str = "powerpc-linux-gnu-gcc";
const BIG_ENDIAN_EMULATOR: &str = "qemu-ppc";

static SANITIZED: LazyLock<Implementation> =
    LazyLock::new(|| Implementation::new("cc", tools::sanitizers()));
static BIG_ENDIAN: LazyLock<Implementation> =
    LazyLock::new(|| Implementation::new(BIG_ENDIAN_COMPILER, &["-O2", "-static"]));

/// The header's code takes seconds to compile, so the tests share it.
struct Implementation {
    compiler: &'static str,
    flags: &'static [&'static str],
    object: Vec<u8>,
}

impl Implementation {
    fn new(compiler: &'static str, flags: &'static [&'static str]) -> Self {
        let installed = Installed::built_in();
        let arguments = [
            IMPLEMENTATION,
            CUSTOM,
            "-DDUSK_TIME_HAS_DISPLAY",
            "-c",
            "use.c",
        ];
        tools::run(installed.compiler(compiler).args(flags).args(arguments));
        Self {
            compiler,
            flags,
            object: fs::read(installed.0.path("use.o")).unwrap(),
        }
    }
}

pub struct Script<'a> {
    pub machine: &'a Machine,
    input: String,
    /// Each line, and the call that is to print it.
    expected: Vec<(String, String)>,
    latest_call: String,
}

impl<'a> Script<'a> {
    pub fn new(machine: &'a Machine) -> Self {
        Self {
            machine,
            input: String::new(),
            expected: Vec::new(),
            latest_call: String::new(),
        }
    }

    /// Changes the machine in both languages. A negative value is given as its 64 bits.
    pub fn set(&mut self, setting: Setting, value: u64) -> &mut Self {
        self.machine.set(setting, value);
        self.call("set", &[setting as u64, value])
    }

    /// Has the program's `obey` called with this command. It reads the numbers with `number()`.
    pub fn call(&mut self, command: &str, numbers: &[u64]) -> &mut Self {
        let numbers = numbers.iter().map(|it| format!(" {it}"));
        self.latest_call = command.to_owned() + &String::from_iter(numbers);
        writeln!(self.input, "{}", self.latest_call).unwrap();
        self
    }

    /// Adds bytes to the latest call, which reads them with `bytes()`.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        let numbers = bytes.iter().map(|it| format!(" {it}"));
        writeln!(self.input, "{}{}", bytes.len(), String::from_iter(numbers)).unwrap();
        write!(self.latest_call, " {:?}", String::from_utf8_lossy(bytes)).unwrap();
        self
    }

    /// The latest call must print these lines next.
    pub fn expect(&mut self, lines: impl Display) -> &mut Self {
        for line in lines.to_string().split('\n') {
            self.expected
                .push((line.to_owned(), self.latest_call.clone()));
        }
        self
    }

    /// Builds and runs the program under ASan and UBSan, and for a 32-bit big-endian processor.
    pub fn compare_with(&self, program: &str) {
        assert!(!self.expected.is_empty());
        let installed = Installed::built_in();
        installed.0.write("script", &self.input);
        let build = |implementation: &Implementation| {
            installed.0.write("use.o", &implementation.object);
            let mut compiler = installed.compiler(implementation.compiler);
            compiler.args(implementation.flags);
            compiler.args([CUSTOM, "use.o", "-o", "program"]);
            tools::run(compiler.arg(fixture("header/programs").join(program)));
        };
        let run = |build: &str, command: &mut Command| {
            command.stdin(File::open(installed.0.path("script")).unwrap());
            self.judge(build, &tools::run(command));
        };

        build(&SANITIZED);
        run("the host", &mut tools::built(installed.0.path("program")));
        if tools::have(BIG_ENDIAN_COMPILER) && tools::have(BIG_ENDIAN_EMULATOR) {
            build(&BIG_ENDIAN);
            run(
                "PowerPC",
                installed.0.command(BIG_ENDIAN_EMULATOR).arg("program"),
            );
        }
    }

    fn judge(&self, build: &str, output: &str) {
        let mut printed = output.lines();
        for (index, (line, call)) in self.expected.iter().enumerate() {
            assert_eq!(
                printed.next(),
                Some(&**line),
                "line {index} on {build}, from `{call}`"
            );
        }
        assert_eq!(printed.next(), None, "on {build}");
    }
}
