"""What a game's frame costs on the smallest machine."""

import re
from pathlib import Path

from .. import binary, cargo, targets
from ..budget import Budget
from ..emulators import mgba
from ..outcome import Passed, Proof, require

CODE_BYTES = 2304
# The most cycles of the mean and of the slowest frame, for each of the guest's loops.
CYCLES: dict[str, tuple[int | None, int | None]] = {
    "60": (450, None),
    "60000/1001": (450, None),
    "boot_wait_states": (None, None),
    "easing": (None, None),
    **dict.fromkeys(["game", "game_unpaced"], (5800, 16_000)),
    # With the pacer at work, a whole game may take 3% of a frame.
    "game_with_no_display": (8400, 16_000),
    "game_easing": (None, None),
}

FORBIDDEN = {
    "floating-point": r"__aeabi_([fd]|u?[il]2[fd])|^__\w+[sd]f\w*$|::float::",
    "64-bit division": r"aeabi_u?ldivmod|__u?(div|mod)+[dt]i[34]|u(64|128)_div_rem",
    "formatting": r"core(\[\w+\])?::fmt::",
    "panic": r"panic|rust_begin_unwind",
}


def check() -> Passed:
    # Without this, a change in how symbols are named would pass for their absence.
    seen = _forbidden_routines(_build("forbidden_routines"))
    unseen = FORBIDDEN.keys() - seen.keys()
    require(not unseen, f"the search can't see {', '.join(sorted(unseen))} routines")

    floats = _forbidden_routines(_build("getters")).get("floating-point")
    require(not floats, f"the getters link {floats}")

    program = _build("budget_size")
    sections = binary.sections(program)
    # Set-up and constants count. Only the cartridge header and start-up don't.
    del sections[".boot"]
    loaded = [section for section in sections.values() if section.loaded]
    code = sum(section.size for section in loaded if not section.writable)
    state = sum(section.size for section in loaded if section.writable)
    linked = _forbidden_routines(program)
    require(not linked, "; ".join(f"links {k}: {v}" for k, v in linked.items()))
    budget = Budget()
    budget.note("code", code, "bytes", CODE_BYTES)
    budget.note("state", state, "bytes")

    # As Thumb code in ROM with 3/1 wait states and prefetch, and state in IWRAM.
    report = mgba.run(_build("budget_cycles"))
    for loop, limits in CYCLES.items():
        figures = report.of(loop)
        require(
            figures.number("steps") > figures.number("frames") / 2, "it didn't step"
        )
        for frame, most in zip(["mean", "worst"], limits, strict=True):
            budget.note(f"{loop}, {frame}", figures.number(frame), "cycles", most)
    return budget.verdict(Proof.EMULATOR, f"no {', '.join(FORBIDDEN)} routine")


def _build(name: str) -> Path:
    return cargo.program(targets.GBA, "gba-guest", name)


def _forbidden_routines(program: Path) -> dict[str, str]:
    """One linked routine of each forbidden kind."""
    return {
        kind: name
        for name in binary.symbols(program)
        for kind, pattern in FORBIDDEN.items()
        if re.search(pattern, name)
    }
