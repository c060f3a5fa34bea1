"""The three ways in which a check ends."""

from dataclasses import dataclass
from enum import Enum


class Proof(Enum):
    """How close to the real machine a check gets."""

    REAL = "real"
    EMULATOR = "emulator"
    CROSS_COMPILED = "cross-compiled"
    STAND_IN = "stand-in"
    STATIC = "static"


@dataclass(frozen=True)
class Passed:
    proof: Proof
    findings: list[str]


class Failed(Exception):
    """The code under test, or the program around it, did the wrong thing."""


class Skipped(Exception):
    """A tool is missing and could not be installed."""


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise Failed(complaint)
