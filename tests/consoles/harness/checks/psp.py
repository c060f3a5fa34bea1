"""The PSP, on PPSSPP."""

import time
from functools import cache
from pathlib import Path

from .. import binary, cargo, eboot, judge, targets
from ..emulators import ppsspp
from ..outcome import Passed, Proof, require
from ..report import Figures, Report

# Off the hour, and without the daylight saving that PPSSPP ignores.
ZONE = "Asia/Kolkata"
CLOCK_CALLS = [
    "sceKernelGetSystemTimeWide",
    "sceRtcGetCurrentTick",
    "sceRtcConvertUtcToLocalTime",
]
# PPSSPP's clock follows emulated time, which may run a little ahead of the host's.
CLOCK_SLACK_SECONDS = 2


def link() -> Passed:
    cargo.whole_runtime(targets.PSP)
    linked = binary.symbols(_program())
    for call in CLOCK_CALLS:
        require(f"__{call}_stub" in linked, f"the program doesn't import {call}")
    size = _eboot().stat().st_size
    return Passed(
        Proof.CROSS_COMPILED,
        [f"EBOOT.PBP of {size:,} bytes", "imports " + ", ".join(CLOCK_CALLS)],
    )


def calendar() -> Passed:
    figures, found = _calendar_findings("psp")
    return Passed(Proof.EMULATOR, [*found, judge.self_check(figures)])


def native() -> Passed:
    figures, found = _calendar_findings("psp_native")
    found.append(judge.counter_rate(figures, judge.NTSC_FRAME))
    found.append(judge.display(figures, judge.NTSC_FRAME))
    seconds = figures.number("nanos") / judge.NANOS
    found.append(f"{figures.number('frames')} vblanks are {seconds:.6f} s")
    found.append(judge.replay(_run()[0].of("replay")))
    return Passed(Proof.EMULATOR, [*found, judge.self_check(figures)])


def _calendar_findings(entry: str) -> tuple[Figures, list[str]]:
    report, started, ended = _run()
    figures = report.of(entry)
    slack = CLOCK_SLACK_SECONDS
    return figures, [
        judge.date(figures, started - slack, ended + slack, ZONE),
        judge.calendar_rate(figures, judge.NTSC_FRAME),
    ]


@cache
def _program() -> Path:
    return cargo.program(targets.PSP, "psp-guest", "psp-guest")


@cache
def _eboot() -> Path:
    return eboot.pack(_program())


@cache
def _run() -> tuple[Report, float, float]:
    packed = _eboot()
    started = time.time()
    return ppsspp.run(packed, ZONE), started, time.time()
