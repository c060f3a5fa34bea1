"""Every name that the command takes, in the order of a full run."""

from collections.abc import Callable
from functools import partial

from .checks import (
    cross,
    desktop,
    dolphin,
    gba_budget,
    generated_c,
    handhelds,
    hook_cost,
    lint,
    machines,
    psp,
    stand_ins,
)
from .outcome import Passed

CHECKS: dict[str, Callable[[], Passed]] = {
    "linux": partial(desktop.linux, "linux"),
    "linux_native": partial(desktop.linux, "linux_native"),
    "linux-2038": desktop.linux_after_2038,
    "knulli": desktop.knulli,
    "web": desktop.web,
    "windows": partial(desktop.windows, "windows"),
    "windows7": partial(desktop.windows, "windows7"),
    "sdl3": desktop.on_sdl3,
    "wasi": desktop.wasi,
    "std": desktop.rust_std,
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
    "ps1": machines.ps1,
    "switch": machines.switch,
    "switch_native": machines.switch_native,
    "n64_native": machines.n64_native,
    "cortex_m": partial(machines.cortex_m, "cortex_m"),
    "embassy": partial(machines.cortex_m, "embassy"),
    "riscv": partial(machines.riscv, "riscv", 32),
    "riscv64": partial(machines.riscv, "riscv64", 64),
    **{
        entry: partial(cross.compiles, entry)
        for entry in cross.MACHINES
        if entry != "switch"
    },
    "linux-musl": cross.on_musl,
    "wii-newlib": cross.wii_with_newlib,
    "rp2040": cross.rp2040,
    "auto-std": cross.auto_falls_back_on_std,
    "auto-no-match": cross.auto_without_a_match,
    **{entry: partial(stand_ins.passes, entry) for entry in stand_ins.ENTRIES},
    "c-linux": generated_c.on_linux,
    "c-sdl3": generated_c.on_sdl3,
    "c-emscripten": generated_c.on_emscripten,
    "c-ps1": machines.ps1_in_c,
    "c-megadrive": machines.mega_drive_in_c,
    "c-dos": machines.dos_in_c,
    "c-n64": machines.n64_in_c,
    "c-switch": machines.switch_in_c,
    "c-riscv": partial(machines.riscv_in_c, "riscv", 32),
    "c-gamecube": partial(generated_c.on_dolphin, dolphin.GAMECUBE),
    "c-wii": partial(generated_c.on_dolphin, dolphin.WII),
    "gba-budget": gba_budget.check,
    "hook-cost": hook_cost.check,
    "lint": lint.check,
}
