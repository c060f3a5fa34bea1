"""What the header's loop costs on the smallest machine."""

import re
from pathlib import Path

from .. import binary, gba_c, generator, process
from ..budget import Budget
from ..c_sources import SOURCES
from ..emulators import mgba
from ..outcome import Passed, Proof, require
from ..paths import scratch
from .gba_budget import FORBIDDEN

SPEC = 'platform.blind = { extends = "gba", display = false }\n'
# For the entry and its child, the most bytes of code, and the most cycles of a mean
# frame in each loop that the guest runs.
BUDGETS: dict[str, tuple[int, dict[str, int | None]]] = {
    "gba": (6144, {"plain": 1800, "paced": 1800, "locked": None, "scaled": None}),
    "blind": (5120, {"plain": 1400, "paced": None}),
}

_OUR_SECTION = re.compile(
    r"^ \.(?:text|rodata)\S*\s+0x\w+\s+(0x\w+) \S*\bours\.o$", re.MULTILINE
)


def check() -> Passed:
    budget = Budget()
    for compiler in gba_c.COMPILERS:
        for entry in BUDGETS:
            _measure(compiler, entry, budget)
    return budget.verdict(Proof.EMULATOR)


def _measure(compiler: str, entry: str, budget: Budget) -> None:
    most_bytes, most_cycles = BUDGETS[entry]
    name = f"{entry} by {compiler}"
    program = _build(compiler, entry, "header_size.c")
    kept = (
        program.with_suffix(".map").read_text().split("Linker script and memory map")[1]
    )
    code = sum(int(size, 16) for size in _OUR_SECTION.findall(kept))
    budget.note(f"{name}, code", code, "bytes", most_bytes)
    paced = [it for it in binary.symbols(program) if re.search("_pace|_line_", it)]
    require(not paced, f"a loop with no pacer links {paced}")
    floats = [
        it
        for it in binary.symbols(program)
        if re.search(FORBIDDEN["floating-point"], it)
    ]
    require(not floats, f"it links {floats}")

    figures = mgba.run(_build(compiler, entry, "header_cycles.c", "report.c")).of(entry)
    require(figures.number("refresh_nanos") != 0, "it had no refresh rate")
    for loop, most in most_cycles.items():
        mean, worst = figures.number(f"{loop}_mean"), figures.number(f"{loop}_worst")
        budget.note(f"{name}, {loop}, mean", mean, "cycles", most)
        budget.note(f"{name}, {loop}, worst", worst, "cycles")
    budget.note(f"{name}, state", figures.number("state"), "bytes")


def _build(compiler: str, entry: str, *guests: str) -> Path:
    folder = scratch("header")
    (folder / "platforms.toml").write_text(SPEC)
    generate = f'"$0" header {entry} >dusk_time.h'
    process.run(["sh", "-c", generate, generator.command()], cwd=folder)
    ours = folder / "ours.c"
    ours.write_text('#define DUSK_TIME_IMPLEMENTATION\n#include "dusk_time.h"\n')
    sources = [ours, *(SOURCES / it for it in guests)]
    return gba_c.program(compiler, sources, [f"-I{folder}", f'-DENTRY="{entry}"'])
