"""A screen and four buttons, on each kind of machine."""

import struct
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from .. import process
from ..emulators import mgba, xvfb
from ..outcome import Failed, require
from . import screen
from .picture import BACKGROUND, HEIGHT, PIXEL_BYTES, WIDTH, Picture
from .screen import Screen

PATIENCE_SECONDS = 60


class Player(ABC):
    seconds = 0.0
    """When the last screen was seen, by a clock that the game's loop doesn't read."""
    tolerance: float
    """How far off a speed may seem, given how well that clock tells the time."""

    @abstractmethod
    def set_button(self, button: str, *, down: bool) -> None: ...

    @abstractmethod
    def _glance(self) -> Screen | None: ...

    def until(self, what: str, holds: Callable[[Screen], bool]) -> Screen:
        deadline, last = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            if seen := self._glance():
                if holds(seen):
                    return seen
                last = seen
        shown = " | ".join(filter(None, last.picture.text())) if last else "no game"
        raise Failed(f"the screen never showed {what}, but {shown}")

    def look(self) -> Screen:
        return self.until("the game", lambda _: True)

    def wait(self, seconds: float) -> Screen:
        self.look()
        end = self.seconds + seconds
        return self.until("time passing", lambda _: self.seconds >= end)

    def press(self, button: str, what: str, holds: Callable[[Screen], bool]) -> Screen:
        """Holds the button until the game has answered."""
        self.set_button(button, down=True)
        seen = self.until(what, holds)
        self.set_button(button, down=False)
        return seen


class AtDisplay(Player):
    """At a window that shows the game at twice its size, in real time."""

    tolerance = 0.02
    KEYS = (("hit", "z"), ("slow", "x"), ("pause", "p"), ("save", "s"))
    ZOOM = 2

    def __init__(self, display: xvfb.Display) -> None:
        self.display = display

    def focus(self) -> None:
        """With no window manager, that takes a click."""
        self.look()
        y, x = divmod(self._corner(self.display.pixels()) // PIXEL_BYTES, xvfb.WIDTH)
        self.display.xdotool("mousemove", str(x + 4), str(y + 4), "click", "1")

    def set_button(self, button: str, *, down: bool) -> None:
        self.display.xdotool("keydown" if down else "keyup", dict(self.KEYS)[button])

    def is_showing(self) -> bool:
        return self._corner(self.display.pixels()) >= 0

    def _glance(self) -> Screen | None:
        time.sleep(0.02)
        pixels, self.seconds = self.display.pixels(), time.monotonic()
        corner, stride = self._corner(pixels), xvfb.WIDTH * PIXEL_BYTES
        if not 0 <= corner <= len(pixels) - HEIGHT * self.ZOOM * stride:
            return None
        return screen.read(Picture.cut(pixels, stride, corner, self.ZOOM, (2, 1, 0)))

    def _corner(self, pixels: bytes) -> int:
        """The game's top row is all background."""
        at = pixels[::PIXEL_BYTES].find(BACKGROUND[2:] * WIDTH * self.ZOOM)
        return at * PIXEL_BYTES


class AtEmulatorsDisplay(AtDisplay):
    """An emulator falls behind real time, so this goes by the game's calendar clock."""

    tolerance = 0.04

    def _glance(self) -> Screen | None:
        seen = super()._glance()
        if seen and seen.date:
            self.seconds = seen.date.timestamp()
        return seen


class AtGba(Player):
    """Sees every frame, in emulated time."""

    tolerance = 0.001
    BUTTONS = (("hit", 0), ("slow", 1), ("save", 8), ("pause", 9))
    FRAME_SECONDS = 228 * 1232 / 2**24
    FRAME_BYTES = 240 * 160 * PIXEL_BYTES

    def __init__(self, buttons: IO[bytes], frames: IO[bytes]) -> None:
        self._buttons, self._frames, self._down = buttons, frames, 0
        self.loudness = 0
        """The peak of the last frame's sound."""

    def set_button(self, button: str, *, down: bool) -> None:
        bit = 1 << dict(self.BUTTONS)[button]
        self._down = self._down | bit if down else self._down & ~bit

    def _glance(self) -> Screen | None:
        self._buttons.write(struct.pack("=I", self._down))
        self._buttons.flush()
        peak, pixels = self._frames.read(4), self._frames.read(self.FRAME_BYTES)
        require(len(pixels) == self.FRAME_BYTES, "mGBA stopped")
        (self.loudness,) = struct.unpack("=I", peak)
        self.seconds += self.FRAME_SECONDS
        return screen.read(Picture.cut(pixels, WIDTH * PIXEL_BYTES, 0, 1, (0, 1, 2)))


@contextmanager
def at_gba(rom: Path) -> Iterator[AtGba]:
    command = [mgba.driver("mgba_player"), rom, rom.with_suffix(".sav")]
    with process.started(command, pipes=True) as emulator:
        assert emulator.stdin is not None and emulator.stdout is not None
        yield AtGba(emulator.stdin, emulator.stdout)
