//! Which platform the header takes, and what the command refuses.

use std::process::Command;

use super::{BUILT_IN, CUSTOM, IMPLEMENTATION, Installed};
use crate::c_back_end::tools::{self, fail, run};
use crate::common::Folder;

const TWO_BOXES: &str = "[platform.one]\nc_cfg = 'all(BOX, not(any(TWO, THREE)))'\n\
                         [platform.two]\nc_cfg = 'any(TWO, __linux__)'\n[platform.three]\n";

/// A preprocessor that needs no SDK's headers.
fn preprocessor(installed: &Installed, name: &str, flags: &str) -> Command {
    let header = installed.0.read("dusk_time.h");
    let included = header
        .lines()
        .filter_map(|it| it.strip_prefix("#include <")?.strip_suffix('>'));
    for name in included {
        installed
            .0
            .write(format!("empty/{name}"), "#define CLOCK_REALTIME 0\n");
    }
    let mut command = installed.compiler(name);
    command.args([
        IMPLEMENTATION,
        "-nostdinc",
        "-Iempty",
        "-Wno-undef",
        "-DUINTPTR_MAX=0xFFFFFFFF",
        "-E",
        "-dM",
        "use.c",
    ]);
    command.args(flags.split(' '));
    command
}

fn chosen(installed: &Installed, compiler: &str, flags: &str) -> String {
    let macros = run(&mut preprocessor(installed, compiler, flags));
    let (_, name) = macros.split_once("DUSK_TIME_NAME \"").unwrap();
    name.split_once('"').unwrap().0.to_owned()
}

/// The flags are those that each SDK's build files or its GCC give, beside Clang's own macros.
#[test]
#[ignore = "slow: CI runs it"]
fn each_toolchain_gets_its_entry() {
    if !tools::have_clang() {
        return;
    }
    let installed = Installed::built_in();
    for (flags, entry) in [
        ("x86_64-linux-gnu", "linux_native"),
        ("x86_64-linux-gnu -DN64 -D_EE", "linux_native"),
        ("aarch64-linux-android", "android"),
        ("x86_64-freebsd", "freebsd"),
        ("arm64-apple-macos", "macos"),
        ("arm64-apple-ios", "ios"),
        ("x86_64-w64-mingw32", "windows"),
        ("x86_64-pc-windows-msvc", "windows"),
        ("i386-pc-win32 -DNXDK", "xbox"),
        ("wasm32", "web"),
        ("wasm32-wasi", "wasi"),
        ("wasm32-emscripten", "emscripten"),
        ("mipsel-elf -DPSP=1 -D__PSP__=1", "psp_native"),
        ("mipsel-elf -DPSN00BSDK=1", "ps1"),
        ("mipsel-linux-gnu -DPSN00BSDK=1", "ps1"),
        ("mips64el-elf -D_EE", "ps2"),
        ("mips64-elf -DN64", "n64"),
        ("powerpc-eabi -D__gamecube__ -DHW_DOL", "gamecube_native"),
        ("powerpc-eabi -D__wii__ -DHW_RVL", "wii_native"),
        ("powerpc-eabi -D__WIIU__ -D__WUT__", "wiiu"),
        ("arm-none-eabi -D__GBA__ -DARM7", "gba"),
        ("arm-none-eabi -D__NDS__ -DARM9", "nds"),
        ("arm-none-eabi -D__3DS__", "n3ds"),
        ("arm-none-eabi -D__vita__", "vita"),
        ("arm-none-eabi -DPICO_RP2040=1", "rp2040"),
        ("thumbv6m-none-eabi -DPICO_BUILD=1", "rp2040"),
        ("x86_64-linux-gnu -DPICO_BUILD=1", "linux_native"),
        ("thumbv8m.main-none-eabi -DPICO_RP2350=1", "rp2350"),
        ("riscv32 -DPICO_BUILD=1 -DPICO_RP2350=1", "rp2350"),
        ("arm-none-eabi -DARDUINO=10819", "arduino"),
        ("arm-none-eabi -DARDUINO=10819 -DPICO_RP2040=1", "rp2040"),
        ("riscv32 -DARDUINO=10819 -DESP_PLATFORM", "esp32"),
        ("powerpc64-elf -D__lv2ppu__", "ps3"),
        ("x86_64-openbsd", "posix"),
        ("x86_64-netbsd", "posix"),
        ("x86_64-pc-cygwin", "posix"),
        ("x86_64-haiku", "posix"),
        ("arm64-apple-tvos", "posix"),
        ("arm-none-eabi -DTARGET_PLAYDATE=1", "playdate"),
        ("aarch64-elf -D__SWITCH__", "switch"),
        ("riscv32 -DESP_PLATFORM", "esp32"),
        ("riscv32 -D_arch_dreamcast=1 -std=gnu99", "dreamcast_kos"),
        (
            "riscv32 -D_arch_dreamcast=1 -D_POSIX_C_SOURCE",
            "dreamcast_kos",
        ),
        ("riscv32 -D_arch_dreamcast=1 -std=c99", "dreamcast"),
        ("m68k-linux-gnu -DSGDK_GCC", "megadrive"),
        ("i386-elf -D__DJGPP__=2 -D__unix__", "dos"),
        ("x86_64-linux-gnu -DDUSK_PLATFORM_SDL3", "sdl3"),
    ] {
        assert_eq!(
            chosen(&installed, "clang", &format!("--target={flags}")),
            entry,
            "{flags}"
        );
    }
}

