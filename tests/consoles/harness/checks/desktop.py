"""Platforms that run in real time, judged against the host's clock."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .. import cargo, install, judge, process, sdl3, targets
from ..emulators import node, qemu
from ..outcome import Passed, Proof
from ..report import Report

# West of Greenwich, off the hour, and with daylight saving.
ZONE = "America/St_Johns"
BUSY_HOST_SLEEP_MILLIS = 400
JULY_2040 = 2_225_000_000


def linux(entry: str) -> Passed:
    if entry == "linux":
        install.header("SDL2/SDL.h", "libsdl2-dev")
    program = cargo.program(targets.LINUX, "linux-guest", entry)
    return Passed(Proof.REAL, findings(entry, program, run_natively))


def knulli() -> Passed:
    program = cargo.program(targets.KNULLI, "linux-guest", "knulli", qemu.linking())
    return Passed(Proof.EMULATOR, findings("knulli", program, qemu.run))


def linux_after_2038() -> Passed:
    """On 32-bit glibc, whose usual functions fail by then."""
    entry, env = "linux_native", qemu.linking_32_bit()
    program = cargo.program(targets.LINUX_32_BIT, "linux-guest", entry, env)
    ahead = JULY_2040 - int(time.time())
    figures = qemu.run_32_bit(program, ZONE, ahead).of(entry)
    date = judge.date(figures, JULY_2040, time.time() + ahead, ZONE)
    return Passed(Proof.EMULATOR, [judge.dynamic_steps(figures), date])


def web() -> Passed:
    program = cargo.program(targets.WEB, "web-guest", "web-guest")
    return Passed(Proof.REAL, findings("web", program, node.web))


def wasi() -> Passed:
    program = cargo.program(targets.WASI, "wasi-guest", "wasi-guest")
    # node's timers count whole milliseconds, so a sleep can end up to 1 ms early.
    return Passed(Proof.REAL, _findings_in_utc("wasi", program, node.wasi, 49))


def rust_std() -> Passed:
    program = cargo.program(targets.LINUX, "linux-guest", "std", features="std")
    return Passed(Proof.REAL, _findings_in_utc("std", program, run_natively, 49.9))


def on_sdl3() -> Passed:
    env = {"LIBRARY_PATH": str(sdl3.libraries())}
    program = cargo.program(targets.LINUX, "linux-guest", "sdl3", env)
    run = partial(run_natively, env={"LD_LIBRARY_PATH": str(sdl3.libraries())})
    return Passed(Proof.REAL, findings("sdl3", program, run))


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


def _findings_in_utc(
    entry: str,
    program: Path,
    run: Callable[[Path, str], Report],
    least_sleep_millis: float,
) -> list[str]:
    """For an entry with no zone, which must give UTC wherever it runs."""
    started = time.time()
    figures = run(program, ZONE).of(entry)
    return [
        judge.dynamic_steps(figures),
        judge.instant(figures, started, time.time(), "unknown") + " UTC",
        judge.sleep(figures, least_sleep_millis, BUSY_HOST_SLEEP_MILLIS),
        judge.self_check(figures),
    ]


def run_natively(
    program: Path, zone: str, env: process.Environment | None = None
) -> Report:
    env = {"TZ": zone, **(env or {})}
    return Report(process.run([program], env=env, seconds=process.EMULATOR_SECONDS))
