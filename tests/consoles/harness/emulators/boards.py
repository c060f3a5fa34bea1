"""QEMU's small boards. Their clocks count instructions, not the host's time."""

from pathlib import Path

from .. import install, process
from ..report import END_MARK, Report

# An instruction takes 128 ns.
OPTIONS = [
    *["-display", "none", "-monitor", "none", "-serial", "stdio", "-nic", "none"],
    *["-icount", "shift=7,sleep=off", "-rtc", "clock=vm"],
]


def cortex_m(program: Path) -> Report:
    return _run(install.program("qemu-system-arm"), ["-M", "mps2-an385"], program)


def riscv(bits: int, program: Path) -> Report:
    qemu = install.program(f"qemu-system-riscv{bits}", "qemu-system-misc")
    return _run(qemu, ["-M", "virt", "-bios", "none"], program)


def _run(qemu: Path, board: list[str], program: Path) -> Report:
    command: process.Command = [qemu, *board, *OPTIONS, "-kernel", program]
    seconds = process.EMULATOR_SECONDS
    return Report(process.run(command, seconds=seconds, until=END_MARK))
