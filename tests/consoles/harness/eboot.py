"""Packs a PSP program into an EBOOT.PBP, as `cargo psp` would on a nightly compiler."""

import struct
from pathlib import Path

from . import binary, install, process
from .paths import TOOLS, scratch

CARGO_PSP = "cargo-psp@0.2.10"
PACKERS = ["prxgen", "mksfo", "pack-pbp"]

IMPORT_ENTRY_BYTES = 20
STUB_COUNT_OFFSET = 10
NID_POINTER_OFFSET = 12
NID_BYTES = 4


def pack(program: Path) -> Path:
    prxgen, mksfo, pack_pbp = _packers()
    folder = scratch("eboot")
    elf, prx = folder / "guest.elf", folder / "guest.prx"
    sfo, eboot = folder / "PARAM.SFO", folder / "EBOOT.PBP"
    elf.write_bytes(_with_stub_counts(program))
    process.run([prxgen, elf, prx])
    process.run([mksfo, "dusk-time", sfo])
    no_artwork = ["NULL"] * 5
    process.run([pack_pbp, eboot, sfo, *no_artwork, prx, "NULL"])
    return eboot


def _with_stub_counts(program: Path) -> bytes:
    """How many functions each library supplies is known only after linking."""
    data = bytearray(program.read_bytes())
    sections = binary.sections(program)
    imports, nids = sections[".lib.stub"], sections[".rodata.sceNid"]
    entries = range(imports.offset, imports.offset + imports.size, IMPORT_ENTRY_BYTES)
    first_nids = {
        entry: struct.unpack_from("<I", data, entry + NID_POINTER_OFFSET)[0]
        for entry in entries
    }
    bounds = [*first_nids.values(), nids.address + nids.size]
    for entry, first in first_nids.items():
        end = min(bound for bound in bounds if bound > first)
        count = (end - first) // NID_BYTES
        struct.pack_into("<H", data, entry + STUB_COUNT_OFFSET, count)
    return bytes(data)


def _packers() -> list[Path]:
    root = TOOLS / CARGO_PSP
    packers = [root / "bin" / name for name in PACKERS]
    if not all(packer.exists() for packer in packers):
        command = ["cargo", "install", CARGO_PSP, "--locked", "--debug", "--force"]
        with install.installing(CARGO_PSP):
            process.run(
                [*command, "--root", root, *(f"--bin={name}" for name in PACKERS)],
                env={"CARGO_PROFILE_DEV_DEBUG": "false"},
            )
    return packers
