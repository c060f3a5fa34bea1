"""The Rust targets, and how each gets its standard library."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import install, process
from .outcome import Failed, Skipped
from .paths import GUESTS, TOOLS

RUSTUP_SECONDS = 120


@dataclass(frozen=True)
class Target:
    name: str
    library: str = "core"
    """The standard crates to build."""
    prebuilt: bool = False
    """Whether the toolchain's own library will do, if it has one."""
    description: Path | None = None
    """The target file of a machine that rustc doesn't know."""
    program_suffix: str = ""


LINUX = Target("x86_64-unknown-linux-gnu", "std", prebuilt=True)
KNULLI = Target("aarch64-unknown-linux-gnu", "std", prebuilt=True)
LINUX_32_BIT = Target("armv7-unknown-linux-gnueabihf", "std", prebuilt=True)
I686 = Target("i686-unknown-linux-gnu")
MUSL = Target("x86_64-unknown-linux-musl")
WINDOWS = Target("x86_64-pc-windows-msvc", program_suffix=".exe")
MACOS = Target("aarch64-apple-darwin")
WEB = Target("wasm32-unknown-unknown", prebuilt=True, program_suffix=".wasm")
WEB_WITH_STD = Target(WEB.name, "std,panic_abort", prebuilt=True)
DOLPHIN = Target("powerpc-dolphin", description=GUESTS / "dolphin/powerpc-dolphin.json")
# As with ogc-rs, it is `unix`, but the libc crate refuses it.
WII_NEWLIB = Target(
    "powerpc-wii-newlib", description=GUESTS / "cross/powerpc-wii-newlib.json"
)
PSP = Target("mipsel-sony-psp", "core,compiler_builtins,alloc,panic_unwind,panic_abort")
GBA = Target("thumbv4t-none-eabi")
GBA_WITH_ALLOC = Target(GBA.name, "core,alloc")
NDS = Target("armv5te-none-eabi")
VITA = Target("armv7-sony-vita-newlibeabihf")
N3DS = Target("armv6k-nintendo-3ds")
SWITCH = Target("aarch64-nintendo-switch-freestanding")
N64 = Target("mips-n64", description=GUESTS / "cross/mips-n64.json")
PS1 = Target("mipsel-sony-psx")
CORTEX_M = Target("thumbv7m-none-eabi", prebuilt=True)
RP2040 = Target("thumbv6m-none-eabi", prebuilt=True)
RISCV = {
    bits: Target(f"riscv{bits}imac-unknown-none-elf", prebuilt=True)
    for bits in [32, 64]
}
ESP32 = Target("riscv32imc-esp-espidf")
WASI = Target("wasm32-wasip1", program_suffix=".wasm")
EMSCRIPTEN = Target("wasm32-unknown-emscripten")
ANDROID = Target("aarch64-linux-android")
IOS = Target("aarch64-apple-ios")
FREEBSD = Target("x86_64-unknown-freebsd")
# Stands for the targets that have `std` and no entry of their own.
NETBSD = Target("x86_64-unknown-netbsd", "std")


@cache
def prepare(target: Target) -> tuple[list[str], process.Environment]:
    """Installs what a target needs. Returns cargo's arguments and environment."""
    arguments = ["--target", str(target.description or target.name)]
    if target.prebuilt and (_rustlib() / target.name / "lib").is_dir():
        return arguments, {}
    arguments.append(f"-Zbuild-std={target.library}")
    if not target.library.startswith("std"):
        arguments.append("-Zbuild-std-features=compiler-builtins-mem")
    if target.description:
        arguments.append("-Zjson-target-spec")
    return arguments, _library_source()


@cache
def _library_source() -> process.Environment:
    if (_rustlib() / "src/rust/library").is_dir():
        return {}
    version = re.split(r"[ -]", process.run(["rustc", "--version"], cwd=GUESTS))[1]
    prefix = TOOLS / f"rust-src-{version}"
    library = prefix / "lib/rustlib/src/rust/library"
    if not library.is_dir():
        try:
            # First, because it leaves the toolchain as it is.
            create = ["micromamba", "create", "--yes", "--no-deps", "-c", "conda-forge"]
            process.run([*create, "--prefix", prefix, f"rust-src={version}"])
        except (Failed, Skipped):
            with install.installing("rust-src, with micromamba or rustup"):
                add = ["rustup", "component", "add", "rust-src"]
                process.run(add, seconds=RUSTUP_SECONDS, cwd=GUESTS)
            return {}
    return {"__CARGO_TESTS_ONLY_SRC_ROOT": str(library)}


@cache
def _rustlib() -> Path:
    sysroot = process.run(["rustc", "--print", "sysroot"], cwd=GUESTS)
    return Path(sysroot.strip()) / "lib" / "rustlib"
