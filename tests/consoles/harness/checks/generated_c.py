"""The output of `dusk-time c`, on real SDL2 and on Dolphin."""

import shlex
from pathlib import Path

from .. import cargo, generator, install, judge, process, targets
from ..emulators import dolphin
from ..outcome import Passed, Proof, require
from ..paths import GUESTS, ROOT, scratch
from . import desktop
from .dolphin import WII, Console, date_at_boot

SOURCES = GUESTS / "c"
STRICT = [
    "-std=c99",
    "-O2",
    "-Wall",
    "-Wextra",
    "-Wpedantic",
    "-Wconversion",
    "-Werror",
]
FOR_DOLPHIN = [
    "--target=powerpc-unknown-eabi",
    "-mcpu=750",
    "-ffreestanding",
    "-nostdlibinc",
    f"-isystem{ROOT / 'tests/c_back_end/freestanding'}",
]


def on_linux() -> Passed:
    install.header("SDL2/SDL.h", "libsdl2-dev")
    sdl = shlex.split(process.run(["sdl2-config", "--cflags", "--libs"]))
    folder, flags, sources = _generate("linux", "linux.c", dynamic=True)
    program = folder / "guest"
    process.run(["cc", *flags, *sources, *sdl, "-o", program])
    found = desktop.findings("linux", program, desktop.run_natively, self_check=False)
    return Passed(Proof.REAL, found)


def on_dolphin(console: Console) -> Passed:
    found = []
    for entry, dynamic in [(console.name, False), (f"{console.name}_native", True)]:
        program = _build_for_dolphin(console, entry, dynamic)
        figures = console.confirm(dolphin.run(program)).of(entry)
        seen = [
            date_at_boot(figures, no_zone="0"),
            judge.calendar_rate(figures, judge.NTSC_FRAME),
        ]
        if dynamic:
            seen.append(judge.elapsed_time(figures, judge.NTSC_FRAME))
        # A frame is longer than the step, so both modes step once in each.
        due = figures.number("frames") * judge.DEFAULT_STEP_NANOS
        stepped = figures.number("stepped_nanos")
        require(abs(stepped - due) < 1000, f"TIME.time is {stepped} ns, not {due}")
        found.append(f"{entry}: {', '.join(seen)}")
    return Passed(Proof.EMULATOR, found)


def _build_for_dolphin(console: Console, entry: str, dynamic: bool) -> Path:
    clang, linker = install.program("clang"), install.program("ld.lld", "lld")
    support = cargo.static_library(targets.DOLPHIN, "dolphin-for-c")
    folder, flags, sources = _generate(entry, "dolphin.c", dynamic=dynamic)
    if console == WII:
        flags.append("-DBOOT_AS_WII")
    process.run([clang, *FOR_DOLPHIN, *flags, "-c", *sources], cwd=folder)
    program = folder / "guest.elf"
    layout = ["--gc-sections", f"--script={GUESTS / 'dolphin/link.ld'}"]
    process.run([linker, *layout, *sorted(folder.glob("*.o")), support, "-o", program])
    return program


def _generate(
    entry: str, main: str, *, dynamic: bool
) -> tuple[Path, list[str], list[Path]]:
    """Returns a folder of generated C, the compiler's flags and all the sources."""
    folder = scratch("c")
    # Run from the empty folder, so that only the built-in platforms are read.
    command: process.Command = [generator.command(), "c", entry, "--runtime"]
    process.run([*command, "--out", "src"], cwd=folder)
    includes = [f"-I{part}" for part in sorted(folder.glob("src/dusk*"))]
    flags = [*STRICT, *includes, f'-DENTRY="{entry}"']
    if dynamic:
        flags.append("-DDUSK_TIME_DYNAMIC")
    sources = [*sorted(folder.glob("src/**/*.c")), SOURCES / "report.c", SOURCES / main]
    return folder, flags, sources
