"""Builds the guest programs, all in one folder so that the macro is built once."""

from pathlib import Path

from . import process, targets
from .paths import GUESTS, OUTPUT
from .process import Environment, Finished
from .targets import Target

GUEST_BUILDS = OUTPUT / "guests"


def program(
    target: Target,
    package: str,
    name: str,
    env: Environment | None = None,
    features: str = "",
) -> Path:
    """Builds an executable for release."""
    options = ["--bin", name, f"--features={features}"]
    attempt("build", target, package, *options, env=env).check("cargo")
    return products(target) / (name + target.program_suffix)


def static_library(
    target: Target, package: str, *arguments: str, env: Environment | None = None
) -> Path:
    attempt("build", target, package, *arguments, env=env).check("cargo")
    return products(target) / f"lib{package.replace('-', '_')}.a"


def object_file(
    target: Target, package: str, *rustc_arguments: str, env: Environment | None = None
) -> Path:
    """Compiles a static library, with all that it uses, to one file of machine code."""
    file = products(target) / f"{package}.o"
    options = [f"--emit=obj={file}", *rustc_arguments]
    attempt("rustc", target, package, "--", *options, env=env).check("cargo")
    return file


def whole_runtime(target: Target) -> None:
    """Compiles every function, as a default build does. LTO drops the unused ones."""
    attempt("rustc", target, "dusk-time", "--", "-Clinker-plugin-lto=no").check("cargo")


def attempt(
    subcommand: str,
    target: Target,
    package: str,
    *arguments: str,
    env: Environment | None = None,
    project: Path = GUESTS,
) -> Finished:
    target_arguments, target_environment = targets.prepare(target)
    command = ["cargo", subcommand, "--release", "--package", package]
    return process.attempt(
        [*command, *target_arguments, *arguments],
        cwd=project,
        env={
            # Unlocks build-std. Set for every target: a change rebuilds the macro.
            "RUSTC_BOOTSTRAP": "1",
            "CARGO_TARGET_DIR": str(GUEST_BUILDS),
            "CARGO_TERM_COLOR": "never",
            **target_environment,
            **(env or {}),
        },
    )


def products(target: Target) -> Path:
    return GUEST_BUILDS / target.name / "release"
