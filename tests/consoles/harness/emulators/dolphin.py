"""The Dolphin emulator, as a GameCube or a Wii: the program decides which."""

from pathlib import Path

from .. import install, process
from ..paths import scratch
from ..report import END_MARK, Report

CLOCK_AT_BOOT = 1_700_000_000

SETTINGS = f"""\
[Core]
CPUThread = False
EmulationSpeed = 0
EnableCustomRTC = True
CustomRTCValue = {CLOCK_AT_BOOT}
FallbackRegion = 1
SlotA = 255
SlotB = 255
SerialPort1 = 255
[DSP]
Backend = No Audio Output
[Analytics]
Enabled = False
PermissionAsked = True
[Interface]
UsePanicHandlers = False
"""

LOGGING = """\
[Options]
Verbosity = 4
WriteToConsole = True
[Logs]
OSREPORT = True
"""


def run(program: Path) -> Report:
    dolphin = install.program("dolphin-emu-nogui", "dolphin-emu")
    user = scratch("dolphin")
    (user / "Config").mkdir()
    (user / "Config/Dolphin.ini").write_text(SETTINGS)
    (user / "Config/Logger.ini").write_text(LOGGING)
    # Dolphin goes by the extension.
    elf = user / "guest.elf"
    elf.write_bytes(program.read_bytes())
    output = process.run(
        [dolphin, "-p", "headless", "-v", "Null", "-u", user, "-e", elf],
        # Dolphin shifts the date it is given by the host's zone.
        env={"TZ": "UTC"},
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)
