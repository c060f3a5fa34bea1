"""The `libretro` entry in a small core, inside the real RetroArch."""

from pathlib import Path

from .. import install, judge, process
from ..c_sources import SOURCES, STRICT
from ..outcome import Passed, Proof, require
from ..paths import scratch
from ..report import END_MARK, Report
from .header import platform_flags

DRIVERS = ["video", "audio", "input", "input_joypad", "menu", "midi", "camera"]
TURNED_OFF = ["network_cmd_enable", "gamemode_enable", "suspend_screensaver_enable"]


def include_flag() -> str:
    header = Path("/usr/include/libretro-common/libretro.h")
    return f"-isystem{install.file(header, 'retroarch-dev').parent}"


def check() -> Passed:
    figures = _run().of("libretro")
    require(figures.text("platform") == "libretro", "another platform was chosen")
    require(figures.text("early_reading") == "refused", "it read with no table")

    # The entry counts whole microseconds.
    nanos, slack = figures.number("nanos"), 1000
    least, most = figures.number("inner_nanos"), figures.number("outer_nanos")
    require(
        least - slack <= nanos <= most + slack, f"{nanos} ns, not {least} to {most}"
    )
    steps = figures.number("steps")
    require(steps == nanos * 60 // judge.NANOS, f"{steps} steps in {nanos} ns")
    within = f"within {(most - least + slack) / 1000:.0f} µs of the system's clock"
    return Passed(Proof.REAL, [f"{steps} steps in {nanos / 1e9:.3f} s, {within}"])


def _run() -> Report:
    retroarch, home = install.program("retroarch"), scratch("retroarch")
    core, config = home / "guest_libretro.so", home / "retroarch.cfg"
    flags = [*STRICT, "-D_DEFAULT_SOURCE", *platform_flags("libretro"), include_flag()]
    sources = [SOURCES / "libretro_core.c", SOURCES / "report.c"]
    process.run(["cc", *flags, "-shared", "-fPIC", *sources, "-o", core])

    settings = [f'{name}_driver = "null"\n' for name in DRIVERS]
    settings += [f'{name} = "false"\n' for name in TURNED_OFF]
    config.write_text("".join(settings))
    output = process.run(
        [retroarch, "--verbose", "--config", config, "--libretro", core],
        env={"HOME": str(home), "XDG_CONFIG_HOME": str(home)},
        cwd=home,
        seconds=process.EMULATOR_SECONDS,
        until=END_MARK,
    )
    return Report(output)
