"""What calls of the runtime cost on the smallest machine. None has a budget."""

import re

from .. import cargo, targets
from ..budget import Budget
from ..emulators import mgba
from ..outcome import Passed, Proof
from ..paths import OUTPUT, ROOT

SCENES = ["minute", "month", "odd-rates"]
TABLE = OUTPUT / "gba-calls.md"

# The first pattern that matches a call gives its kind.
KINDS = {
    "integer share": r"_q16$",
    "getter": r"^(?!Epoch).*::"
    r"(\w*time|alpha|elapsed|remaining|progress|position|leftover)$",
    "rate from an f64": r"^Rate::try_from\(f64",
    "save or load": r"::(save|load)$",
    "other call": r"",
}


def check() -> Passed:
    report = mgba.run(cargo.program(targets.GBA, "gba-guest", "calls"))
    scenes = [report.of(scene) for scene in SCENES]
    costs = {call: [it.number(call) for it in scenes] for call in scenes[0].values}
    _write_table(costs)

    worst = {call: max(figures) for call, figures in costs.items()}
    budget = Budget()
    for kind in KINDS:
        call = max((it for it in worst if _kind(it) == kind), key=worst.__getitem__)
        budget.note(f"slowest {kind}, {call}", worst[call], "cycles")
    listed = f"{len(costs)} calls, listed in {TABLE.relative_to(ROOT)}"
    return budget.verdict(Proof.EMULATOR, listed)


def _kind(call: str) -> str:
    return next(kind for kind, pattern in KINDS.items() if re.search(pattern, call))


def _write_table(costs: dict[str, list[int]]) -> None:
    rows = [["Call", *SCENES], ["---"] * (len(SCENES) + 1)]
    for call in sorted(costs, key=lambda it: -max(costs[it])):
        rows.append([f"`{call}`", *map(str, costs[call])])
    TABLE.write_text("".join(f"| {' | '.join(row)} |\n" for row in rows))
