//! An entry that its own header contradicts fails to build, unless the time comes out right.

use super::{IMPLEMENTATION, Installed};
use crate::c_back_end::tools;
use crate::common::Outcome;

const LITTLE: &str = "--target=i686-unknown-elf";
const BIG: &str = "--target=powerpc-unknown-eabi";

/// Whether it builds with Clang for each byte order, and with this machine's `cc`.
fn builds(tick: &str, declaration: &str) -> [bool; 3] {
    let spec = format!("[platform.box]\ntick = {{ {tick}, header = 'sdk.h', hz = 1000 }}");
    let installed = Installed::from_spec(&spec, &["box"]);
    installed
        .0
        .write("sdk.h", format!("#include <stdint.h>\n{declaration}\n"));
    let compilers = [
        installed.cross("clang", LITTLE),
        installed.cross("clang", BIG),
        installed.compiler("cc"),
    ];
    compilers.map(|mut compiler| {
        let outcome = Outcome::of(compiler.args([IMPLEMENTATION, "-w", "-fsyntax-only", "use.c"]));
        let is_explained = outcome.stderr.contains("extend_the_entry");
        assert!(
            outcome.code == Some(0) || is_explained,
            "{}",
            outcome.stderr
        );
        outcome.code == Some(0)
    })
}

#[test]
#[ignore = "slow: CI runs it"]
fn only_a_difference_that_gives_a_wrong_time_stops_the_build() {
    if !tools::have_clang() {
        return;
    }
    let (result, out) = (
        "call = 'f', returns = 'u32'",
        "call = 'f', args = [{ out = 'u64' }]",
    );
    let (variable, fewer_bits) = ("variable = 'v', type = 'u32'", format!("{out}, bits = 32"));
    let (always, never, if_little) = ([true; 3], [false; 3], [true, false, true]);
    for (tick, declaration, expected) in [
        (result, "uint16_t f(void);", never),
        (result, "uint16_t g(void);\n#define f() g()", never),
        (result, "long long f(void);", always),
        (
            "call = 'f', returns = 'u32', bits = 16",
            "uint16_t f(void);",
            always,
        ),
        (out, "void f(uint32_t *);", never),
        (out, "int f(long long *);", always),
        (out, "void f(void *);", always),
        (&fewer_bits, "void f(uint32_t *);", if_little),
        (
            "call = 'f', args = [{ out = 'u32' }]",
            "void f(uint64_t *);",
            never,
        ),
        (
            "call = 'f', args = [{ out = 'u64', c_type = 'uint32_t' }]",
            "void f(uint32_t *);",
            never,
        ),
        (variable, "extern volatile uint16_t v;", never),
        (variable, "extern uint64_t v;", if_little),
        (variable, "extern char v[];", always),
    ] {
        assert_eq!(builds(tick, declaration), expected, "{tick}: {declaration}");
    }
}
