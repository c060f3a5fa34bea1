"""What each public call of the runtime costs on the smallest machine."""

import re

from .. import cargo, targets
from ..emulators import mgba
from ..outcome import Passed, Proof, require
from ..paths import OUTPUT, ROOT

SCENES = ["minute", "month", "odd-rates"]
TABLE = OUTPUT / "gba-calls.md"

# The first pattern that matches a call gives its goal, in cycles.
GOALS = {
    "integer share": (r"_q16$", 500),
    "getter": (
        r"^(?!Epoch).*::(\w*time|alpha|elapsed|remaining|progress|position|leftover)$",
        2000,
    ),
    # A game does this as it sets up. Each term of a continued fraction is a division.
    "rate from an f64": (r"^Rate::try_from\(f64", 9000),
    # A tenth of a frame. Most of it is the checksum, at about 50 cycles a byte.
    "save or load": (r"::(save|load)$", 28_000),
    "other call": (r"", 5600),
}

# A game makes none of these while it runs on a console.
NOT_MEASURED = re.compile(r"self_check/|macro_support\.rs|constant\.rs|hooks|interop/")

_ITEM = re.compile(
    r"^impl(?:<.*?>)? (?P<type>\w+)[^\n]*\{$"
    r"|^(?P<indent> *)pub (?:const )?fn (?P<name>\w+)",
    re.MULTILINE,
)


def check() -> Passed:
    report = mgba.run(cargo.program(targets.GBA, "gba-guest", "calls"))
    scenes = [report.of(scene) for scene in SCENES]
    costs = {call: [it.number(call) for it in scenes] for call in scenes[0].values}
    _write_table(costs)

    public = _public_calls()
    require("Timer::remaining" in public, "the search can't see the public calls")
    unmeasured = sorted(public - costs.keys())
    require(not unmeasured, f"the guest `calls` lacks {', '.join(unmeasured)}")

    worst = {call: max(figures) for call, figures in costs.items()}
    over = [f"{call} {cost}" for call, cost in worst.items() if cost > _goal(call)[1]]
    require(not over, f"over their goals, in cycles: {', '.join(over)}")
    findings = [f"{len(costs)} calls, listed in {TABLE.relative_to(ROOT)}"]
    for kind, (_, most) in GOALS.items():
        call = max((it for it in worst if _goal(it)[0] == kind), key=worst.__getitem__)
        findings.append(f"slowest {kind}, {call}: {worst[call]} of {most} cycles")
    return Passed(Proof.EMULATOR, findings)


def _goal(call: str) -> tuple[str, int]:
    return next(
        (kind, most)
        for kind, (pattern, most) in GOALS.items()
        if re.search(pattern, call)
    )


def _write_table(costs: dict[str, list[int]]) -> None:
    rows = [["Call", *SCENES, "Goal"], ["---"] * (len(SCENES) + 2)]
    for call in sorted(costs, key=lambda it: -max(costs[it])):
        rows.append([f"`{call}`", *map(str, costs[call]), str(_goal(call)[1])])
    TABLE.write_text("".join(f"| {' | '.join(row)} |\n" for row in rows))


def _public_calls() -> set[str]:
    """The runtime's public functions and methods, but for those of traits."""
    calls = set()
    for file in (ROOT / "runtime/src").rglob("*.rs"):
        if NOT_MEASURED.search(file.relative_to(ROOT).as_posix()):
            continue
        owner = ""
        for item in _ITEM.finditer(file.read_text()):
            if item["type"]:
                owner = item["type"]
            else:
                calls.add(
                    f"{owner}::{item['name']}" if item["indent"] else item["name"]
                )
    return calls
