//! Other compilers and targets than the host's.

use super::Verdict::*;
use super::*;

/// The sizes and offsets are those of each target's ABI.
#[test]
#[ignore = "slow: CI runs it"]
fn each_target_has_its_own_widths_and_offsets() {
    let header = "struct s { uint8_t a; uint64_t b; }; unsigned f(long, struct s *);";
    for (cc, int, long, offset) in [
        (
            "powerpc-linux-gnu-gcc -O2 -flto -Werror -Wall -gsplit-dwarf -gz",
            32,
            32,
            8,
        ),
        ("avr-gcc -Os", 16, 32, 1),
        ("clang --target=x86_64-linux-gnu -flto -g0", 32, 64, 8),
        ("clang --target=i686-linux-gnu", 32, 32, 4),
        ("clang --target=mipsel-none-elf", 32, 32, 8),
        ("clang --target=riscv32", 32, 32, 8),
        ("clang --target=msp430", 16, 32, 2),
        ("clang --target=x86_64-pc-windows-msvc", 32, 32, 8),
        ("clang --target=arm64-apple-macos", 32, 64, 8),
        ("clang --target=wasm32", 32, 32, 8),
    ] {
        let reader = |long: &str, field: &str, int: &str| {
            let fields =
                format!("{{ type = 'u8', weight = 0 }}, {{ type = '{field}', weight = 1 }}");
            format!(
                "call = 'f'\nargs = [{{ {long} = 0 }}, {{ fields = [{fields}] }}]\nreturns = '{int}'"
            )
        };
        let wrong = reader(&format!("i{long}"), "u8", &format!("u{int}"));
        let null = "call = 'f'\nreturns = 'u32'\nargs = [{ null = true }]";
        if have(cc) {
            #[rustfmt::skip]
            judge(cc, &[
                (header, &reader("c_long", "u64", "c_uint"), Agrees),
                (header, &wrong, Error(2, &format!("`b` (u64 at {offset})"))),
                ("uint32_t f(int *) __attribute__((nonnull));", null, Error(3, "never to be null")),
                ("extern volatile uint32_t f;", "variable = 'f'\ntype = 'u32'", Agrees),
            ]);
        }
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_compiler_that_has_no_warning_for_arrays_still_tells_their_lengths() {
    for cc in ["clang", "avr-gcc"].into_iter().filter(|it| have(it)) {
        judge(cc, calls::ARRAYS);
    }
}

#[test]
#[ignore = "slow: CI runs it"]
#[rustfmt::skip]
fn the_calling_convention_is_checked_where_there_are_several() {
    let (system, efi) = (format!("{RETURNS_U32}\nabi = 'system'"), format!("{RETURNS_U32}\nabi = 'efiapi'"));
    let stdcall = "__declspec(dllimport) uint32_t __stdcall f(void);";
    if !have("clang") {
        return;
    }
    judge("clang --target=i686-pc-windows-msvc", &[
        (stdcall, &system, Agrees),
        (stdcall, RETURNS_U32, Error(1, "abi = \"system\"")),
        ("uint32_t f(void);", &system, Error(1, "remove `abi`")),
        ("extern __thread uint32_t f;", "variable = 'f'\ntype = 'u32'", Error(1, "thread-local")),
    ]);
    judge("clang --target=i686-linux-gnu", &[
        ("uint32_t f(void);", &efi, Agrees),
        ("__attribute__((regparm(3))) uint32_t f(void);", RETURNS_U32, Unchecked("calling convention")),
    ]);
    judge("clang --target=x86_64-linux-gnu", &[
        ("__attribute__((ms_abi)) uint32_t f(void);", &efi, Agrees),
        ("__attribute__((ms_abi)) uint32_t f(void);", &system, Error(1, "abi = \"efiapi\"")),
    ]);
}
