"""Where the sources are, and where everything built or downloaded goes."""

import shutil
from pathlib import Path

CONSOLES = Path(__file__).resolve().parent.parent
ROOT = CONSOLES.parent.parent
GUESTS = CONSOLES / "guests"
DRIVERS = CONSOLES / "drivers"
GAME = ROOT / "examples" / "game"

OUTPUT = ROOT / "target" / "consoles"
TOOLS = OUTPUT / "tools"
LOGS = OUTPUT / "logs"


def scratch(name: str) -> Path:
    """An empty folder, so that no run can read what an earlier one left."""
    folder = OUTPUT / "runs" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
