"""Entries that meet only a stand-in for their SDK."""

import re

from .. import generator
from ..outcome import Passed, Proof, require

ENTRIES = [
    "dreamcast",
    "dreamcast_kos",
    "ps2",
    "wiiu",
    "xbox",
    "playdate",
    "libretro",
    "cortex_m_dwt",
    "rp2350",
    "saturn",
]


def passes(entry: str) -> Passed:
    output = generator.cargo("test", "--test", "generator", entry)
    tests = re.findall(r"^test stand_ins::(\S+) \.\.\. ok$", output, re.MULTILINE)
    require(bool(tests), f"no stand-in test is named after {entry}")
    return Passed(
        Proof.STAND_IN, ["no real SDK or emulator", "ran " + ", ".join(tests)]
    )
