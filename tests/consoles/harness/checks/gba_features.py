"""The runtime's features build for the smallest machine, and are free until used."""

import tomllib

from .. import binary, cargo, targets
from ..outcome import Passed, Proof, require
from ..paths import ROOT

# These need an operating system or a browser. So does a feature that turns one on.
HOSTED = {"std", "wasm-bindgen"}


def check() -> Passed:
    manifest = tomllib.loads((ROOT / "runtime/Cargo.toml").read_text())
    features = [
        name
        for name, turns_on in manifest["features"].items()
        if HOSTED.isdisjoint([name, *turns_on])
    ]
    require(bool(features), "the manifest has no feature for this machine")
    plain = _size([])
    for chosen in [*([it] for it in features), features]:
        size = _size(["portable-atomic", *(f"dusk-time/{it}" for it in chosen)])
        require(size == plain, f"a game of {plain} bytes has {size} with {chosen}")
    return Passed(
        Proof.CROSS_COMPILED,
        [f"{', '.join(features)}: alone and together", "they add no byte to a game"],
    )


def _size(features: list[str]) -> int:
    listed = ",".join(features)
    program = cargo.program(targets.GBA, "gba-guest", "budget_size", features=listed)
    return len(binary.memory_image(program))
