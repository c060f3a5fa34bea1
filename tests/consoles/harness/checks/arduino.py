"""The header in a sketch on the real Arduino core, against the simulator's cycles."""

from fractions import Fraction

from .. import arduino_core, judge, process
from ..arduino_core import UNO_HZ
from ..c_sources import SOURCES
from ..emulators import simavr
from ..outcome import Failed, Passed, Proof, require
from ..paths import ROOT, scratch
from ..report import Report

CAP = 25
FRAMES = 100
CORE_FILES = ["main.cpp", "wiring.c", "hooks.c"]


def check() -> Passed:
    report = _run(UNO_HZ)
    figures = report.of("arduino")
    require(figures.text("platform") == "arduino", "another platform was chosen")
    require(figures.number("wrapped") == 1, "micros() never wrapped")
    rate = _rate(report)

    seconds, steps = _between(report, 0, 1), figures.number("steps")
    require(abs(steps - seconds * 60) <= 1, f"{steps} steps in {float(seconds)} s")
    capped = f"{FRAMES} frames at a cap of {CAP} took {float(seconds):.3f} s"
    require(abs(seconds * CAP - FRAMES) <= 1, capped)
    millis = float(_between(report, 2, 3)) * 1000
    slept = f"a 50 ms sleep took {millis:.1f} ms"
    require(49.9 <= millis <= 51, slept)
    return Passed(Proof.EMULATOR, [rate, f"{steps} steps", capped, slept, _control()])


def _control() -> str:
    report = _run(UNO_HZ // 2)
    try:
        _rate(report)
    except Failed as reason:
        return f"with a core for 8 MHz, {reason}"
    raise Failed("a core built for half the clock passed")


def _rate(report: Report) -> str:
    nanos = report.of("arduino").number("nanos")
    return judge.rate_error("the counter", nanos, _between(report, 0, 1))


def _between(report: Report, first: int, last: int) -> Fraction:
    """The seconds between two of the guest's marks."""
    marks = report.of("simavr")
    cycles = marks.number(f"mark_{last}") - marks.number(f"mark_{first}")
    return Fraction(cycles, UNO_HZ)


def _run(clock_hz: int) -> Report:
    folder = scratch("arduino")
    # As the core's platform.txt has them.
    compiler = [*arduino_core.compiler(clock_hz), "-Os", "-flto"]
    ours = [
        *["-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}"],
        *['-DENTRY="arduino"', f"-DCAP={CAP}", f"-DFRAMES={FRAMES}"],
    ]
    sources = {arduino_core.SOURCES / name: list[str]() for name in CORE_FILES}
    sources |= {SOURCES / "arduino.cpp": ours, SOURCES / "report.c": ours}
    for source, flags in sources.items():
        standard = "-std=gnu++11" if source.suffix == ".cpp" else "-std=gnu11"
        process.run([*compiler, standard, *flags, "-c", source], cwd=folder)
    program = folder / "sketch.elf"
    objects = sorted(folder.glob("*.o"))
    process.run([*compiler, "-Wl,--gc-sections", *objects, "-o", program])
    return simavr.run(program)
