//! Generated C inside an engine: its `time.c`, its types, its step and its include path.

use super::project::{self, DYNAMIC, Project, RUNTIME, fixture};
use super::tools::{self, fail, run};

#[test]
fn the_classic_macros_work_under_a_hand_written_time_c() {
    let project = Project::new(&project::spec("scripted.toml"), "millis32");
    let mut compiler = project.c99("cc");
    compiler.args([DYNAMIC, &project.hooks()]);
    for source in ["hand_written_engine.c", "scripted_sdk.c"] {
        compiler.arg(fixture("programs").join(source));
    }
    let lines = [
        "0.000 0.000",
        "0.010 0.000",
        "0.010 0.016",
        "0.010 0.016",
        // The clock is local, so the sum is what it shows.
        "1699992800.25 7200 1700000000.25",
        "failed",
    ];
    let output = project.build_and_run(&mut compiler);
    assert_eq!(output.lines().collect::<Vec<_>>(), lines);
}

/// It links with neither SDL nor libm.
#[test]
fn a_fixed_step_needs_nothing_of_the_tick_source() {
    let project = Project::built_in("linux");
    project.folder.write("sdk/SDL2/SDL.h", "#error included\n");
    let main = r#"
        #include <stdio.h>
        #include "time/time.h"
        #include "time/timeepoch.h"
        int main(void) {
            printf("%d %d", sizeof TIME == 2 * sizeof(float_t), TIME.delta == DUSK_TIME_STEP);
            for (long step = 0; step < 5400000; step++) timeUpdate();
            printf(" %d %.3f", TIME.delta == (float_t)0.016, (double)TIME.time);
            return timeEpochGetYear(timeGetEpoch()) > 2000 ? 0 : 1;
        }
"#;
    let mut compiler = project.compiler("cc");
    compiler.args(["-std=c99", "-Isdk"]);
    assert_eq!(project.run_main(&mut compiler, main), "1 1 1 86400.000");
}

#[test]
fn the_step_can_be_a_fraction_or_a_float() {
    let project = Project::built_in("linux");
    let main = r#"
        #include <stdio.h>
        #include "time/time.h"
        int main(void) {
            for (long step = 0; step < 216000; step++) timeUpdate();
            printf("%.8f %.8f %.3f", (double)DUSK_TIME_STEP, (double)TIME.delta, (double)TIME.time);
            return 0;
        }
"#;
    let fraction = [
        "-DDUSK_TIME_STEP_NUMERATOR=1",
        "-DDUSK_TIME_STEP_DENOMINATOR=60",
    ];
    for compiler in tools::c_compilers() {
        let stepped = |flags: &[&str]| project.run_main(project.c99(compiler).args(flags), main);
        assert_eq!(stepped(&fraction), "0.01666667 0.01666667 3600.000");
        let float = ["-DDUSK_TIME_STEP=(1.0f / 60.0f)"];
        assert_eq!(stepped(&float), "0.01666667 0.01666700 3600.072");
    }
}

#[test]
fn a_bad_step_does_not_compile() {
    let project = Project::built_in("linux");
    for (defines, explanation) in [
        ("STEP_NUMERATOR=1", "define both"),
        ("STEP_NUMERATOR=0 STEP_DENOMINATOR=60", "NUMERATOR must be"),
        ("STEP_NUMERATOR=1 STEP_DENOMINATOR=0", "DENOMINATOR must be"),
        ("STEP_NUMERATOR=1 STEP_DENOMINATOR=2 STEP=0.5f", "not both"),
        ("STEP=0.0f", "STEP_MUST_BE_FROM"),
        ("STEP=-0.016f", "STEP_MUST_BE_FROM"),
        ("STEP=1000.0f", "STEP_MUST_BE_FROM"),
    ] {
        let mut compiler = project.c99("cc");
        compiler.args(defines.split(' ').map(|it| format!("-DDUSK_TIME_{it}")));
        let errors = fail(compiler.args(["-Wno-error", "-fsyntax-only", RUNTIME[0]]));
        assert!(errors.contains(explanation), "{defines}: {errors}");
    }
}

#[test]
fn bool_t_and_char_t_give_way_to_the_engines() {
    let project = Project::built_in("linux_native");
    let types = "#pragma once\ntypedef int bool_t;\ntypedef unsigned char char_t;\n";
    project.folder.write("src/dusk/types.h", types);
    let main = r#"
        #include <stdio.h>
        #include "types.h"
        #include "time/time.h"
        int main(void) {
            const dusktimeepoch_t epoch = {0, 0, 0};
            const char_t format[] = "%F";
            char_t text[16];
            timeEpochFormat(epoch, format, text, sizeof text);
            printf("%d %s", sizeof TIME.dynamicUpdate == sizeof(int), (const char *)text);
            return 0;
        }
"#;
    let named = ["-DDUSK_TIME_TYPES_HEADER=\"types.h\""];
    let declared = ["-DDUSK_TIME_HAVE_TYPES", "-include", "types.h"];
    for flags in [&named[..], &declared] {
        let mut compiler = project.c99("cc");
        compiler.arg(DYNAMIC).args(flags);
        assert_eq!(project.run_main(&mut compiler, main), "1 1970-01-01");
    }
}

#[test]
fn our_time_h_never_hides_the_systems() {
    let project = Project::built_in("linux_native");
    let body =
        "int main(void) { struct tm *none = NULL; timeUpdate(); return none || !time(NULL); }";
    let orders = [
        ("system_first.c", "<time.h>", "\"time/time.h\""),
        ("ours_first.c", "\"time/time.h\"", "<time.h>"),
    ];
    for (file, first, second) in orders {
        let source = format!("#include {first}\n#include {second}\n{body}\n");
        project.folder.write(file, &source);
    }
    let paths = [
        ["-Isrc/dusk/time", "-Isrc/dusk"],
        ["-Isrc/dusk", "-Isrc/dusk/time"],
    ];
    for compiler in tools::c_compilers() {
        for path in paths {
            let mut command = project.folder.command(compiler);
            command.args(tools::WARNINGS);
            command.args(path).arg("-Isrc/dusklinux_native");
            command.args(["-std=c99", "-fsyntax-only", DYNAMIC, &project.hooks()]);
            run(command.args(RUNTIME).args(orders.map(|it| it.0)));
        }
    }
}
