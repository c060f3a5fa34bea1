"""The game's 240 by 136 pixels: found on a screen, read as text, and saved."""

import re
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .builds import crate_folder

CELL, WIDTH, HEIGHT = 8, 240, 136
PIXEL_BYTES = 4
BACKGROUND = bytes([24, 24, 56])
# Each colour has its own share of green, whose top five bits every machine keeps.
TEXT, BALL, COOLDOWN = 248, 168, 112


@dataclass(frozen=True)
class Picture:
    planes: tuple[list[bytes], list[bytes], list[bytes]]
    """The rows of red, of green and of blue."""

    @staticmethod
    def cut(
        pixels: bytes, stride: int, corner: int, zoom: int, order: Sequence[int]
    ) -> "Picture":
        """From a screen's bytes. `order` is where each has its red, green and blue."""
        step = zoom * PIXEL_BYTES
        starts = [corner + y * zoom * stride for y in range(HEIGHT)]
        red, green, blue = (
            [pixels[start + it : start + WIDTH * step : step] for start in starts]
            for it in order
        )
        return Picture((red, green, blue))

    def mask(self, colour: int) -> list[bytes]:
        """Rows of 1 where the picture has this colour, and 0 elsewhere."""
        table = bytes(green >> 3 == colour >> 3 for green in range(256))
        return [row.translate(table) for row in self.planes[1]]

    def text(self) -> list[str]:
        """A `?` stands for what is no letter, as when a frame is torn."""
        lit = self.mask(TEXT)
        return [
            "".join(
                _letters().get(
                    b"".join(row[x : x + CELL] for row in lit[y : y + CELL]), "?"
                )
                for x in range(0, WIDTH, CELL)
            ).strip()
            for y in range(0, HEIGHT, CELL)
        ]

    def rows(self) -> list[bytes]:
        """With three bytes to a pixel."""
        return [
            bytes(it for pixel in zip(*row, strict=True) for it in pixel)
            for row in zip(*self.planes, strict=True)
        ]


def save_side_by_side(file: Path, pictures: dict[str, Picture], across: int) -> None:
    """Writes a PNG file, with each picture under its title."""
    gap = b"\xff" * 3 * CELL
    tiles = [[*_title(title), *it.rows()] for title, it in pictures.items()]
    blank = [b"\xff" * 3 * WIDTH] * len(tiles[0])
    tiles += [blank] * (-len(tiles) % across)
    rows = [
        gap + gap.join(parts) + gap
        for first in range(0, len(tiles), across)
        for parts in zip(*tiles[first : first + across], strict=True)
    ]
    rows += [b"\xff" * len(rows[0])] * CELL
    header = struct.pack(">IIBB3x", len(rows[0]) // 3, len(rows), 8, 2)
    data = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    chunks = [b"IHDR" + header, b"IDAT" + data, b"IEND"]
    file.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + b"".join(
            struct.pack(">I", len(it) - 4) + it + struct.pack(">I", zlib.crc32(it))
            for it in chunks
        )
    )


def _title(text: str) -> list[bytes]:
    shapes = [_font()[ord(letter)] for letter in text.ljust(WIDTH // CELL)]
    lines = [
        b"".join(it[y * CELL : (y + 1) * CELL] for it in shapes) for y in range(CELL)
    ]
    padded = [bytes(WIDTH)] * CELL + lines + [bytes(WIDTH)] * (CELL // 2)
    return [
        b"".join(b"\0\0\0" if it else b"\xff\xff\xff" for it in row) for row in padded
    ]


@cache
def _letters() -> dict[bytes, str]:
    return {_font()[code]: chr(code) for code in range(ord(" "), ord("~") + 1)}


@cache
def _font() -> list[bytes]:
    """The 64 pixels of each ASCII letter. SDL's debugging font is the same one."""
    source = (crate_folder("logic", "font8x8") / "src/legacy.rs").read_text()
    table = source.partition("pub const BASIC_LEGACY")[2].partition("];\n")[0]
    table = table.replace("NOTHING_TO_DISPLAY", "0x00, " * CELL)
    rows = [int(it, 16) for it in re.findall(r"0x\w\w", table)]
    pixels = bytes(row >> x & 1 for row in rows for x in range(CELL))
    return [pixels[at : at + CELL * CELL] for at in range(0, len(pixels), CELL * CELL)]
