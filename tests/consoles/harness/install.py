"""Finds tools, and installs the missing ones from Debian's packages."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from . import process
from .outcome import Failed, Skipped
from .paths import TOOLS

# Debian keeps emulators and Wine's loader off the usual path.
EXTRA_FOLDERS = ["/usr/games", "/usr/lib/wine"]


@contextmanager
def installing(what: str) -> Iterator[None]:
    """Turns a failure into a skip: it says nothing about the code under test."""
    try:
        yield
    except (Failed, Skipped) as reason:
        raise Skipped(f"could not install {what}: {reason}") from None


def program(name: str, package: str | None = None) -> Path:
    """The path of a program, after installing its package if need be."""
    search = os.pathsep.join([*os.get_exec_path(), *EXTRA_FOLDERS])
    if not shutil.which(name, path=search):
        _apt_install(package or name)
    found = shutil.which(name, path=search)
    if not found:
        raise Skipped(f"{name} is not installed")
    return Path(found)


def header(name: str, package: str) -> None:
    """Makes sure that the host's C compiler finds a library's header."""
    probe: process.Command = [
        program("cc", "gcc"),
        *["-E", "-o", os.devnull, "-include", name, "-x", "c", os.devnull],
    ]
    if process.attempt(probe).status:
        _apt_install(package)


def file(path: Path, package: str) -> Path:
    if not path.exists():
        _apt_install(package)
    return path


def folder(name: str, what: str, download: Callable[[], Path]) -> Path:
    """A tool's folder. It is moved into place only once it is whole."""
    kept = TOOLS / name
    if not kept.exists():
        with installing(what):
            unpacked = download()
        TOOLS.mkdir(parents=True, exist_ok=True)
        unpacked.rename(kept)
    return kept


def _apt_install(package: str) -> None:
    with installing(package):
        _apt_update()
        _apt_get("install", "--yes", "--no-install-recommends", package)


@cache
def _apt_update() -> None:
    # One unreachable source fails the update, yet the others may be enough.
    process.attempt([*_as_root(), "apt-get", "update"])


def _apt_get(*arguments: str) -> None:
    quietly = ["env", "DEBIAN_FRONTEND=noninteractive"]
    wait_for_lock = "--option=DPkg::Lock::Timeout=300"
    process.run([*_as_root(), *quietly, "apt-get", wait_for_lock, *arguments])


def _as_root() -> list[str]:
    return [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
