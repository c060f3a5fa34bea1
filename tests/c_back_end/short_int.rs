//! Targets whose `int` has 16 bits.

use super::header::{IMPLEMENTATION, Installed};
use super::tools::{self, run};

/// What the optimiser makes of the counter's width, and of a sleep of 10 s.
fn folded(tick: &str, target: &str) -> String {
    let spec = format!(
        "[platform.board]\ntick = {{ call = 'Ticks', hz = 250_000, {tick} }}\n\
         sleep = {{ call = 'Delay', args = [{{ duration = 'c_uint' }}], hz = 250_000 }}"
    );
    let installed = Installed::from_spec(&spec, &["board"]);
    let program = "#include \"dusk_time.h\"\nvoid Width(long bits);\nvoid probe(void);\n\
        void probe(void) { Width((long)dusk_platform_bits()); dusk_platform_sleep(10000000000); }\n";
    installed.0.write("probe.c", program);
    let mut compiler = installed.cross("clang", target);
    let code = run(compiler.args([IMPLEMENTATION, "-O1", "-S", "-emit-llvm", "-o-", "probe.c"]));
    let body = code
        .split_once("@probe(")
        .unwrap()
        .1
        .split_once("\n}")
        .unwrap()
        .0;
    let argument = |function| {
        body.split_once(function)
            .unwrap()
            .1
            .split_once(')')
            .unwrap()
            .0
    };
    let arguments = ["@Width(", "@Delay("].map(|it| argument(it).rsplit(' ').next().unwrap());
    arguments.join(" ")
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_counter_and_a_duration_are_as_wide_as_the_targets_int() {
    if !tools::have_clang() {
        return;
    }
    let halves = "args = [{ out = 'c_uint', weight = 65536 }, { out = 'c_uint', weight = 1 }]";
    // LLVM prints 65,534 as an `i16` of -2.
    for (tick, target, expected) in [
        ("returns = 'c_uint'", "--target=msp430", "16 -2"),
        (
            "returns = 'c_uint'",
            "--target=armv4t-none-eabi",
            "32 2500000",
        ),
        ("returns = 'c_int', bits = 24", "--target=msp430", "16 -2"),
        (halves, "--target=msp430", "32 -2"),
    ] {
        assert_eq!(folded(tick, target), expected, "{tick} {target}");
    }
}
