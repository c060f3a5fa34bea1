"""mGBA's core, without a window."""

from functools import cache
from pathlib import Path

from .. import binary, install, process
from ..paths import DRIVERS, scratch
from ..report import END_MARK, Report


def run(program: Path) -> Report:
    rom = scratch("mgba") / "guest.gba"
    rom.write_bytes(binary.memory_image(program))
    seconds = process.EMULATOR_SECONDS
    return Report(process.run([driver("mgba"), rom], seconds=seconds, until=END_MARK))


@cache
def driver(name: str) -> Path:
    install.header("mgba/core/core.h", "libmgba-dev")
    program = scratch(f"{name}-driver") / name
    flags = ["-O1", "-Wall", "-Wextra", "-Werror"]
    process.run(["cc", *flags, DRIVERS / f"{name}.c", "-lmgba", "-o", program])
    return program
