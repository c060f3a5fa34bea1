"""DOSBox, whose clock chip shows the host's local time."""

from pathlib import Path

from .. import binary, install, process
from ..paths import scratch
from ..report import Report

# With a fixed speed, emulated time doesn't depend on how busy the host is.
SETTINGS = "[cpu]\ncycles=fixed 20000\n[mixer]\nnosound=true\n[midi]\nmididevice=none\n"


def run(program: Path, zone: str) -> Report:
    dosbox = install.program("dosbox")
    home = scratch("dosbox")
    (home / "GUEST.COM").write_bytes(binary.memory_image(program))
    (home / "dosbox.conf").write_text(SETTINGS)
    lines = ["mount c .", "c:", "GUEST.COM > REPORT.TXT", "exit"]
    process.run(
        [
            dosbox,
            "-conf",
            "dosbox.conf",
            *(it for line in lines for it in ["-c", line]),
        ],
        env={
            "HOME": str(home),
            "TZ": zone,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        },
        cwd=home,
        seconds=process.EMULATOR_SECONDS,
    )
    return Report(process.run(["cat", home / "REPORT.TXT"]))
