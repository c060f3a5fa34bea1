"""Each feature of the runtime builds in a new crate, which has no lock file."""

import tempfile
import tomllib
from pathlib import Path

from .. import cargo, targets
from ..outcome import Passed, Proof
from ..paths import ROOT

MANIFEST = """[package]
name = "newcomer"
edition = "2024"

[dependencies]
dusk-time = {{ path = "{runtime}" }}
"""
PROGRAM = """#![no_std]

dusk_time::dusk_platform!(auto, dynamic);

pub fn start() -> dusk_time::GameLoop<Platform> {
    dusk_time::GameLoop::new(Platform, dusk_time::hz!(60))
}
"""


def check() -> Passed:
    manifest = tomllib.loads((ROOT / "runtime/Cargo.toml").read_text())
    features = list(manifest["features"])
    with tempfile.TemporaryDirectory() as folder:
        crate = Path(folder)
        (crate / "Cargo.toml").write_text(MANIFEST.format(runtime=ROOT / "runtime"))
        (crate / "src").mkdir()
        (crate / "src/lib.rs").write_text(PROGRAM)
        for feature in features:
            target = targets.WEB_WITH_STD if "wasm" in feature else targets.LINUX
            chosen = f"--features=dusk-time/{feature}"
            cargo.attempt("check", target, "newcomer", chosen, project=crate).check(
                "cargo"
            )
    found = f"{', '.join(features)}: each with the newest crates that cargo resolves"
    return Passed(Proof.CROSS_COMPILED, [found])
