"""What a game's frame costs on the smallest machine."""

import re
from pathlib import Path

from .. import binary, cargo, targets
from ..emulators import mgba
from ..outcome import Passed, Proof, require

CODE_BYTES = 2048
STATE_BYTES = 160
# The most cycles that a frame may take, for each loop that the guest runs.
CYCLES = {
    "60": 400,
    "60000/1001": 400,
    "easing": 4000,
    # A whole game's time code may take a fortieth of a frame.
    **dict.fromkeys(["game", "game_paced", "game_easing"], 7000),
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

    floats = _forbidden_routines(_build("integer_shares")).get("floating-point")
    require(not floats, f"the integer shares link {floats}")

    program = _build("budget_size")
    sections = binary.sections(program)
    # Set-up and constants count. Only the cartridge header and start-up don't.
    del sections[".boot"]
    loaded = [section for section in sections.values() if section.loaded]
    code = sum(section.size for section in loaded if not section.writable)
    state = sum(section.size for section in loaded if section.writable)
    linked = _forbidden_routines(program)
    require(not linked, "; ".join(f"links {k}: {v}" for k, v in linked.items()))
    require(0 < code <= CODE_BYTES, f"{code} bytes of code, of {CODE_BYTES}")
    require(0 < state <= STATE_BYTES, f"{state} bytes of state, of {STATE_BYTES}")
    return Passed(
        Proof.EMULATOR,
        [
            f"code: {code} of {CODE_BYTES} bytes",
            f"state: {state} of {STATE_BYTES} bytes",
            f"no {', '.join(FORBIDDEN)} routine",
            *_cycles(),
        ],
    )


def _cycles() -> list[str]:
    """As Thumb code in ROM with 3/1 wait states and prefetch, and state in IWRAM."""
    report = mgba.run(_build("budget_cycles"))
    findings = []
    for loop, most in CYCLES.items():
        figures = report.of(loop)
        require(
            figures.number("steps") > figures.number("frames") / 2, "it didn't step"
        )
        mean, worst = figures.number("mean"), figures.number("worst")
        findings.append(f"{loop}, mean: {mean} of {most} cycles")
        require(0 < mean <= most, findings[-1])
        findings.append(f"{loop}, worst: {worst} cycles")
    slow = report.of("boot_wait_states").number("mean")
    return [*findings, f"60, mean at the 4/2 wait states of power-on: {slow} cycles"]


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
