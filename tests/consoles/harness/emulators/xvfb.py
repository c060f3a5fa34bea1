"""An X display in memory, with a keyboard."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .. import install, process
from ..outcome import require
from ..paths import scratch

WIDTH, HEIGHT = 640, 560
PIXEL_BYTES = 4


@dataclass(frozen=True)
class Display:
    env: dict[str, str]
    """What a program needs in order to open a window on it."""
    dump: Path

    def pixels(self) -> bytes:
        """Rows of blue, green, red and a spare byte. They end the server's dump."""
        return self.dump.read_bytes()[-WIDTH * HEIGHT * PIXEL_BYTES :]

    def xdotool(self, *arguments: str) -> None:
        process.run([install.program("xdotool"), *arguments], env=self.env)


@contextmanager
def display() -> Iterator[Display]:
    install.program("xdotool")
    folder = scratch("xvfb")
    options = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-nocursor"]
    # It picks a free display, prints its number, and stays as it is between clients.
    options += ["-displayfd", "1", "-noreset", "-fbdir", str(folder)]
    xvfb = install.program("Xvfb", "xvfb")
    with process.started([xvfb, *options], pipes=True) as server:
        assert server.stdout is not None
        number = server.stdout.readline().decode().strip()
        require(number.isdigit(), "Xvfb didn't start")
        env = {"DISPLAY": f":{number}", "WAYLAND_DISPLAY": ""}
        yield Display(env, folder / "Xvfb_screen0")
