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
    return Report(process.run([_driver(), rom], seconds=seconds, until=END_MARK))


@cache
def _driver() -> Path:
    install.header("mgba/core/core.h", "libmgba-dev")
    driver = scratch("mgba-driver") / "mgba"
    flags = ["-O1", "-Wall", "-Wextra", "-Werror"]
    process.run(["cc", *flags, DRIVERS / "mgba.c", "-lmgba", "-o", driver])
    return driver
