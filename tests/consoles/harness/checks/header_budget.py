"""What the header's loop costs on the smallest machine."""

import re
from pathlib import Path

from .. import binary, gba_c
from ..budget import Budget
from ..c_sources import SOURCES
from ..emulators import mgba
from ..outcome import Passed, Proof, require
from ..paths import scratch
from .gba_budget import FORBIDDEN
from .header import platform_flags

CODE_BYTES = 5120
# The most cycles that a frame may take, on average, in each loop that the guest runs.
CYCLES = {"plain": 1400, "paced": None, "scaled": None}

_OUR_SECTION = re.compile(
    r"^ \.(?:text|rodata)\S*\s+0x\w+\s+(0x\w+) \S*\bours\.o$", re.MULTILINE
)


def check() -> Passed:
    budget = Budget()
    for compiler in gba_c.COMPILERS:
        _measure(compiler, budget)
    return budget.verdict(Proof.EMULATOR)


def _measure(compiler: str, budget: Budget) -> None:
    program = _build(compiler, "header_size.c")
    kept = (
        program.with_suffix(".map").read_text().split("Linker script and memory map")[1]
    )
    code = sum(int(size, 16) for size in _OUR_SECTION.findall(kept))
    budget.note(f"C by {compiler}, code", code, "bytes", CODE_BYTES)
    paced = [it for it in binary.symbols(program) if re.search("_pace|_line_", it)]
    require(not paced, f"a loop with no pacer links {paced}")
    floats = [
        it
        for it in binary.symbols(program)
        if re.search(FORBIDDEN["floating-point"], it)
    ]
    require(not floats, f"it links {floats}")

    figures = mgba.run(_build(compiler, "header_cycles.c", "report.c")).of("gba")
    require(figures.number("refresh_nanos") != 0, "the pacer had no lock")
    for loop, most in CYCLES.items():
        mean, worst = figures.number(f"{loop}_mean"), figures.number(f"{loop}_worst")
        budget.note(f"C by {compiler}, {loop}, mean", mean, "cycles", most)
        budget.note(f"C by {compiler}, {loop}, worst", worst, "cycles")
    budget.note(f"C by {compiler}, state", figures.number("state"), "bytes")


def _build(compiler: str, *guests: str) -> Path:
    ours = scratch("header") / "ours.c"
    ours.write_text('#define DUSK_TIME_IMPLEMENTATION\n#include "dusk_time.h"\n')
    sources = [ours, *(SOURCES / it for it in guests)]
    return gba_c.program(compiler, sources, platform_flags("gba"))
