//! The Dusk files in builds that are set up wrongly, or whose target is unusual.

use super::project::{self, DYNAMIC, Project, RUNTIME, fixture};
use super::tools::{self, fail, run};

#[test]
fn a_game_may_have_a_member_called_time() {
    let project = Project::built_in("linux_native");
    let main = "struct { int TIME; } shown;\n#include \"time/time.h\"\n\
        int main(void) { timeUpdate(); return shown.TIME || TIME.delta <= 0; }\n";
    project.folder.write("main.c", main);
    for name in tools::c_compilers() {
        let mut compiler = project.c99(name);
        compiler.args([DYNAMIC, "main.c", &project.hooks()]);
        project.build_and_run(compiler.args(RUNTIME));
    }
}

#[test]
fn files_that_disagree_on_the_dynamic_setting_do_not_link() {
    let project = Project::built_in("linux_native");
    let main =
        "#include \"time/time.h\"\nint main(void) { timeUpdate(); return TIME.delta <= 0; }\n";
    project.folder.write("main.c", main);
    let modes = ["-UDUSK_TIME_DYNAMIC", DYNAMIC];
    for library in modes {
        run(project
            .c99("cc")
            .args(["-c", library, &project.hooks()])
            .args(RUNTIME));
        for game in modes {
            let mut compiler = project.c99("cc");
            compiler.args([
                game,
                "main.c",
                "time.o",
                "timeepoch.o",
                "timelinux_native.o",
            ]);
            if game == library {
                project.build_and_run(&mut compiler);
            } else {
                assert!(fail(&mut compiler).contains("TIME"));
            }
        }
    }
}

#[test]
fn a_double_of_32_bits_gives_dates_through_integers_and_no_others() {
    let main = r#"
        #include <stdio.h>
        #include "script.h"
        #include "time/time.h"
        #include "time/timeplatform.h"
        uint64_t slots[SLOTS] = {[REAL] = 1700000001000, [ZONE] = 3600};
        int main(void) {
            const dusktimeepoch_t by_hand = {1700000001.0, 0, 1700000001.0};
            dusktimeepochfields_t fields;
            int64_t local;
            int32_t zone;
            char text[32];

            if (!timeEpochReadSeconds(&local, &zone) || !timeEpochSplitSeconds(local, &fields)) return 1;
            if (timeEpochSplitSeconds(INT64_MAX, &fields)) return 2;
            timeEpochFormatSeconds(local, zone, "%F %T %z", text, sizeof text);
            printf("%s %d %d", text, fields.dayOfMonth, fields.seconds);
            printf(" %d %d", timeEpochIsValid(timeGetEpoch()), timeEpochIsValid(by_hand));
            printf(" %d", timeGetRealPlatform() == timeGetRealPlatform());
            return 0;
        }
    "#;
    let project = Project::new(&project::spec("scripted.toml"), "millis32");
    let math = "#pragma once\ntypedef float float_t, double_t;\n#define NAN __builtin_nanf(\"\")\n";
    project.folder.write("short/math.h", math);
    for (flags, doubles) in [
        (&[][..], "1 1 1"),
        (&["-Ishort", "-Wno-conversion"], "0 0 0"),
    ] {
        let mut compiler = project.c99("cc");
        compiler.args(flags).arg(fixture("programs/scripted_sdk.c"));
        let output = project.run_main(&mut compiler, main);
        assert_eq!(output, format!("2023-11-14 22:13:21 +0100 14 21 {doubles}"));
    }
    if tools::have_clang() {
        run(project
            .cross("--target=avr")
            .args([
                "-mmcu=atmega2560",
                "-fsyntax-only",
                "-Wno-avr-rtlib-linking-quirks",
            ])
            .args(RUNTIME));
    }
}
