"""Mupen64Plus's core, an N64 with no plugins."""

import struct
from functools import cache
from pathlib import Path

from .. import binary, install, process
from ..paths import DRIVERS, scratch
from ..report import END_MARK, Report

LOAD_ADDRESS = 0x8000_0400
ROM_BYTES = 0x10_1000
LIBRARY = Path("/usr/lib/x86_64-linux-gnu/libmupen64plus.so.2")


def run(program: Path) -> Report:
    home = scratch("mupen64plus")
    rom = home / "guest.z64"
    header = struct.pack(
        ">III20x20s10xcx", 0x8037_1240, 15, LOAD_ADDRESS, b"DUSK", b"E"
    )
    rom.write_bytes((header + binary.memory_image(program)).ljust(ROM_BYTES, b"\0"))
    folders = ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]
    output = process.run(
        [_driver(), rom],
        env={**dict.fromkeys(folders, str(home)), "SDL_VIDEODRIVER": "dummy"},
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)


@cache
def _driver() -> Path:
    install.file(LIBRARY, "libmupen64plus2")
    install.file(
        Path("/usr/share/games/mupen64plus/mupen64plus.ini"), "mupen64plus-data"
    )
    install.header("mupen64plus/m64p_types.h", "libmupen64plus-dev")
    driver = scratch("mupen64plus-driver") / "mupen64plus"
    flags = ["-O1", "-Wall", "-Wextra", "-Werror", "-pthread"]
    process.run(["cc", *flags, DRIVERS / "mupen64plus.c", LIBRARY, "-o", driver])
    return driver
