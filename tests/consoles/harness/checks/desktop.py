"""Platforms that run in real time, judged against the host's clock."""

import time
from collections.abc import Callable
from pathlib import Path

from .. import cargo, install, judge, process, targets
from ..emulators import qemu, wine
from ..outcome import Passed, Proof
from ..paths import DRIVERS
from ..report import Report

# West of Greenwich, off the hour, and with daylight saving.
ZONE = "America/St_Johns"


def linux(entry: str) -> Passed:
    if entry == "linux":
        install.header("SDL2/SDL.h", "libsdl2-dev")
    program = cargo.program(targets.LINUX, "linux-guest", entry)
    return Passed(Proof.REAL, findings(entry, program, run_natively))


def knulli() -> Passed:
    program = cargo.program(targets.KNULLI, "linux-guest", "knulli", qemu.linking())
    return Passed(Proof.EMULATOR, findings("knulli", program, qemu.run))


def windows() -> Passed:
    program = cargo.program(targets.WINDOWS, "windows-guest", "windows-guest")
    return Passed(Proof.EMULATOR, findings("windows", program, wine.run))


def web() -> Passed:
    program = cargo.program(targets.WEB, "web-guest", "web-guest")
    return Passed(Proof.REAL, findings("web", program, _run_in_node))


def findings(
    entry: str,
    program: Path,
    run: Callable[[Path, str], Report],
    *,
    self_check: bool = True,
) -> list[str]:
    install.file(Path("/usr/share/zoneinfo") / ZONE, "tzdata")
    started = time.time()
    figures = run(program, ZONE).of(entry)
    found = [
        judge.dynamic_steps(figures),
        judge.date(figures, started, time.time(), ZONE),
    ]
    return [*found, judge.self_check(figures)] if self_check else found


def run_natively(program: Path, zone: str) -> Report:
    return _report_of([program], zone)


def _run_in_node(program: Path, zone: str) -> Report:
    node = install.program("node", "nodejs")
    return _report_of([node, DRIVERS / "web.mjs", program], zone)


def _report_of(command: process.Command, zone: str) -> Report:
    seconds = process.EMULATOR_SECONDS
    return Report(process.run(command, env={"TZ": zone}, seconds=seconds))
