"""One step for each video frame, in C, on consoles with several video modes or one."""

from fractions import Fraction

from .. import bare_metal, gba_c, judge
from ..c_sources import SOURCES
from ..emulators import blastem, mednafen, mgba
from ..outcome import Passed, Proof, require
from ..report import Figures
from . import handhelds, machines
from .header import platform_flags

GUEST = [SOURCES / "header_display.c", SOURCES / "report.c"]


def gba() -> Passed:
    frame = Fraction(handhelds.GBA_FRAME_TICKS, handhelds.GBA_HZ)
    program = gba_c.program("GCC", GUEST, _flags("gba", 6000))
    return Passed(Proof.EMULATOR, [judge.display(mgba.run(program).of("gba"), frame)])


def ps1() -> Passed:
    found = []
    for region, other in zip(machines.REGIONS, machines.REGIONS[::-1], strict=True):
        seen = judge.display(_on_ps1(region, 300, []), region.ps1_frames.seconds)
        rate = 1 / other.ps1_frames.seconds
        wrong = [
            f"-DSTEP_NUMERATOR={rate.numerator}",
            f"-DSTEP_DENOMINATOR={rate.denominator}",
        ]
        uneven = _on_ps1(region, 60, wrong).number("uneven_frames")
        require(uneven > 0, f"{other.name}'s rate passed in {region.name}")
        found.append(f"{region.name}: {seen}, and {other.name}'s rate is caught")
    return Passed(Proof.EMULATOR, found)


def mega_drive() -> Passed:
    found = []
    for region in machines.REGIONS:
        flags = _flags("megadrive", 200)
        program = bare_metal.c_program(bare_metal.MEGA_DRIVE, GUEST, flags)
        figures = blastem.run(program, pal=region.pal).of("megadrive")
        found.append(
            f"{region.name}: {judge.display(figures, region.mega_drive_frame)}"
        )
    return Passed(Proof.EMULATOR, found)


def _on_ps1(region: machines.Region, frames: int, more: list[str]) -> Figures:
    flags = [*_flags("ps1", frames), *region.flags, *more]
    program = bare_metal.c_program(bare_metal.PS1, GUEST, flags)
    return mednafen.run(program, pal=region.pal).of("ps1")


def _flags(entry: str, frames: int) -> list[str]:
    return [*platform_flags(entry), f"-DFRAMES={frames}"]
