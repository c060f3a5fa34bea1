//! Readers that a scripted SDK can't reach: registers, assembly, POSIX clocks and imports.

use std::time::SystemTime;

use dusk_time_codegen::Spec;

use super::project::{DYNAMIC, Project, fixture};
use super::tools::{self, fail, run};
use crate::common::skip_everywhere;

/// Prints the date, once the counter has moved.
const COUNT_AND_READ: &str = r#"
    #include <stdio.h>
    #include "time/time.h"
    int main(void) {
        for (long tries = 0; TIME.dynamicTime == 0; tries++) {
            if (tries == 100000000) return 1;
            timeUpdate();
        }
        printf("%.0f", (double)timeGetEpoch().time);
        return 0;
    }
"#;

#[test]
fn registers_are_started_and_read_until_they_hold_still() {
    let project = Project::built_in("gba");
    let mut compiler = project.c99("cc");
    compiler.args([DYNAMIC, "-include", "registers.h", &project.hooks()]);
    compiler.arg(fixture("programs/registers.c"));
    assert_eq!(project.build_and_run(&mut compiler), "counted\n");
}

#[test]
fn assembly_runs() {
    if !cfg!(target_arch = "x86_64") {
        return skip_everywhere("running assembly, on a host that is not x86-64");
    }
    let project = Project::new(&super::project::spec("assembly.toml"), "x86_64");
    for compiler in tools::c_compilers() {
        let mut compiler = project.c99(compiler);
        let date = project.run_main(compiler.args(["-O2", DYNAMIC]), COUNT_AND_READ);
        assert_eq!(date, "1700000000");
    }
}

#[test]
fn posix_clocks_run() {
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let project = Project::built_in("linux_native");
    let before = now();
    let date = project.run_main(project.c99("cc").arg(DYNAMIC), COUNT_AND_READ);
    assert!((before..=now() + 1).contains(&date.parse().unwrap()));
}

#[test]
fn a_posix_zone_follows_a_change_of_tz() {
    let main = r#"
        #define _DEFAULT_SOURCE
        #include <stdio.h>
        #include <stdlib.h>
        #include "time/time.h"
        int main(void) {
            const char *const rules[] = {"UTC0", "JST-9", "NST3:30"};
            for (int index = 0; index < 3; index++) {
                setenv("TZ", rules[index], 1);
                printf("%.0f ", (double)timeGetEpoch().timeZone);
            }
            return 0;
        }
    "#;
    let project = Project::built_in("linux");
    let zones = project.run_main(&mut project.c99("cc"), main);
    assert_eq!(zones, "0 32400 -12600 ");
}

#[test]
fn imports_have_their_module_and_calling_convention() {
    if !tools::have_clang() {
        return;
    }
    let assembly = |project: Project, target| {
        run((project.cross(target)).args([DYNAMIC, "-S", "-o-", &project.hooks()]))
    };
    let web = assembly(Project::built_in("web"), "--target=wasm32");
    for function in ["performance_now", "date_now", "timezone_offset"] {
        assert!(web.contains(&format!(".import_module\tdusk_{function}, ")));
    }
    let modules = web.lines().filter(|it| it.contains(".import_module"));
    assert_eq!(modules.filter(|it| it.contains("dusk_time")).count(), 3);

    let spec = "[platform.windows]\nextends = 'windows'\ntick.header = false\n\
                tick.hz = 1000\nreal = false\nzone = false\n";
    let project = Project::new(&Spec::text("windows.toml", spec), "windows");
    let windows = assembly(project, "--target=i686-pc-windows-gnu");
    assert!(windows.contains("_QueryPerformanceCounter@4"), "{windows}");
}

#[test]
fn a_register_beyond_the_targets_addresses_is_refused() {
    if !tools::have_clang() {
        return;
    }
    let spec = "[platform.mybox]\n\
                tick = { registers = [{ address = 0x1_0000_0000, type = 'u32' }], hz = 1000 }\n";
    let project = Project::new(&Spec::text("mybox.toml", spec), "mybox");
    let arguments = [DYNAMIC, "-c", &project.hooks()];
    run(project.cross("--target=aarch64-none-elf").args(arguments));
    let errors = fail(project.cross("--target=armv6-none-eabi").args(arguments));
    assert!(errors.contains("has a register beyond"), "{errors}");
}
