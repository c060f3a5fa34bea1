"""The Game Boy Advance on mGBA, and the DS on DeSmuME."""

from fractions import Fraction

from .. import cargo, judge, targets
from ..emulators import desmume, mgba
from ..outcome import Passed, Proof, require
from ..report import Figures

GBA_HZ, GBA_FRAME_TICKS = 16_777_216, 228 * 1232
NDS_HZ, NDS_FRAME_TICKS = 33_513_982, 263 * 2130

WRAP = 1 << 32
LOW_TIMER_PERIOD = 1 << 16
# mGBA wakes on the same cycle of every frame, but DeSmuME only on nearly the same.
NDS_WAKING_JITTER_TICKS = 64


def gba() -> Passed:
    cargo.whole_runtime(targets.GBA)
    program = cargo.program(targets.GBA, "gba-guest", "clocks")
    passed = _judge(mgba.run(program).of("gba"), GBA_HZ, GBA_FRAME_TICKS, 0)
    return Passed(passed.proof, [*passed.findings, _gba_restarts_its_timers()])


def _gba_restarts_its_timers() -> str:
    program = cargo.program(targets.GBA, "gba-guest", "stopped_timers")
    figures = mgba.run(program).of("stopped")
    failed, steps = figures.number("failed"), figures.number("steps")
    require(0 < failed <= 5, f"stopped timers failed for {failed} frames")
    # 600 frames hold 602 steps.
    require(597 <= steps <= 602, f"{steps} steps, after the timers were stopped")
    require(figures.number("most") <= 2, "the restart made the game jump")
    return f"stopped timers run again after {failed} frames"


def gba_replay() -> Passed:
    report = mgba.run(cargo.program(targets.GBA, "gba-guest", "replay"))
    loops = ["paced", "unpaced", "capped", "frames"]
    return Passed(
        Proof.EMULATOR, [f"{it}: {judge.replay(report.of(it))}" for it in loops]
    )


def nds() -> Passed:
    cargo.whole_runtime(targets.NDS)
    program = cargo.program(targets.NDS, "nds-guest", "nds-guest")
    return _judge(
        desmume.run(program).of("nds"), NDS_HZ, NDS_FRAME_TICKS, NDS_WAKING_JITTER_TICKS
    )


def _judge(figures: Figures, hz: int, frame_ticks: int, jitter: int) -> Passed:
    rate = judge.counter_rate(figures, Fraction(frame_ticks, hz))
    due = figures.number("frames") * frame_ticks
    require(due > WRAP, "the run ended before the counter wrapped")
    error = figures.number("ticks") - due
    require(abs(error) <= jitter, f"{error:+} ticks across the wrap")
    # A reading torn between the two timers is off by a whole period of the low one.
    judge.smooth(figures, "counter", LOW_TIMER_PERIOD // 2)
    wrap = f"{error:+} ticks of {due:,}, across the 32-bit wrap"
    display = judge.display(figures, Fraction(frame_ticks, hz))
    return Passed(
        Proof.EMULATOR,
        [rate, wrap, "no torn reading", display, judge.self_check(figures)],
    )
