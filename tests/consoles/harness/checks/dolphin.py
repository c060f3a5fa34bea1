"""The GameCube and the Wii, on Dolphin."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from .. import cargo, judge, targets
from ..emulators import dolphin
from ..outcome import Failed, Passed, Proof, require
from ..report import Figures, Report

UNIX_TIME_OF_2000 = 946_684_800
# Far more than one reading takes, and far less than the 70 s of a lost carry.
LONGEST_READING = Fraction(1, 1000)


@dataclass(frozen=True)
class Console:
    name: str
    bus_hz: int

    @property
    def time_base_hz(self) -> int:
        return self.bus_hz // 4

    def confirm(self, report: Report) -> Report:
        """Fails unless the emulator booted as this console."""
        bus_hz = report.of("machine").number("bus_hz")
        require(bus_hz == self.bus_hz, f"a {bus_hz} Hz bus is not a {self.name}'s")
        return report


GAMECUBE = Console("gamecube", 162_000_000)
WII = Console("wii", 243_000_000)


def both_consoles() -> Passed:
    cargo.whole_runtime(targets.DOLPHIN)
    found = [
        f"as {console.name}: {', '.join(_calendar_findings(console, 'dolphin'))}"
        for console in [GAMECUBE, WII]
    ]
    return Passed(Proof.EMULATOR, found)


def calendar(console: Console) -> Passed:
    return Passed(Proof.EMULATOR, _calendar_findings(console, console.name))


def native(console: Console) -> Passed:
    figures = _run(console, console.name).of(f"{console.name}_native")
    found = judge.counter_rate(figures, judge.NTSC_FRAME)
    carry = figures.number("counter_carry")
    _crosses(figures, "counter", carry, console.time_base_hz)
    display = judge.display(figures, judge.NTSC_FRAME)
    calendar = _calendar_findings(console, figures.entry)
    return Passed(Proof.EMULATOR, [found, display, *calendar])


def wrong_rate() -> Passed:
    report = _run(WII, "wrong_rate")
    figures = report.of("gamecube_native")
    found = [
        _caught(lambda: judge.counter_rate(figures, judge.NTSC_FRAME), "1.50"),
        _caught(lambda: judge.calendar_rate(figures, judge.NTSC_FRAME), "1.50"),
        _self_check_blames(report, figures, "1.5 times"),
    ]
    return Passed(Proof.EMULATOR, found)


def wrong_epoch() -> Passed:
    report = _run(GAMECUBE, "wrong_epoch")
    figures = report.of("no_epoch")
    judge.calendar_rate(figures, judge.NTSC_FRAME)
    found = [
        _caught(lambda: date_at_boot(figures), "the date is"),
        _self_check_blames(report, figures, "30 years"),
    ]
    return Passed(Proof.EMULATOR, found)


def replay() -> Passed:
    figures = _run(GAMECUBE, "replay").of("replay")
    require(figures.text("first_byte_of_one") == "0", "the machine is little-endian")
    return Passed(Proof.EMULATOR, [judge.replay(figures), "big-endian"])


def date_at_boot(figures: Figures, no_zone: str = "unknown") -> str:
    boot = dolphin.CLOCK_AT_BOOT
    return judge.date(figures, boot, boot + 1, None, no_zone)


def _calendar_findings(console: Console, entry: str) -> list[str]:
    figures = _run(console, console.name).of(entry)
    found = [date_at_boot(figures), judge.calendar_rate(figures, judge.NTSC_FRAME)]
    require(figures.text("local_clock") == "true", "the clock isn't marked as local")
    since_2000 = Fraction(figures.number("calendar_carry"), console.time_base_hz)
    carry = (UNIX_TIME_OF_2000 + since_2000) * judge.NANOS
    _crosses(figures, "calendar", carry, judge.NANOS)
    return [*found, "smooth across the rollover", judge.self_check(figures)]


def _crosses(figures: Figures, series: str, carry: Fraction | int, hz: int) -> None:
    first, last = figures.number(f"{series}_first"), figures.number(f"{series}_last")
    require(
        first < carry < last,
        f"{series} readings from {first} to {last} miss the rollover at {int(carry)}",
    )
    judge.smooth(figures, series, LONGEST_READING * hz)


def _caught(judgement: Callable[[], str], reason: str) -> str:
    try:
        accepted = judgement()
    except Failed as failure:
        require(reason in str(failure), f"caught for the wrong reason: {failure}")
        return f"caught: {failure}"
    raise Failed(f"a wrong entry was accepted: {accepted}")


def _self_check_blames(report: Report, figures: Figures, cause: str) -> str:
    require(figures.text("self_check") == "failed", "the self-check accepted it")
    require(cause in report.text, f'the self-check doesn\'t mention "{cause}"')
    return f'the self-check failed, mentioning "{cause}"'


@cache
def _run(console: Console, program: str) -> Report:
    built = cargo.program(targets.DOLPHIN, "dolphin-guest", program)
    return console.confirm(dolphin.run(built))
