"""Consoles and boards that run on our own start-up code, in Rust or in C."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path

from .. import bare_metal, c_sources, cargo, judge, targets
from ..bare_metal import Machine
from ..emulators import blastem, boards, dosbox, mednafen, mupen64plus, yuzu
from ..outcome import Passed, Proof, require
from ..report import Figures, Report
from ..targets import Target
from . import cross


@dataclass(frozen=True)
class Frames:
    """How many frames a guest measures, and the documented length of one."""

    count: int
    seconds: Fraction
    tolerance: Fraction = judge.RATE_TOLERANCE


@dataclass(frozen=True)
class Region:
    name: str
    pal: bool
    ps1_frames: Frames
    mega_drive_hz: int

    @property
    def flags(self) -> list[str]:
        return ["-DPAL"] if self.pal else []

    @property
    def mega_drive_frame(self) -> Fraction:
        return Fraction(3420 * (313 if self.pal else 262), self.mega_drive_hz)


# The PS1's counter wraps within these frames.
REGIONS = [
    Region("NTSC", False, Frames(270, 1 / Fraction("59.826")), 53_693_175),
    Region("PAL", True, Frames(270, 1 / Fraction("49.761")), 53_203_425),
]
MEGA_DRIVE_FRAMES = 1500
MEGA_DRIVE_BEAT_CYCLES = 64 * 1008
VGA_FRAMES = Frames(140, Fraction(900 * 449, 28_322_000))
# Mupen64Plus times a frame in ticks of the video clock, but hands them to the
# processor's counter, which is slower. So its frames are 3.7% too long.
MUPEN_TICKS_IN_A_FRAME = 48_681_812 // 60 // 526 * 526
N64_FRAMES = Frames(180, Fraction(MUPEN_TICKS_IN_A_FRAME, 46_875_000))
BOARD_FRAMES = Frames(300, Fraction(1, 100))
# Each is a sleep, to which the guest's own work is added.
SWITCH_FRAMES = Frames(30, Fraction(1, 10), Fraction(3, 10_000))
# Off the hour, and without daylight saving.
DOS_ZONE, DOS_ZONE_SECONDS = "IST-5:30", 19_800


def ps1() -> Passed:
    cargo.whole_runtime(targets.PS1)
    found = []
    for region in REGIONS:
        frames, run = region.ps1_frames, partial(mednafen.run, pal=region.pal)
        program = _in_rust(bare_metal.PS1, targets.PS1, None, frames, region.flags)
        figures = run(program).of("ps1")
        seen = [
            *_rust_findings(figures, frames),
            judge.display(figures, frames.seconds),
        ]
        found.append(f"{region.name}: {', '.join(seen)}")
    return Passed(Proof.EMULATOR, found)


def ps1_in_c() -> Passed:
    found = []
    for region in REGIONS:
        frames = region.ps1_frames
        program = _in_c(bare_metal.PS1, "ps1", frames.count, region.flags)
        figures = mednafen.run(program, pal=region.pal).of("ps1")
        found.append(f"{region.name}: {_c_rate(figures, frames)}")
    return Passed(Proof.EMULATOR, found)


def mega_drive_in_c() -> Passed:
    """The entry counts frames, so the sound chip's timer is the judge."""
    flags = ["-DMACHINE_HAS_BEATS"]
    program = _in_c(bare_metal.MEGA_DRIVE, "megadrive", MEGA_DRIVE_FRAMES, flags)
    found = []
    for region in REGIONS:
        figures = blastem.run(program, pal=region.pal).of("megadrive")
        cycles = figures.number("beats") * MEGA_DRIVE_BEAT_CYCLES
        rate = judge.hooks(figures, Fraction(cycles, region.mega_drive_hz))
        found.append(f"{region.name}: {rate} against the sound chip")
    return Passed(Proof.EMULATOR, found)


def dos_in_c() -> Passed:
    program = _in_c(bare_metal.DOS, "dos", VGA_FRAMES.count)
    started = time.time()
    figures = dosbox.run(program, DOS_ZONE).of("dos")
    local = [it + DOS_ZONE_SECONDS for it in [started, time.time()]]
    date = judge.instant(figures, local[0], local[1], "unknown")
    return Passed(Proof.EMULATOR, [_c_rate(figures, VGA_FRAMES), f"{date} local"])


def n64_in_c() -> Passed:
    program = _in_c(bare_metal.N64_AS_LIBDRAGON, "n64", N64_FRAMES.count)
    report = mupen64plus.run(program)
    judge.hooks(report.of("n64"), N64_FRAMES.count * N64_FRAMES.seconds)
    return Passed(Proof.EMULATOR, _n64_findings(report, "n64"))


