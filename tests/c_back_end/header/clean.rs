//! The header suits any C project. These tests read all of it, so they cover each new part.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::{BUILT_IN, CUSTOM, IMPLEMENTATION, Installed, host_compilers};
use crate::c_back_end::tools::{self, run};
use crate::common::{files, in_repository, read};

const STANDARD: &str = "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n";

#[test]
fn the_committed_header_is_fresh() {
    if std::env::var_os("GOLDEN").is_some_and(|it| it == "overwrite") {
        fs::write(in_repository("include/dusk_time.h"), &*BUILT_IN).unwrap();
    }
    assert!(
        read("include/dusk_time.h").replace("\r\n", "\n") == *BUILT_IN,
        "run `cargo run --bin dusk-time header > include/dusk_time.h`"
    );
}

#[test]
#[ignore = "slow: CI runs it"]
fn it_has_no_warning_in_c_or_c_plus_plus() {
    let installed = Installed::built_in();
    for compiler in host_compilers() {
        run(installed
            .compiler(compiler)
            .args(["-fsyntax-only", "use.c"]));
        // Only GCC finds more when it optimises.
        let depth = if compiler.contains("clang") {
            "-fsyntax-only"
        } else {
            "-O2"
        };
        for platform in [CUSTOM, "-DDUSK_PLATFORM_GBA"] {
            let mut compiler = installed.compiler(compiler);
            run(compiler.args([IMPLEMENTATION, platform, depth, "-c", "use.c"]));
        }
    }
}

#[test]
fn it_has_no_warning_where_an_int_has_16_bits() {
    if !tools::have_clang() {
        return;
    }
    let spec = "[platform.small]\n\
        tick = { variable = 'sys_time', type = 'u16', hz = { call = 'Mode', returns = 'u8', choose = { 0 = '60000/1001', 1 = 50 } } }\n\
        real = { call = 'Now', returns = 'u32', hz = 32_768, epoch = 2000-01-01, local = true }\n\
        zone = { call = 'Zone', returns = 'c_int', seconds_per_unit = 3600 }\n\
        sleep = { call = 'Delay', args = [{ duration = 'u16' }], hz = 1000 }\n";
    let installed = Installed::from_spec(spec, &["small"]);
    installed.0.write(
        "width.c",
        "typedef char is_16_bits[sizeof(int) == 2 ? 1 : -1];\n",
    );
    for compiler in ["clang", "clang++"] {
        let mut compiler = installed.cross(compiler, "--target=msp430");
        run(compiler.args([IMPLEMENTATION, "-S", "use.c", "width.c"]));
    }
}

#[test]
fn each_hand_written_file_compiles_by_itself() {
    let installed = Installed::built_in();
    let mut compiler = installed.compiler("cc");
    compiler.args([CUSTOM, "-fsyntax-only", "-Wno-unused-function"]);
    let folder = "codegen/c/header";
    for (index, path) in [files(folder, "h"), files(folder, "c")]
        .concat()
        .iter()
        .enumerate()
    {
        let name = format!("part{index}.c");
        installed.0.write(
            &name,
            format!("#include {path:?}\ntypedef int not_empty;\n"),
        );
        compiler.arg(name);
    }
    run(&mut compiler);
}

#[test]
fn its_declarations_include_only_three_standard_headers() {
    let installed = Installed::built_in();
    for name in ["stdbool.h", "stddef.h", "stdint.h"] {
        installed.0.write(format!("only/{name}"), "");
    }
    run(installed
        .compiler("cc")
        .args(["-nostdinc", "-Ionly", "-E", "use.c"]));
    let mut whole = installed.compiler("cc");
    run(whole.args([IMPLEMENTATION, CUSTOM, "-nostdinc", "-Ionly", "-E", "use.c"]));
}

/// The macros of a file, and the names that it declares outside functions.
fn names(installed: &Installed, file: &str, platform: &str) -> BTreeSet<String> {
    fn collect(node: &Value, names: &mut BTreeSet<String>) {
        for child in node["inner"].as_array().into_iter().flatten() {
            names.extend(child["name"].as_str().map(str::to_owned));
            if child["kind"] == "EnumDecl" {
                collect(child, names);
            }
        }
    }
    let clang = |flags: &[&str]| {
        run(installed
            .compiler("clang")
            .args([IMPLEMENTATION, platform, file])
            .args(flags))
    };
    let macros = clang(&["-E", "-dM"]);
    let macros = macros.lines().filter_map(|it| it.split([' ', '(']).nth(1));
    let mut names = BTreeSet::from_iter(macros.map(str::to_owned));
    let tree = clang(&["-fsyntax-only", "-Xclang", "-ast-dump=json"]);
    collect(&tree.parse().unwrap(), &mut names);
    names
}

