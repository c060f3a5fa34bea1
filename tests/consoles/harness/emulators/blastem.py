"""BlastEm, a Mega Drive without a window."""

from pathlib import Path

from .. import binary, install, process
from ..paths import scratch
from ..report import END_MARK, Report

ROM_BYTES = 0x2_0000
# It wants a limit in order to run headless. The end of the report stops it sooner.
MOST_FRAMES = 1_000_000


def run(program: Path, *, pal: bool = False) -> Report:
    blastem = install.program("blastem")
    home = scratch("blastem")
    rom = home / "guest.bin"
    rom.write_bytes(binary.memory_image(program).ljust(ROM_BYTES, b"\0"))
    options = ["-t", "-b", str(MOST_FRAMES), "-r", "E" if pal else "U"]
    output = process.run(
        ["stdbuf", "-oL", blastem, *options, rom],
        env={
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home),
            "XDG_DATA_HOME": str(home),
        },
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)
