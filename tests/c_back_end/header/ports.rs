//! The plain clock, the header's settings, and SDKs that are out of the ordinary.

use super::{CUSTOM, IMPLEMENTATION, Installed};
use crate::c_back_end::tools::{self, run};
use crate::common::read;

#[test]
fn a_port_runs_with_static_functions_in_c_and_c_plus_plus() {
    let (installed, version) = (Installed::built_in(), env!("CARGO_PKG_VERSION"));
    let main = read("tests/c_back_end/header/programs/ports.c");
    for compiler in ["cc", "c++"].into_iter().filter(|it| tools::have(it)) {
        let mut compiler = installed.compiler(compiler);
        compiler.args([IMPLEMENTATION, CUSTOM, "-DDUSK_TIME_STATIC"]);
        let output = installed.run_main(&mut compiler, &main);
        assert_eq!(output, format!("{version} {version} Sun\n"));
        let exported = run(installed.0.command("nm").args(["-g", "program"]));
        assert!(!exported.contains("dusk_"), "{exported}");
    }
}

#[test]
fn a_shared_library_exports_the_functions() {
    let installed = Installed::built_in();
    let flags = [
        "-DDUSK_TIME_SHARED",
        "-shared",
        "-fPIC",
        "-fvisibility=hidden",
    ];
    run(installed
        .compiler("cc")
        .args(flags)
        .args([IMPLEMENTATION, "use.c", "-o", "library"]));
    let exported = run(installed.0.command("nm").args(["-D", "library"]));
    assert!(exported.contains(" T dusk_clock_millis") && exported.contains(" dusk_date_english"));
}

#[test]
fn an_sdk_with_its_own_integers_may_come_first_or_last() {
    let spec = "[platform.own]\nc_integers = 'types.h'\ntick = { variable = 'frames', type = 'u32', hz = 60 }";
    let installed = Installed::from_spec(spec, &["own"]);
    let widths = [(8, "char"), (16, "short"), (32, "int")].map(|(bits, name)| {
        format!(
            "typedef unsigned {name} u{bits};\ntypedef signed {name} s{bits};\n\
                 #define uint{bits}_t u{bits}\n#define int{bits}_t s{bits}\n"
        )
    });
    let rest = "typedef u8 bool;\n#define false 0\n#define true 1\n#define NULL 0\n#define size_t unsigned long\n";
    installed.0.write(
        "types.h",
        format!("#pragma once\n{}{rest}", widths.concat()),
    );
    for order in [["types.h", "dusk_time.h"], ["dusk_time.h", "types.h"]] {
        installed.0.write(
            "use.c",
            order.map(|it| format!("#include <{it}>\n")).concat(),
        );
        run(installed
            .compiler("cc")
            .args([IMPLEMENTATION, "-w", "-nostdinc", "-c", "use.c"]));
    }
}

#[test]
fn on_an_avr_the_clock_takes_under_3_kb_and_unused_text_is_dropped() {
    if !tools::have("avr-gcc") {
        return;
    }
    let spec = "[platform.uno]\ntick = { variable = 'micros', type = 'u32', hz = 1_000_000 }";
    let installed = Installed::from_spec(spec, &["uno"]);
    let flash_and_ram = |body: &str| {
        let variables =
            "volatile uint32_t micros;\nvolatile uint64_t out;\nconst char *volatile text;";
        let main = format!(
            "#include \"dusk_time.h\"\n{variables}\nint main(void) {{ text = \"hi\"; {body} }}"
        );
        installed.0.write("main.c", main);
        let flags =
            "-std=c99 -mmcu=atmega328p -Os -ffunction-sections -fdata-sections -Wl,--gc-sections";
        run(installed
            .0
            .command("avr-gcc")
            .args(flags.split(' '))
            .args([IMPLEMENTATION, "main.c"]));
        let sizes = run(installed.0.command("avr-size").arg("a.out"));
        let sizes = Vec::from_iter(
            sizes
                .split_whitespace()
                .filter_map(|it| it.parse::<u32>().ok()),
        );
        (sizes[0] + sizes[1], sizes[1])
    };
    let (flash, ram) = flash_and_ram(
        "static dusk_clock it; dusk_clock_init(&it); out = dusk_clock_millis(&it); \
         dusk_clock_sleep_until(&it, dusk_clock_lap_nanos(&it));",
    );
    assert!(
        flash <= 3072 && ram < 100,
        "{flash} bytes of flash, {ram} of constants"
    );
}
