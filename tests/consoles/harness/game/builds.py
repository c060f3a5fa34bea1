"""Builds each front end as the project of its own that it is."""

import json
import shutil
from functools import cache
from pathlib import Path

from .. import binary, cargo, eboot, install, process, sdl3, targets
from ..c_sources import STRICT
from ..paths import DRIVERS, GAME, ROOT, TOOLS, scratch
from ..targets import Target

FRONT_ENDS = {
    "macroquad": targets.LINUX,
    "web": targets.WEB_WITH_STD,
    "gba": targets.GBA_WITH_ALLOC,
    "psp": targets.PSP,
}


def macroquad() -> Path:
    return _build("macroquad") / "game-macroquad"


def macroquad_site() -> Path:
    module = _build("macroquad", targets.WEB_WITH_STD) / "game-macroquad.wasm"
    loader = crate_folder("macroquad", "macroquad") / "js/mq_js_bundle.js"
    page, imports = GAME / "macroquad/index.html", ROOT / "runtime/web/dusk-time.mjs"
    site = scratch("game-site")
    for file in [module, loader, page, imports]:
        shutil.copy(file, site)
    return site


def web_site(page: Path) -> Path:
    site = scratch("game-site")
    shutil.copy(page, site / "index.html")
    _bind("web", site / "pkg")
    return site


def node_script() -> Path:
    folder = scratch("game-node")
    _bind("nodejs", folder)
    return folder / "game_web.js"


def gba() -> Path:
    rom = scratch("game-gba") / "game.gba"
    rom.write_bytes(binary.memory_image(_build("gba") / "game-gba"))
    return rom


def psp() -> Path:
    return eboot.pack(_build("psp") / "game-psp")


def on_sdl3() -> Path:
    """From a folder that has only the program and the header."""
    folder = scratch("game-sdl3")
    for file in [GAME / "sdl3/main.c", ROOT / "include/dusk_time.h"]:
        shutil.copy(file, folder)
    compiler = install.program("cc", "gcc")
    process.run([compiler, *STRICT, "main.c", *sdl3.c_flags(), "-ogame"], cwd=folder)
    return folder / "game"


def crate_folder(project: str, crate: str) -> Path:
    """Where cargo has unpacked one of a project's dependencies."""
    command = ["cargo", "metadata", "--quiet", "--format-version=1"]
    packages = json.loads(process.run(command, cwd=GAME / project))["packages"]
    (manifest,) = [it["manifest_path"] for it in packages if it["name"] == crate]
    return Path(manifest).parent


def _build(name: str, target: Target | None = None) -> Path:
    target, project = target or FRONT_ENDS[name], GAME / name
    cargo.attempt("build", target, f"game-{name}", project=project).check("cargo")
    return cargo.products(target)


def _bind(host: str, folder: Path) -> None:
    process.run([_bindgen(), host, _build("web") / "game_web.wasm", folder])


@cache
def _bindgen() -> Path:
    builds = TOOLS / "bindgen"
    build: process.Command = ["cargo", "build", "--target-dir", builds]
    process.run(build, cwd=DRIVERS / "bindgen")
    return builds / "debug/bindgen"