def n64_native() -> Passed:
    entry = "n64_native"
    report = mupen64plus.run(
        _in_rust(bare_metal.N64_AS_RUST, targets.N64, entry, N64_FRAMES)
    )
    judge.counter_rate(report.of(entry), N64_FRAMES.seconds)
    return Passed(Proof.EMULATOR, _n64_findings(report, entry))


def _n64_findings(report: Report, entry: str) -> list[str]:
    due = N64_FRAMES.count * MUPEN_TICKS_IN_A_FRAME
    error = report.of(entry).number("ticks") - due
    counted = f"{error:+} ticks of the emulator's {due:,}"
    return [counted, _wrapped(report), "the emulator can't show the rate"]


def switch() -> Passed:
    calls = cross.compiles("switch").findings[1:]
    program = _in_rust(bare_metal.SWITCH, targets.SWITCH, None, SWITCH_FRAMES)
    figures = yuzu.run(program).of("switch")
    rate = judge.counter_rate(figures, SWITCH_FRAMES.seconds, SWITCH_FRAMES.tolerance)
    found = [rate, judge.sleep(figures), _switch_date(program), *calls]
    return Passed(Proof.EMULATOR, found)


def switch_in_c() -> Passed:
    program = _in_c(bare_metal.SWITCH, "switch", SWITCH_FRAMES.count)
    rate = _c_rate(yuzu.run(program).of("switch"), SWITCH_FRAMES)
    return Passed(Proof.EMULATOR, [rate, _switch_date(program)])


def _switch_date(program: Path) -> str:
    started = time.time()
    figures = yuzu.run(program, real_time=True).of("switch")
    # It adds whole seconds of uptime to the whole second at which it started.
    return judge.instant(figures, started - 2, time.time() + 1, "0") + " +0000"


def switch_native() -> Passed:
    entry = "switch_native"
    program = _in_rust(bare_metal.SWITCH, targets.SWITCH, entry, SWITCH_FRAMES)
    figures = yuzu.run(program).of(entry)
    found = _rust_findings(figures, SWITCH_FRAMES)
    return Passed(Proof.EMULATOR, [*found, judge.sleep(figures)])


def cortex_m(entry: str) -> Passed:
    program = _in_rust(bare_metal.CORTEX_M, targets.CORTEX_M, entry, BOARD_FRAMES)
    figures = boards.cortex_m(program).of(entry)
    return Passed(Proof.EMULATOR, _rust_findings(figures, BOARD_FRAMES))


def riscv(entry: str, bits: int) -> Passed:
    program = _in_rust(bare_metal.RISCV[bits], targets.RISCV[bits], entry, BOARD_FRAMES)
    report = boards.riscv(bits, program)
    found = _rust_findings(report.of(entry), BOARD_FRAMES)
    return Passed(Proof.EMULATOR, [*found, _wrapped(report)])


def riscv_in_c(entry: str, bits: int) -> Passed:
    program = _in_c(bare_metal.RISCV[bits], entry, BOARD_FRAMES.count)
    report = boards.riscv(bits, program)
    rate = _c_rate(report.of(entry), BOARD_FRAMES)
    return Passed(Proof.EMULATOR, [rate, _wrapped(report)])


def _wrapped(report: Report) -> str:
    require("wrapped" in report.of("machine").values, "the counter never wrapped")
    return "across the 32-bit wrap"


def _in_rust(
    machine: Machine,
    target: Target,
    entry: str | None,
    frames: Frames,
    flags: Sequence[str] = (),
) -> Path:
    """With no entry, `auto` picks one."""
    millihertz = round(1000 / frames.seconds)
    env = {"FRAMES": str(frames.count), "FRAME_MILLIHERTZ": str(millihertz)}
    features = [f"--features={entry}"] if entry else []
    library = cargo.static_library(target, "bare-guest", *features, env=env)
    return bare_metal.rust_program(machine, library, flags)


def _in_c(machine: Machine, entry: str, frames: int, flags: Sequence[str] = ()) -> Path:
    generated = c_sources.generate(entry, runtime=False)
    sources = [*generated.sources, c_sources.SOURCES / "hooks.c"]
    defines = [*generated.flags, f"-DFRAMES={frames}", *flags]
    return bare_metal.c_program(machine, sources, defines)


def _rust_findings(figures: Figures, frames: Frames) -> list[str]:
    rate = judge.counter_rate(figures, frames.seconds, frames.tolerance)
    frame = Fraction(figures.number("restart_nanos"), judge.NANOS) / frames.seconds
    require(
        abs(frame - 1) < Fraction(1, 50),
        f"with a second clock made, a frame measured {float(frame):.3f} frames",
    )
    return [rate, judge.self_check(figures)]


def _c_rate(figures: Figures, frames: Frames) -> str:
    seconds = figures.number("frames") * frames.seconds
    return judge.hooks(figures, seconds, frames.tolerance) + " against frames"
