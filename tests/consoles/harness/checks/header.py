"""The loop and the self-check of include/dusk_time.h, on consoles and on SDL3."""

from fractions import Fraction

from .. import bare_metal, gba_c, judge, process, sdl3
from ..c_sources import SOURCES, STRICT
from ..emulators import blastem, dolphin, mednafen, mgba
from ..outcome import Passed, Proof, require
from ..paths import ROOT, scratch
from ..report import Figures, Report
from . import generated_c, handhelds, machines
from .dolphin import GAMECUBE

FRAMES = 300
GUEST = [SOURCES / "header_loop.c", SOURCES / "report.c"]


def platform_flags(entry: str) -> list[str]:
    chosen = f"-DDUSK_PLATFORM_{entry.upper()}"
    return [f"-I{ROOT / 'include'}", chosen, f'-DENTRY="{entry}"']


def gba() -> Passed:
    frame = Fraction(handhelds.GBA_FRAME_TICKS, handhelds.GBA_HZ)
    program = gba_c.program("GCC", GUEST, _flags("gba", frame))
    return Passed(Proof.EMULATOR, [_judge(mgba.run(program).of("gba"), frame)])


def gamecube() -> Passed:
    entry, frame = "gamecube_native", judge.NTSC_FRAME
    flags = [*STRICT, *_flags(entry, frame), f"-DEXPECTED_DATE={dolphin.CLOCK_AT_BOOT}"]
    sources = [*GUEST, SOURCES / "header_on_dolphin.c"]
    program = generated_c.link_for_dolphin(scratch("header"), sources, flags)
    figures = GAMECUBE.confirm(dolphin.run(program)).of(entry)
    return Passed(Proof.EMULATOR, [_judge(figures, frame)])


def ps1() -> Passed:
    found = []
    for region in machines.REGIONS:
        frame = region.ps1_frames.seconds
        flags = [*_flags("ps1", frame), *region.flags]
        program = bare_metal.c_program(bare_metal.PS1, GUEST, flags)
        figures = mednafen.run(program, pal=region.pal).of("ps1")
        found.append(f"{region.name}: {_judge(figures, frame)}")
    return Passed(Proof.EMULATOR, found)


def mega_drive() -> Passed:
    """The entry counts frames, so this can't show its rate. `c-megadrive` does."""
    found = []
    for region in machines.REGIONS:
        frame = region.mega_drive_frame
        flags = _flags("megadrive", frame)
        program = bare_metal.c_program(bare_metal.MEGA_DRIVE, GUEST, flags)
        figures = blastem.run(program, pal=region.pal).of("megadrive")
        found.append(f"{region.name}: {_judge(figures, frame)}")
    return Passed(Proof.EMULATOR, found)


def on_sdl3() -> Passed:
    program = scratch("header") / "guest"
    sources = [SOURCES / "header_on_sdl3.c", SOURCES / "report.c"]
    flags = [*STRICT, "-D_DEFAULT_SOURCE", *platform_flags("sdl3")]
    process.run(["cc", *flags, *sources, *sdl3.c_flags(), "-o", program])
    figures = Report(process.run([program])).of("sdl3")

    nanos, slack = figures.number("nanos"), 1_000_000
    least, most = figures.number("inner_nanos"), figures.number("outer_nanos")
    require(
        least - slack <= nanos <= most + slack, f"{nanos} ns, not {least} to {most}"
    )
    require(nanos >= 1_999_000_000, f"200 frames at a cap of 100 took {nanos} ns")
    require(figures.number("steps") == nanos * 60 // judge.NANOS, "the steps are off")
    busy = figures.number("processor_nanos") / nanos
    capped = (
        f"200 frames at a cap of 100 took {nanos / 1e9:.3f} s, {busy:.0%} of it busy"
    )
    return Passed(Proof.REAL, [capped, judge.self_check(figures)])


def _flags(entry: str, frame: Fraction) -> list[str]:
    hertz = (1 / frame).limit_denominator(1_000_000)
    return [
        *platform_flags(entry),
        f"-DFRAMES={FRAMES}",
        f"-DFRAME_HZ_NUMERATOR={hertz.numerator}",
        f"-DFRAME_HZ_DENOMINATOR={hertz.denominator}",
    ]


def _judge(figures: Figures, frame: Fraction) -> str:
    require(figures.text("platform") == figures.entry, "another platform was chosen")
    require(figures.number("failures") == 0, "the clock or the save failed")
    rate = judge.elapsed_time(figures, frame)
    game = Fraction(figures.number("game_nanos"), judge.NANOS)
    slowed = game / (FRAMES * frame)
    require(abs(slowed - 1.5) < 0.001, f"with half at half speed, {float(slowed)}")
    # Even steps may be up to half of one from game time.
    steps = figures.number("steps")
    require(abs(steps + 0.5 - game * 60) <= 1, f"{steps} steps in {float(game)} s")
    require(figures.number("blinks") == steps // 15, "the timer is off")
    refresh = figures.number("refresh_nanos") / (frame * judge.NANOS)
    require(abs(refresh - 1) < 0.001, "the loop has the wrong refresh rate")
    return f"{rate}, {steps} steps across a save, {judge.self_check(figures)}"
