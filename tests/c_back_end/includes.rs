//! What an entry takes from an SDK's headers.

use dusk_time_codegen::Spec;

use super::header::{IMPLEMENTATION, Installed};
use super::project::{DYNAMIC, Project, fixture};
use super::tools::{fail, run};
use crate::common::Folder;

/// Each header fails unless the one before it came first.
fn write_sdk(folder: &Folder) {
    let after = |name: &str| format!("#ifndef {name}\n#error {name} must come first\n#endif\n");
    folder.write("os.h", "#define OS\n");
    folder.write(
        "kernel.h",
        after("OS") + "#define KERNEL\nunsigned Ticks(void);\n",
    );
    folder.write(
        "rtc.h",
        after("KERNEL") + "long Seconds(void);\nlong Zone(void);\n",
    );
}

#[test]
fn lists_of_headers_keep_their_order_across_sources() {
    // Whichever source is printed first, it names a header that must wait for another's.
    let spec = r#"
        [platform.rtos]
        real = { call = "Seconds", returns = "c_long", hz = 1, epoch = 1970-01-01, header = "rtc.h" }
        zone = { call = "Zone", returns = "c_long", header = ["kernel.h", "rtc.h"] }
        tick.call = "Ticks"
        tick.returns = "c_uint"
        tick.header = "kernel.h"
        tick.hz = { call = "Ticks", returns = "c_uint", header = ["os.h", "kernel.h"] }
    "#;
    let project = Project::new(&Spec::text("spec.toml", spec), "rtos");
    write_sdk(&project.folder);
    for mode in ["-UDUSK_TIME_DYNAMIC", DYNAMIC] {
        run(project
            .c99("cc")
            .args(["-I.", "-fsyntax-only", mode, &project.hooks()]));
    }
    let installed = Installed::from_spec(spec, &["rtos"]);
    write_sdk(&installed.0);
    run(installed
        .compiler("cc")
        .args([IMPLEMENTATION, "-fsyntax-only", "use.c"]));

    let shown = installed
        .0
        .write("platforms.toml", spec)
        .dusk_time(&["show", "rtos"])
        .succeeds();
    assert!(
        shown.contains("C includes  os.h, kernel.h, rtc.h\n"),
        "{shown}"
    );
}

#[test]
fn macros_and_enum_constants_are_read() {
    let spec = r#"
        [platform.board]
        tick = { macro = "COUNT", type = "u16", header = "board.h", hz = { macro = "CPU_HZ", divide_by = 64 } }
        real = { macro = "SECONDS", type = "u32", header = "board.h", hz = 1, epoch = 1970-01-01 }
        zone = { macro = "MINUTES_EAST", header = "board.h", seconds_per_unit = 60 }
    "#;
    let sdk = "static volatile unsigned short board_count;\n#define COUNT board_count\n\
               #define SECONDS 1000 + 234\nenum { MINUTES_EAST = -90 };\n";
    let main = r#"
        #include <stdio.h>
        #include "dusk_time.h"
        int main(void) {
            dusk_rate rate = {0, 0};
            dusk_date date;
            uint64_t count = 0;

            board_count = 54321;
            if (!dusk_platform_rate(&rate) || !dusk_platform_read(&count)) return 1;
            if (dusk_platform_date(&date) != DUSK_OK) return 2;
            printf("%d %d/%d ", (int)count, (int)rate.numerator, (int)rate.denominator);
            printf("%d %d", (int)date.seconds, (int)date.zone);
            return 0;
        }
    "#;
    let installed = Installed::from_spec(spec, &["board"]);
    installed.0.write("board.h", sdk);
    let mut compiler = installed.compiler("cc");
    let printed = installed.run_main(compiler.args([IMPLEMENTATION, "-DCPU_HZ=16000000UL"]), main);
    assert_eq!(printed, "54321 16000000/64 1234 -5400");

    let mut compiler = installed.compiler("cc");
    let errors = fail(compiler.args([IMPLEMENTATION, "-DCPU_HZ=59.94", "-fsyntax-only", "use.c"]));
    assert!(errors.contains("it must be an integer"), "{errors}");

    let shown = installed
        .0
        .write("platforms.toml", spec)
        .dusk_time(&["show", "board"])
        .succeeds();
    for fact in [
        "the C macro COUNT, as u16",
        "has no reader in place of COUNT",
    ] {
        assert!(shown.contains(fact), "{shown}");
    }
}

/// As a strict build has it on three systems at once: no clock beyond POSIX's has a name, and a
/// prototype comes before its struct.
const STRICT_TIME_HEADER: &str = "#pragma once
    typedef int clockid_t;
    typedef long time_t;
    int clock_gettime(clockid_t, struct timespec *);
    struct timespec { time_t tv_sec; long tv_nsec; };
    #define CLOCK_REALTIME 0
    #define CLOCK_MONOTONIC 4
