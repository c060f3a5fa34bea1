"""Builds C for the Game Boy Advance, as Thumb code in ROM."""

from collections.abc import Sequence
from pathlib import Path

from . import install, process
from .bare_metal import BARE, MACHINES
from .c_sources import STRICT
from .paths import GUESTS, scratch

THUMB = ["-mcpu=arm7tdmi", "-mthumb"]
COMPILERS = {
    "GCC": ["arm-none-eabi-gcc"],
    "Clang": ["clang", "--target=thumbv4t-none-eabi"],
}


def program(compiler: str, sources: Sequence[Path], flags: Sequence[str]) -> Path:
    """An ELF file from C that has a `main`. Its map is beside it, as guest.map."""
    gcc = install.program("arm-none-eabi-gcc", "gcc-arm-none-eabi")
    folder = scratch("gba-c")
    machine = [MACHINES / "gba.c", MACHINES / "memory.c", MACHINES / "arm_support.c"]
    options = [*THUMB, *STRICT, *BARE, *flags, "-c"]
    process.run([*COMPILERS[compiler], *options, *machine, *sources], cwd=folder)
    start_up = (GUESTS / "gba/src/boot.s").read_text().replace("=main", "=boot")
    (folder / "boot.s").write_text(start_up)

    layout = ["--gc-sections", f"--script={GUESTS / 'gba/link.ld'}", "-Map=guest.map"]
    linking = ["-nostdlib", *(f"-Wl,{it}" for it in layout), "-o", "guest.elf"]
    objects = sorted(folder.glob("*.o"))
    process.run([gcc, *THUMB, *linking, "boot.s", *objects, "-lgcc"], cwd=folder)
    return folder / "guest.elf"
