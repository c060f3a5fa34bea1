"""The generated C with its runtime: on the host, in node and on Dolphin."""

import shlex
from collections.abc import Callable
from pathlib import Path

from .. import cargo, install, judge, process, sdl3, targets
from ..c_sources import FREESTANDING, SOURCES, generate
from ..emulators import dolphin, node
from ..outcome import Passed, Proof, require
from ..paths import GUESTS
from ..report import Report
from . import desktop
from .dolphin import WII, Console, date_at_boot

FOR_DOLPHIN = [
    "--target=powerpc-unknown-eabi",
    "-mcpu=750",
    "-ffreestanding",
    "-nostdlibinc",
    FREESTANDING,
]


def on_linux() -> Passed:
    install.header("SDL2/SDL.h", "libsdl2-dev")
    sdl = shlex.split(process.run(["sdl2-config", "--cflags", "--libs"]))
    return _in_real_time("linux", ["cc"], sdl, desktop.run_natively)


def on_sdl3() -> Passed:
    return _in_real_time("sdl3", ["cc"], sdl3.c_flags(), desktop.run_natively)


def on_emscripten() -> Passed:
    emcc = install.program("emcc", "emscripten")
    # Its optimiser needs Debian's node modules, which another node doesn't look for.
    compiler: process.Command = ["env", "NODE_PATH=/usr/share/nodejs", emcc]
    return _in_real_time("emscripten", compiler, [], node.emscripten, "guest.js")


def _in_real_time(
    entry: str,
    compiler: process.Command,
    libraries: list[str],
    run: Callable[[Path, str], Report],
    name: str = "guest",
) -> Passed:
    generated = generate(entry)
    program, sources = (
        generated.folder / name,
        [*generated.sources, SOURCES / "posix.c"],
    )
    process.run([*compiler, *generated.flags, *sources, *libraries, "-o", program])
    return Passed(Proof.REAL, desktop.findings(entry, program, run, self_check=False))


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
    generated = generate(entry, dynamic=dynamic)
    folder, flags = generated.folder, generated.flags
    sources = [*generated.sources, SOURCES / "dolphin.c"]
    if console == WII:
        flags.append("-DBOOT_AS_WII")
    return link_for_dolphin(folder, sources, flags)


def link_for_dolphin(folder: Path, sources: list[Path], flags: list[str]) -> Path:
    clang, linker = install.program("clang"), install.program("ld.lld", "lld")
    support = cargo.static_library(targets.DOLPHIN, "dolphin-for-c")
    process.run([clang, *FOR_DOLPHIN, *flags, "-c", *sources], cwd=folder)
    program = folder / "guest.elf"
    layout = ["--gc-sections", f"--script={GUESTS / 'dolphin/link.ld'}"]
    process.run([linker, *layout, *sorted(folder.glob("*.o")), support, "-o", program])
    return program
