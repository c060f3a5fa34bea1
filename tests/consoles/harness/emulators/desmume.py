"""DeSmuME, running an ARM9 program beside an idle ARM7."""

import struct
from pathlib import Path

from .. import binary, install, process
from ..paths import scratch
from ..report import END_MARK, Report

ARM9_ADDRESS = 0x0200_0000
ARM7_ADDRESS = 0x0380_0000
HEADER_BYTES = 0x200
ROM_BYTES = 0x2_0000
# `swi 0x60000` (halt), then a branch back to it.
IDLE_ARM7 = struct.pack("<II", 0xEF06_0000, 0xEAFF_FFFD)


def run(program: Path) -> Report:
    desmume = install.program("desmume-cli", "desmume")
    home = scratch("desmume")
    rom = home / "guest.nds"
    rom.write_bytes(_cartridge(binary.memory_image(program)))
    options = ["--disable-sound", "--disable-limiter", "--nojoy=1", "--3d-engine=0"]
    output = process.run(
        # The interpreter keeps the timers in step with each instruction.
        ["stdbuf", "-o0", desmume, *options, "--cpu-mode=0", "--frameskip=9", rom],
        env={
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        },
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)


def _cartridge(arm9: bytes) -> bytes:
    arm9 += bytes(-len(arm9) % 4)
    arm7_offset = HEADER_BYTES + len(arm9)
    header = struct.pack(
        "<12s4s16x4I4I",
        b"DUSK TIME",
        b"####",
        *(HEADER_BYTES, ARM9_ADDRESS, ARM9_ADDRESS, len(arm9)),
        *(arm7_offset, ARM7_ADDRESS, ARM7_ADDRESS, len(IDLE_ARM7)),
    )
    return (header.ljust(HEADER_BYTES, b"\0") + arm9 + IDLE_ARM7).ljust(
        ROM_BYTES, b"\0"
    )
