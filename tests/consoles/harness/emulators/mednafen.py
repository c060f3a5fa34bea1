"""Mednafen's PlayStation. The guest takes the place of the BIOS, so none is needed."""

import struct
from pathlib import Path

from .. import binary, install, process
from ..paths import scratch
from ..report import END_MARK, Report

LOAD_ADDRESS = 0x8001_0000
BIOS_BYTES = 0x8_0000
# Mednafen patches the BIOS below this. The start-up code knows the same offset.
PROGRAM_OFFSET = 0x1_0000
SECTOR_BYTES = 0x800
SETTINGS = {
    "sound": "0",
    "nothrottle": "1",
    "video.driver": "softfb",
    "psx.xscale": "1",
    "psx.yscale": "1",
    "psx.bios_sanity": "0",
    "psx.region_autodetect": "0",
    "psx.dbg_level": "2",  # prints what the guest passes to the BIOS's putchar
}


def run(program: Path, *, pal: bool = False) -> Report:
    mednafen = install.program("mednafen")
    home = scratch("mednafen")
    image = binary.memory_image(program)
    # The BIOS starts with the program's first words, which copy the rest to RAM.
    bios = image[:SECTOR_BYTES].ljust(PROGRAM_OFFSET, b"\0") + image
    (home / "bios.bin").write_bytes(bios.ljust(BIOS_BYTES, b"\0"))
    (home / "empty.exe").write_bytes(_empty_executable())
    region = "eu" if pal else "na"
    settings = {
        **SETTINGS,
        "psx.region_default": region,
        f"psx.bios_{region}": str(home / "bios.bin"),
    }
    options = [it for key, value in settings.items() for it in [f"-{key}", value]]
    output = process.run(
        ["stdbuf", "-oL", mednafen, *options, home / "empty.exe"],
        env={
            "HOME": str(home),
            "MEDNAFEN_HOME": str(home),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        },
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)


def _empty_executable() -> bytes:
    """Mednafen wants something to load. Only a real BIOS would run it."""
    header = struct.pack(
        "<16sI4xII", b"PS-X EXE", LOAD_ADDRESS, LOAD_ADDRESS, SECTOR_BYTES
    )
    return header.ljust(2 * SECTOR_BYTES, b"\0")