#[test]
#[ignore = "slow: CI runs it"]
fn every_name_has_a_prefix() {
    if !tools::have_clang() {
        return;
    }
    let installed = Installed::built_in();
    installed.0.write("standard.c", STANDARD);
    // Between them these have most helpers, and no symbol of an SDK.
    for platform in ["PLAYDATE", "RP2040"] {
        let platform = format!("-DDUSK_PLATFORM_{platform}");
        let ours =
            &names(&installed, "use.c", &platform) - &names(&installed, "standard.c", &platform);
        assert!(ours.contains("dusk_date_read") && ours.contains("DUSK_OK"));
        let has_prefix = |name: &&String| name.starts_with("dusk_") || name.starts_with("DUSK_");
        // The C library defines macros of its own when it is asked for POSIX.
        let bare = Vec::from_iter(
            ours.iter()
                .filter(|it| !has_prefix(it) && !it.starts_with('_')),
        );
        assert!(bare.is_empty(), "{bare:?}");
    }
}

/// On a processor with no floating point, any use of that would be a call too.
#[test]
fn it_calls_no_heap_no_libm_and_no_floating_point_routine() {
    if !tools::have_clang() {
        return;
    }
    let installed = Installed::built_in();
    for optimisation in ["-O0", "-O2"] {
        let mut compiler = installed.cross("clang", "--target=thumbv4t-none-eabi");
        run(compiler.args([
            IMPLEMENTATION,
            "-DDUSK_PLATFORM_GBA",
            optimisation,
            "-c",
            "use.c",
        ]));
        let needed = run(installed.0.command("nm").args(["-u", "use.o"]));
        let needed = Vec::from_iter(needed.split_whitespace().filter(|it| *it != "U"));
        assert!(needed.contains(&"__aeabi_uldivmod"), "{needed:?}");
        let integer = "ldivmod uldivmod idiv uidiv idivmod uidivmod lmul llsl llsr lasr";
        let is_allowed = |name: &&&str| {
            let name = name.trim_start_matches("__aeabi_");
            integer.split(' ').any(|it| it == name)
                || ["memcpy", "memset", "memclr", "memmove", "unwind_cpp_pr"]
                    .iter()
                    .any(|it| name.starts_with(it))
        };
        let others = Vec::from_iter(needed.iter().filter(|it| !is_allowed(it)));
        assert!(others.is_empty(), "{others:?}");
    }
}

#[test]
fn a_users_globals_may_have_the_names_that_math_and_time_headers_take() {
    let globals = "int y1 = 1, clock = 2, time = 3;\nint main(void) { dusk_date now; \
                   return dusk_date_read(&now) == DUSK_OK ? y1 + clock - time : 1; }\n";
    // Elsewhere, the file with the implementation has <time.h>.
    let together = cfg!(all(target_os = "linux", target_pointer_width = "64"));
    let installed = Installed::built_in();
    for name in tools::c_compilers() {
        let compiler = || {
            let mut compiler = installed.compiler(name);
            // GCC knows `y1` without any header, unless it is strict.
            compiler.arg("-fno-builtin");
            compiler
        };
        let main = format!("#include \"dusk_time.h\"\n{globals}");
        run(compiler().args([IMPLEMENTATION, "-c", "use.c"]));
        installed.run_main(compiler().arg("use.o"), &main);
        if together {
            installed.run_main(compiler().arg(IMPLEMENTATION), &main);
        }
    }
}

#[test]
fn the_manuals_example_runs_as_c_and_as_c_plus_plus() {
    let (_, example) = BUILT_IN.split_once(" first:\n").unwrap();
    let lines = example
        .lines()
        .take_while(|it| *it == " *" || it.starts_with(" *     "));
    let example = String::from_iter(lines.map(|it| format!("{}\n", &it[2..])));
    let installed = Installed::built_in();
    for compiler in ["cc", "c++"].into_iter().filter(|it| tools::have(it)) {
        let output = installed.run_main(&mut installed.compiler(compiler), &example);
        assert!(
            output.contains("ok    the counter moves") && output.contains("ok    the date is"),
            "{output}"
        );
    }
}
