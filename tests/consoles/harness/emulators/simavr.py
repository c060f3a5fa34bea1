"""simavr's ATmega328P. Its report also has the cycles at the guest's marks."""

from functools import cache
from pathlib import Path

from .. import install, process
from ..paths import DRIVERS, scratch
from ..report import END_MARK, Report


def run(program: Path) -> Report:
    seconds = process.EMULATOR_SECONDS
    return Report(process.run([_driver(), program], seconds=seconds, until=END_MARK))


@cache
def _driver() -> Path:
    install.header("simavr/sim_avr.h", "libsimavr-dev")
    program = scratch("simavr-driver") / "simavr"
    flags = ["-O1", "-Wall", "-Wextra", "-Werror"]
    process.run(["cc", *flags, DRIVERS / "simavr.c", "-lsimavr", "-o", program])
    return program
