"""The real SDL3, from conda-forge, since Debian 12 has none."""

from pathlib import Path

from . import install, process
from .paths import TOOLS

VERSION = "3.4.18"


def libraries() -> Path:
    return _prefix() / "lib"


def headers() -> Path:
    return _prefix() / "include"


def c_flags() -> list[str]:
    """What compiles and links a program against it. They follow the sources."""
    linking = [f"-L{libraries()}", f"-Wl,-rpath,{libraries()}", "-lSDL3"]
    return [f"-isystem{headers()}", *linking]


def _prefix() -> Path:
    prefix = TOOLS / f"sdl3-{VERSION}"
    if not (prefix / "lib/libSDL3.so").exists():
        # Its clocks need none of the libraries that it can load for video and sound.
        create = ["micromamba", "create", "--yes", "--no-deps", "-c", "conda-forge"]
        with install.installing("SDL3, with micromamba"):
            process.run([*create, "--prefix", prefix, f"sdl3={VERSION}", "libiconv=1"])
    return prefix
