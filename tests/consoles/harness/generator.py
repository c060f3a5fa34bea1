"""Runs the workspace's own packages, apart from its usual build folder."""

import os
from functools import cache
from pathlib import Path

from . import process
from .paths import OUTPUT, ROOT

HOST_BUILDS = OUTPUT / "host"


def cargo(subcommand: str, *arguments: str) -> str:
    return process.run(
        ["cargo", subcommand, "--package", "dusk-time-codegen", *arguments],
        cwd=ROOT,
        env={
            "CARGO_TARGET_DIR": str(HOST_BUILDS),
            "CARGO_PROFILE_DEV_DEBUG": "false",
            "CARGO_TERM_COLOR": "never",
        },
    )


@cache
def command() -> Path:
    """The `dusk-time` command. `DUSK_TIME` names one that is already built."""
    if built := os.environ.get("DUSK_TIME"):
        return Path(built).resolve()
    cargo("build", "--bin", "dusk-time")
    return HOST_BUILDS / "debug" / "dusk-time"
