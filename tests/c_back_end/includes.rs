//! What an entry takes from an SDK's headers.

use dusk_time_codegen::Spec;

use crate::common::Folder;
use crate::header::{IMPLEMENTATION, Installed};
use crate::project::{DYNAMIC, Project};
use crate::tools::run;

/// Each header fails unless the one before it came first.
fn write_sdk(folder: &Folder) {
    let after = |name: &str| format!("#ifndef {name}\n#error {name} must come first\n#endif\n");
    folder.write("os.h", "#define OS\n");
    folder.write(
        "task.h",
        after("OS") + "#define TASK\nunsigned Ticks(void);\n",
    );
    folder.write(
        "rtc.h",
        after("TASK") + "long Seconds(void);\nlong Zone(void);\n",
    );
}

#[test]
fn lists_of_headers_keep_their_order_across_sources() {
    // Whichever source is printed first, it names a header that must wait for another's.
    let spec = r#"
        [platform.rtos]
        real = { call = "Seconds", returns = "c_long", hz = 1, epoch = 1970-01-01, header = "rtc.h" }
        zone = { call = "Zone", returns = "c_long", header = ["task.h", "rtc.h"] }
        tick.call = "Ticks"
        tick.returns = "c_uint"
        tick.header = "task.h"
        tick.hz = { call = "Ticks", returns = "c_uint", header = ["os.h", "task.h"] }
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
        shown.contains("C includes  os.h, task.h, rtc.h\n"),
        "{shown}"
    );
}
