"""Wine, in a prefix of its own."""

from pathlib import Path

from .. import install, process
from ..paths import TOOLS
from ..report import END_MARK, Report

# The first run also creates the prefix.
SECONDS = 300


def run(program: Path, zone: str) -> Report:
    wine = install.program("wine64")
    server = install.program("wineserver", "wine64")
    TOOLS.mkdir(parents=True, exist_ok=True)
    env = {
        "TZ": zone,
        "WINEPREFIX": str(TOOLS / "wine-prefix"),
        "WINEDEBUG": "-all",
        # Keeps Wine from offering to download Mono and Gecko, or adding menu items.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }
    try:
        output = process.run([wine, program], env=env, seconds=SECONDS, until=END_MARK)
    finally:
        # The server is a daemon. This stops only the one for our prefix.
        process.attempt([server, "--kill"], env=env, seconds=30)
    return Report(output)
