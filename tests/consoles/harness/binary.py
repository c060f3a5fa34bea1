"""Reads built programs, with LLVM's tools."""

import re
from dataclasses import dataclass
from pathlib import Path

from . import install, process
from .outcome import require
from .paths import scratch

_SECTION = re.compile(
    r"^ *\[ *\d+\] (\S+) +\S+ +([0-9a-f]+) ([0-9a-f]+) ([0-9a-f]+) [0-9a-f]+ +([A-Z]*)",
    re.MULTILINE,
)
_INSTRUCTION = re.compile(r"^ +[0-9a-f]+:\s+[a-z].*$", re.MULTILINE)
_RELOCATION = re.compile(r"[0-9a-f]+:\s+R_\w+\s+([\w.]+)")


@dataclass(frozen=True)
class Function:
    instructions: int
    references: list[str]
    """The symbols that it calls or reads."""


@dataclass(frozen=True)
class Section:
    address: int
    offset: int
    size: int
    flags: str

    @property
    def loaded(self) -> bool:
        return "A" in self.flags

    @property
    def writable(self) -> bool:
        return "W" in self.flags


def symbols(program: Path) -> list[str]:
    """The demangled names of the symbols that a file defines."""
    listing = _llvm("nm", "--defined-only", "--just-symbol-name", "--demangle", program)
    return listing.splitlines()


def imports(library: Path) -> set[str]:
    """The symbols that a file leaves for the linker to find."""
    return set(_llvm("nm", "--undefined-only", "--just-symbol-name", library).split())


def sections(program: Path) -> dict[str, Section]:
    listing = _llvm("readelf", "--section-headers", program)
    return {
        name: Section(int(address, 16), int(offset, 16), int(size, 16), flags)
        for name, address, offset, size, flags in _SECTION.findall(listing)
    }


def function(file: Path, name: str) -> Function:
    options = ["--reloc", "--no-show-raw-insn", "--disassemble-zeroes"]
    listing = _llvm("objdump", f"--disassemble-symbols={name}", *options, file)
    instructions = _INSTRUCTION.findall(listing)
    require(bool(instructions), f"{file.name} has no function {name}")
    return Function(len(instructions), sorted(_RELOCATION.findall(listing)))


def memory_image(program: Path) -> bytes:
    """The bytes of a program as they lie in a cartridge."""
    image = scratch("image") / "image.bin"
    _llvm("objcopy", "--output-target=binary", program, image)
    return image.read_bytes()


def _llvm(tool: str, *arguments: str | Path) -> str:
    return process.run([install.program(f"llvm-{tool}", "llvm"), *arguments])
