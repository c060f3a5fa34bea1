"""Builds programs that need no SDK, on the start-up code in guests/c/machines."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import install, process
from .c_sources import FREESTANDING, SOURCES, STRICT
from .emulators import mednafen, mupen64plus
from .paths import ROOT, scratch

MACHINES = SOURCES / "machines"
SDK_HEADERS = f"-I{ROOT / 'tests/c_back_end/sdk'}"
BARE = [
    "-ffreestanding",
    "-ffunction-sections",
    "-fdata-sections",
    "-fno-stack-protector",
]


@dataclass(frozen=True)
class Machine:
    start_up: str
    """The name of its file in guests/c/machines."""
    compiler: str
    package: str
    flags: list[str]
    layout: list[str]
    """The linker's arguments."""


def _flat(origin: int, stack_top: int) -> list[str]:
    symbols = [f"--defsym=__origin={origin:#x}", f"--defsym=__stack_top={stack_top:#x}"]
    return [*symbols, f"--script={MACHINES / 'flat.ld'}"]


def _gcc(start_up: str, cpu: str, flags: list[str], layout: list[str]) -> Machine:
    name, fixed = f"{cpu}-linux-gnu", ["-fno-pic", "-static"]
    package = "gcc" if cpu == "x86_64" else f"gcc-{name}"
    return Machine(start_up, f"{name}-gcc", package, [*fixed, *flags], layout)


def _clang(start_up: str, flags: list[str], layout: list[str]) -> Machine:
    return Machine(start_up, "clang", "clang", flags, layout)


def _n64(*convention: str) -> Machine:
    flags = ["-EB", "-march=vr4300", "-mno-abicalls", "-G0", *convention]
    return _gcc("n64", "mipsel", flags, _flat(mupen64plus.LOAD_ADDRESS, 0x8020_0000))


def _riscv(bits: int) -> Machine:
    target = [f"--target=riscv{bits}-unknown-elf", f"-march=rv{bits}imac"]
    flags = [*target, "-mcmodel=medany", "-mno-relax"]
    return _clang("riscv", flags, _flat(0x8000_0000, 0x8010_0000))


PS1 = _gcc(
    "ps1",
    "mipsel",
    ["-march=r3000", "-msoft-float", "-mfp32", "-mno-abicalls", "-G0"],
    _flat(mednafen.LOAD_ADDRESS, 0x8020_0000),
)
MEGA_DRIVE = _gcc(
    "megadrive",
    "m68k",
    ["-m68000", "-mstrict-align"],
    [f"--script={MACHINES / 'megadrive.ld'}"],
)
DOS = _gcc("dos", "x86_64", ["-m16", "-march=i386"], _flat(0x100, 0))
N64_AS_LIBDRAGON = _n64("-mabi=o64")
N64_AS_RUST = _n64("-mabi=32", "-mfpxx")
SWITCH = _clang(
    "switch",
    ["--target=aarch64-none-elf", "-fPIE"],
    ["--pie", "--no-dynamic-linker", "-znorelro", f"--script={MACHINES / 'switch.ld'}"],
)
CORTEX_M = _clang("cortex_m", ["--target=thumbv7m-none-eabi"], _flat(0, 0x2001_0000))
RISCV = {bits: _riscv(bits) for bits in [32, 64]}


def c_program(machine: Machine, sources: Sequence[Path], flags: Sequence[str]) -> Path:
    """An ELF file from C that has a `main`. See machine.h for what it can call."""
    support = [MACHINES / "memory.c", MACHINES / "support.c"]
    return _build(machine, [*sources, *support], flags, [])


def rust_program(machine: Machine, library: Path, flags: Sequence[str]) -> Path:
    """The same from a static library, which brings its own support routines."""
    return _build(machine, [], flags, [library])


def _build(
    machine: Machine,
    sources: Sequence[Path],
    flags: Sequence[str],
    libraries: Sequence[Path],
) -> Path:
    compiler = install.program(machine.compiler, machine.package)
    folder = scratch("bare-metal")
    options = [*STRICT, *BARE, FREESTANDING, SDK_HEADERS, *machine.flags, *flags]
    start_up = MACHINES / f"{machine.start_up}.c"
    process.run([compiler, *options, "-c", start_up, *sources], cwd=folder)

    program = folder / "guest.elf"
    layout = ["--gc-sections", "--build-id=none", *machine.layout]
    linker: process.Command
    if machine.compiler == "clang":
        linker = [install.program("ld.lld", "lld"), *layout]
    else:
        # GCC tells its linker the byte order and the calling convention.
        linker = [
            compiler,
            *machine.flags,
            "-nostdlib",
            *(f"-Wl,{it}" for it in layout),
        ]
    process.run([*linker, *sorted(folder.glob("*.o")), *libraries, "-o", program])
    return program