#[test]
fn with_no_match_one_error_lists_what_to_define() {
    let installed = Installed::built_in();
    let error = |flags: &[&str]| {
        fail(
            installed
                .compiler("cc")
                .args([IMPLEMENTATION, "-fsyntax-only", "use.c"])
                .args(flags),
        )
    };
    let unknown = error(&[
        "-U__linux__",
        "-U__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__",
        "-U__FreeBSD__",
        "-U__unix__",
        "-U__unix",
        "-U__APPLE__",
    ]);
    assert_eq!(unknown.matches("error:").count(), 1, "{unknown}");
    for name in ["DUSK_PLATFORM_LINUX ", "DUSK_PLATFORM_RP2040", &CUSTOM[2..]] {
        assert!(unknown.contains(name), "{unknown}");
    }
    assert!(error(&["-DDUSK_PLATFORM_GBA", CUSTOM]).contains("define only one"));
    assert!(error(&["-DDUSK_PLATFORM_EMBASSY"]).contains("`embassy` has no reader for C"));
}

#[test]
fn a_users_entries_come_first_and_one_name_needs_no_choice() {
    let all = Installed::from_spec(TWO_BOXES, &[]);
    assert_eq!(chosen(&all, "cc", "-D__linux__"), "two");
    assert_eq!(chosen(&all, "cc", "-DBOX"), "one");
    assert_eq!(chosen(&all, "cc", "-DBOX -DTWO"), "two");
    assert_eq!(chosen(&all, "cc", "-DBOX -DDUSK_PLATFORM_THREE"), "three");

    let some = Installed::from_spec(TWO_BOXES, &["one", "gba", "one"]);
    assert_eq!(chosen(&some, "cc", "-D__GBA__"), "gba");
    assert!(fail(&mut preprocessor(&some, "cc", "-DTWO")).contains("DUSK_PLATFORM_ONE"));

    let alone = Installed::from_spec(TWO_BOXES, &["three"]);
    assert_eq!(chosen(&alone, "cc", "-DBOX"), "three");
}

#[test]
fn the_output_is_the_same_with_the_built_in_file_as_the_spec() {
    let folder = Folder::new();
    folder.write("platforms.toml", crate::common::read("platforms.toml"));
    assert!(folder.dusk_time(&["header"]).succeeds() == *BUILT_IN);
}

#[test]
fn mistakes_are_refused() {
    let folder = Folder::new();
    let many = String::from_iter((0..2001).map(|it| format!("[platform.p{it}]\n")));
    folder
        .write("cased.toml", "[platform.Gba]")
        .write("many.toml", many);
    for (arguments, words) in [
        (&["gbaa"][..], "did you mean `gba`?"),
        (&["auto"], "means nothing for C"),
        (&["gba", "embassy"], "`embassy` has no reader for C"),
        (
            &["--spec", "cased.toml"],
            "both be chosen by `DUSK_PLATFORM_GBA`",
        ),
        (&["--spec", "many.toml"], "over the limit of 2000 entries"),
    ] {
        let outcome = folder.dusk_time(&[&["header"], arguments].concat());
        outcome.fails_with(1, words);
        assert!(outcome.stdout.is_empty());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_unknown_unix_runs_on_posix() {
    let installed = Installed::built_in();
    let main = crate::common::in_repository("examples/header/main.c");
    let mut compiler = installed.compiler("cc");
    run(compiler
        .args([IMPLEMENTATION, "-std=gnu99", "-U__linux__", "-o", "game"])
        .arg(main));
    let output = run(tools::built(installed.0.path("game")).env("TZ", "EST5"));
    assert!(output.ends_with(" -0500, on posix\n"), "{output}");
}

#[test]
#[ignore = "slow: CI runs it"]
fn under_emscripten_it_links_and_runs() {
    if !tools::have("emcc") || !tools::have("node") {
        return;
    }
    let installed = Installed::built_in();
    let main = crate::common::in_repository("examples/header/main.c");
    run(installed
        .0
        .command("emcc")
        .args([IMPLEMENTATION, "-I.", "-sSINGLE_FILE", "-o", "game.js"])
        .arg(main));
    let output = run(installed.0.command("node").arg("game.js").env("TZ", "UTC"));
    assert!(output.ends_with(" +0000, on emscripten\n"), "{output}");
}
