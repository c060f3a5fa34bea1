"""Compares a guest's figures with values from outside the code under test.

Each function fails, or returns what it found in a few words.
"""

import math
import time
from fractions import Fraction

from . import process
from .outcome import require
from .report import Figures

NANOS = 1_000_000_000
NTSC_FRAME = Fraction(1001, 60_000)
RATE_TOLERANCE = Fraction(1, 10_000)
DEFAULT_STEP_NANOS = 16_000_000
# Guests that count frames step at this rate.
FRAME_LOOP_HZ = 60


def date(
    figures: Figures,
    earliest: float,
    latest: float,
    zone: str | None,
    no_zone: str = "unknown",
) -> str:
    """The date, zone and text, against `date`. A clock with no zone gives `no_zone`."""
    unix = _unix_time(figures, earliest, latest)
    command = ["date", f"--date=@{unix}", "+%Y-%m-%d %H:%M:%S|%z"]
    text, offset = process.run(command, env={"TZ": zone or "UTC"}).strip().split("|")
    if zone:
        seconds = int(offset[0] + "60") * (int(offset[1:3]) * 60 + int(offset[3:]))
        require(seconds != 0, f"`date` doesn't know {zone}; is tzdata installed?")
        _expect(figures, "zone", str(seconds))
    else:
        _expect(figures, "zone", no_zone)
    _expect(figures, "text", text)
    return f"{text} {offset if zone else 'local'}"


def instant(figures: Figures, earliest: float, latest: float, zone: str) -> str:
    """The date and zone as numbers. C's integer hook makes no text."""
    unix = _unix_time(figures, earliest, latest)
    _expect(figures, "zone", zone)
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(unix))


def calendar_rate(figures: Figures, frame: Fraction) -> str:
    seconds = figures.number("calendar_frames") * frame
    error = rate_error("the calendar clock", figures.number("calendar_nanos"), seconds)
    return f"calendar {error} against frames"


def elapsed_time(
    figures: Figures, frame: Fraction, tolerance: Fraction = RATE_TOLERANCE
) -> str:
    seconds = figures.number("frames") * frame
    return "counter " + rate_error(
        "the counter", figures.number("nanos"), seconds, tolerance
    )


def counter_rate(
    figures: Figures, frame: Fraction, tolerance: Fraction = RATE_TOLERANCE
) -> str:
    frames = figures.number("frames")
    seconds = frames * frame
    found = elapsed_time(figures, frame, tolerance)
    steps, due = figures.number("steps"), seconds * FRAME_LOOP_HZ
    require(
        abs(steps - due) <= 1 + due * (tolerance - RATE_TOLERANCE),
        f"{steps} steps fired, not {float(due):.1f}",
    )
    hz = round(figures.number("ticks") / seconds)
    return f"{found}, {hz:,} Hz over {frames:,} frames"


def display(figures: Figures, frame: Fraction) -> str:
    """A loop with steps at the reported rate, which ticks after each real blank."""
    rate = Fraction(
        figures.number("refresh_numerator"), figures.number("refresh_denominator")
    )
    require(abs(rate * frame - 1) < RATE_TOLERANCE, f"the display reports {rate} Hz")
    _expect(figures, "uneven_frames", "0")
    return f"one step in each of {figures.number('frames') - 2:,} frames at {rate} Hz"


def hooks(
    figures: Figures, seconds: Fraction, tolerance: Fraction = RATE_TOLERANCE
) -> str:
    """What C's hooks counted in so many seconds, at the rate that they give."""
    _expect(figures, "failures", "0")
    rate = Fraction(
        figures.number("rate_numerator"), figures.number("rate_denominator")
    )
    nanos = round(figures.number("ticks") * NANOS / rate)
    return (
        f"{float(rate):,.3f} Hz, {rate_error('the counter', nanos, seconds, tolerance)}"
    )


def sleep(figures: Figures, least_millis: float = 49.9, most_millis: float = 51) -> str:
    """A sleep of 50 ms, by the entry's own counter."""
    millis = figures.number("slept_nanos") / 1e6
    found = f"a 50 ms sleep took {millis:.1f} ms"
    require(least_millis <= millis <= most_millis, found)
    return found


def dynamic_steps(figures: Figures) -> str:
    """A loop in real time, which must be judged fairly on a busy host too."""
    nanos, steps = figures.number("nanos"), figures.number("steps")
    # The guest read another clock just outside, and just inside, its own readings.
    least, most = figures.number("inner_nanos"), figures.number("outer_nanos")
    slack = 2_000_000 + nanos // 1000
    require(
        least - slack <= nanos <= most + slack,
        f"the loop measured {nanos} ns of {least} to {most}",
    )
    # Only the part of a frame beyond one step can be dropped.
    fewest = (nanos - figures.number("overrun_nanos") - 1000) // DEFAULT_STEP_NANOS
    due = (nanos + 1000) // DEFAULT_STEP_NANOS
    require(max(fewest, 1) <= steps <= due, f"{steps} steps fired in {nanos} ns")
    between = figures.number("updates") - steps
    require(between > 0, "no update fell between two steps")
    return f"{steps} steps and {between} dynamic updates in {nanos / NANOS:.3f} s"


def smooth(figures: Figures, series: str, largest_step: Fraction | int) -> None:
    """Readings in a tight loop neither stepped back nor leapt."""
    least, most = figures.number(f"{series}_least"), figures.number(f"{series}_most")
    require(
        least >= 0 and 0 < most <= largest_step,
        f"successive {series} readings differed by {least} to {most}",
    )


def replay(figures: Figures) -> str:
    _expect(figures, "digest", figures.text("recorded_digest"))
    return "the host's recording replays to the same digest"


def self_check(figures: Figures) -> str:
    _expect(figures, "self_check", "passed")
    return "self-check passed"


def _unix_time(figures: Figures, earliest: float, latest: float) -> int:
    unix = figures.number("unix")
    require(
        math.floor(earliest) <= unix <= latest,
        f"the date is Unix time {unix}, not {earliest:.0f} to {latest:.0f}",
    )
    return unix


def rate_error(
    clock: str, nanos: int, seconds: Fraction, tolerance: Fraction = RATE_TOLERANCE
) -> str:
    require(seconds > 0, f"{clock} was measured over no time")
    ratio = Fraction(nanos, NANOS) / seconds
    require(
        abs(ratio - 1) <= tolerance,
        f"{clock} runs at {float(ratio):.5f} times real speed",
    )
    return f"{float(ratio - 1) * 1e6:+z.1f} ppm"


def _expect(figures: Figures, key: str, expected: str) -> None:
    found = figures.text(key)
    require(found == expected, f"{figures.entry} gave {key} {found}, not {expected}")
