"""The Windows entries on Wine, in Rust and in the header."""

import time
from pathlib import Path

from .. import cargo, install, judge, process, targets
from ..c_sources import SOURCES, STRICT
from ..emulators import wine
from ..outcome import Passed, Proof, require
from ..paths import scratch
from ..report import Figures
from .desktop import ZONE
from .header import platform_flags

OURS = '#define DUSK_TIME_IMPLEMENTATION\n#include "dusk_time.h"\n'
NEIGHBOURS = [
    "#include <winsock2.h>\n",
    "#include <windows.h>\n",
    "void CloseWindow(void);\nvoid CloseWindow(void) {}\n",
]


def in_rust(entry: str) -> Passed:
    features = "" if entry == "windows" else entry
    package = "windows-guest"
    program = cargo.program(targets.WINDOWS, package, package, features=features)
    install.file(Path("/usr/share/zoneinfo") / ZONE, "tzdata")
    started = time.time()
    figures = wine.run(program, ZONE).of(entry)
    found = [
        judge.dynamic_steps(figures),
        judge.date(figures, started, time.time(), ZONE),
        judge.self_check(figures),
    ]
    return Passed(Proof.EMULATOR, [*found, _short_sleep(figures)])


def in_the_header() -> Passed:
    gcc = install.program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32")
    folder = scratch("header-windows")
    compiler: process.Command = [gcc, *STRICT, *platform_flags("windows")]
    source = folder / "beside.c"
    for neighbour in NEIGHBOURS:
        for text in (OURS + neighbour, neighbour + OURS):
            source.write_text(text)
            process.run([*compiler, "-O0", "-fsyntax-only", source])

    program = folder / "guest.exe"
    sources = [SOURCES / "header_on_windows.c", SOURCES / "report.c"]
    process.run([*compiler, *sources, "-o", program])
    figures = wine.run(program, ZONE).of("windows")
    require(figures.text("platform") == "windows", "another platform was chosen")
    leaked = figures.number("leaked_handles")
    require(leaked == 0, f"{leaked} handles leaked")
    return Passed(Proof.EMULATOR, [_short_sleep(figures), judge.self_check(figures)])


def _short_sleep(figures: Figures) -> str:
    """Without the timer this would round down to no sleep. Wine adds up to 1 ms."""
    micros = figures.number("short_sleep_nanos") / 1000
    found = f"the shortest of many sleeps of 300 µs took {micros:.0f} µs"
    require(290 <= micros < 5000, found)
    return found