";

fn write_strict_library(folder: &Folder) {
    // GCC's own <stddef.h> asks FreeBSD for the second.
    folder
        .write("time.h", STRICT_TIME_HEADER)
        .write("sys/_types.h", "");
}

#[test]
fn clocks_are_read_where_a_strict_time_header_hides_them() {
    let main = r#"
        #include "dusk_time.h"
        int clock_gettime(clockid_t clock, struct timespec *now) {
            now->tv_sec = 0;
            now->tv_nsec = clock;
            return 0;
        }
        int main(void) {
            uint64_t count = 0;
            return !dusk_platform_read(&count) || count != EXPECTED;
        }
    "#;
    for (parent, flags) in [
        ("macos", ["-D__APPLE__", "-DEXPECTED=8"]),
        ("freebsd", ["-D__FreeBSD__", "-DEXPECTED=5"]),
        ("dreamcast_kos", ["-D_arch_dreamcast", "-DEXPECTED=4"]),
    ] {
        let spec =
            format!("platform.box = {{ extends = '{parent}', zone = false, sleep = false }}");
        let installed = Installed::from_spec(&spec, &["box"]);
        write_strict_library(&installed.0);
        let mut compiler = installed.compiler("cc");
        compiler
            .args(flags)
            .args([IMPLEMENTATION, "-ffreestanding", "-U__linux__"]);
        installed.run_main(&mut compiler, main);

        let project = Project::new(&Spec::text("spec.toml", &spec), "box");
        write_strict_library(&project.folder);
        let mut compiler = project.c99("cc");
        compiler
            .args(flags)
            .args([DYNAMIC, "-I.", "-ffreestanding", "-I"]);
        run(compiler
            .arg(fixture("freestanding"))
            .args(["-fsyntax-only", &project.hooks()]));
    }
}

/// No compiler here is given the spec's folder, so only the right path finds the file.
#[test]
fn a_time_header_beside_the_spec_is_not_the_c_librarys() {
    for header in ["time.h", "./time.h"] {
        let spec = format!(
            "[platform.own]\nzone.posix = 'localtime_r'\n\
             real = {{ call = 'OwnSeconds', returns = 'i64', hz = 1, epoch = 1970-01-01, header = '{header}' }}"
        );
        let folder = Folder::new();
        folder.write("my sdk/platforms.toml", spec);
        folder.write(
            "my sdk/time.h",
            "static inline long long OwnSeconds(void) { return 7; }\n",
        );
        let generate = |arguments: &[&str]| {
            let spec = ["own", "--spec", "my sdk/platforms.toml"];
            folder.dusk_time(&[arguments, &spec].concat()).succeeds()
        };
        generate(&["c", "--out", "build/../src"]);
        folder.write("dusk_time.h", generate(&["header"]));
        let spec = Spec::file(folder.path("my sdk/platforms.toml"));
        let from_library = Project::new(&spec, "own");

        let mut compiler = from_library.c99("cc");
        compiler.args([
            "-fsyntax-only",
            IMPLEMENTATION,
            "-D_DEFAULT_SOURCE",
            "-xc",
            &from_library.hooks(),
        ]);
        run(compiler.args(["dusk_time.h", "src/duskown/time/timeown.c"].map(|it| folder.path(it))));
        let hooks = folder.read("src/duskown/time/timeown.c");
        assert!(
            hooks.contains("#include \"../../../my sdk/time.h\"\n"),
            "{hooks}"
        );
    }
}

/// The Atari's `Gettime()` is such a macro, and packs the date as DOS does.
#[test]
fn a_macro_that_is_called_like_a_function_is_a_call() {
    let spec = r#"
        [platform.atari.real]
        call = "Gettime"
        header = "osbind.h"
        returns = "u32"
        return_fields = [
          { is = "year", shift = 25, add = 1980 },
          { is = "month", shift = 21, mask = 0xF },
          { is = "day", shift = 16, mask = 0x1F },
          { is = "hour", shift = 11, mask = 0x1F },
          { is = "minute", shift = 5, mask = 0x3F },
          { is = "second", mask = 0x1F, multiply_by = 2 },
        ]
    "#;
    let project = Project::new(&Spec::text("spec.toml", spec), "atari");
    // 2023-11-14 22:13:20
    project
        .folder
        .write("osbind.h", "#define Gettime() ((unsigned)0x576EB1AA)\n");
    let main =
        "#include \"time/time.h\"\nint main(void) { return timeGetEpoch().time != 1700000000; }\n";
    project.run_main(project.c99("cc").arg("-I."), main);
}
