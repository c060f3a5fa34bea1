"""Runs `dusk-time c`, and says how to compile what it writes."""

from dataclasses import dataclass
from pathlib import Path

from . import generator, process
from .paths import GUESTS, ROOT, scratch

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
FREESTANDING = f"-isystem{ROOT / 'tests/c_back_end/freestanding'}"


@dataclass(frozen=True)
class Generated:
    folder: Path
    flags: list[str]
    sources: list[Path]
    """With the code that prints a report."""


def generate(entry: str, *, dynamic: bool = True, runtime: bool = True) -> Generated:
    folder = scratch("c")
    # Run from the empty folder, so that only the built-in platforms are read.
    command: process.Command = [generator.command(), "c", entry, "--out", "src"]
    process.run([*command, *(["--runtime"] if runtime else [])], cwd=folder)
    includes = [f"-I{part}" for part in sorted(folder.glob("src/dusk*"))]
    flags = [*STRICT, *includes, f'-DENTRY="{entry}"']
    if dynamic:
        flags.append("-DDUSK_TIME_DYNAMIC")
    reporting = [SOURCES / "report.c", *([SOURCES / "date.c"] if runtime else [])]
    return Generated(folder, flags, [*sorted(folder.glob("src/**/*.c")), *reporting])
