"""node, as the host of three kinds of WebAssembly program."""

from pathlib import Path

from .. import install, process
from ..paths import DRIVERS
from ..report import Report


def web(program: Path, zone: str) -> Report:
    return _run([DRIVERS / "web.mjs", program], zone)


def wasi(program: Path, zone: str) -> Report:
    return _run([DRIVERS / "wasi.mjs", program], zone)


def emscripten(script: Path, zone: str) -> Report:
    # Debian's Emscripten takes a `fetch` function as a sign that it is in a browser.
    return _run(["--no-experimental-fetch", script], zone)


def log_of(script: Path, zone: str, until: str) -> str:
    command = [install.program("node", "nodejs"), script]
    seconds = process.EMULATOR_SECONDS
    return process.run(command, env={"TZ": zone}, seconds=seconds, until=until)


def _run(arguments: process.Command, zone: str) -> Report:
    command = [install.program("node", "nodejs"), *arguments]
    seconds = process.EMULATOR_SECONDS
    return Report(process.run(command, env={"TZ": zone}, seconds=seconds))
