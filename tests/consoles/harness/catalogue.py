"""Every name that the command takes, in the order of a full run."""

from collections.abc import Callable
from functools import partial

from .checks import (
    cross,
    desktop,
    dolphin,
    gba_budget,
    gba_calls,
    generated_c,
    handhelds,
    hook_cost,
    lint,
    psp,
    stand_ins,
)
from .outcome import Passed

CHECKS: dict[str, Callable[[], Passed]] = {
    "linux": partial(desktop.linux, "linux"),
    "linux_native": partial(desktop.linux, "linux_native"),
    "knulli": desktop.knulli,
    "web": desktop.web,
    "windows": desktop.windows,
    "psp-link": psp.link,
    "psp": psp.calendar,
    "psp_native": psp.native,
    "dolphin": dolphin.both_consoles,
    "gamecube": partial(dolphin.calendar, dolphin.GAMECUBE),
    "gamecube_native": partial(dolphin.native, dolphin.GAMECUBE),
    "wii": partial(dolphin.calendar, dolphin.WII),
    "wii_native": partial(dolphin.native, dolphin.WII),
    "wrong-rate": dolphin.wrong_rate,
    "wrong-epoch": dolphin.wrong_epoch,
    "replay": dolphin.replay,
    "gba": handhelds.gba,
    "nds": handhelds.nds,
    **{entry: partial(cross.compiles, entry) for entry in cross.MACHINES},
    "auto-no-match": cross.auto_without_a_match,
    "dreamcast": partial(stand_ins.passes, "dreamcast"),
    "sdl3": partial(stand_ins.passes, "sdl3"),
    "c-linux": generated_c.on_linux,
    "c-gamecube": partial(generated_c.on_dolphin, dolphin.GAMECUBE),
    "c-wii": partial(generated_c.on_dolphin, dolphin.WII),
    "gba-budget": gba_budget.check,
    "gba-calls": gba_calls.check,
    "hook-cost": hook_cost.check,
    "lint": lint.check,
}
