"""Machines with no emulator here: their code is compiled, and its imports read."""

from .. import binary, cargo, targets
from ..outcome import Passed, Proof, require

# The functions of each SDK that the machine code must call.
MACHINES = {
    "vita": (
        targets.VITA,
        [
            "sceKernelGetProcessTimeWide",
            "sceRtcGetCurrentTick",
            "sceRtcConvertUtcToLocalTime",
        ],
    ),
    "n3ds": (targets.N3DS, ["svcGetSystemTick", "osGetTime"]),
    "switch": (
        targets.SWITCH,
        ["svcGetSystemTick", "timeGetCurrentTime", "timeToCalendarTimeWithMyRule"],
    ),
    "n64": (targets.N64, ["get_ticks"]),
    "macos": (targets.MACOS, ["_clock_gettime", "_localtime_r"]),
}

UNNAMED_BY_TARGETS = ["gba", "nds", "gamecube", "wii"]


def compiles(entry: str) -> Passed:
    target, calls = MACHINES[entry]
    cargo.whole_runtime(target)
    env = {"EXPECTED_ENTRY": entry}
    compiled = cargo.object_file(target, "cross-guest", "-Cpanic=abort", env=env)
    missing = set(calls) - binary.imports(compiled)
    require(not missing, f"the code never calls {', '.join(sorted(missing))}")
    return Passed(Proof.CROSS_COMPILED, [target.name, "calls " + ", ".join(calls)])


def auto_without_a_match() -> Passed:
    """The GBA's target doesn't say which machine it is for."""
    build = cargo.attempt("build", targets.GBA, "no-match-guest")
    require(bool(build.status), f"`auto` picked an entry for {targets.GBA.name}")
    require("due to 1 previous error" in build.output, "it gave other than one error")
    message = build.output[build.output.index("error") :].partition("-->")[0]
    for entry in UNNAMED_BY_TARGETS:
        require(f"`{entry}`" in message, f"the error doesn't offer {entry}")
    found = f"one error, which offers {', '.join(UNNAMED_BY_TARGETS)}"
    return Passed(Proof.CROSS_COMPILED, [targets.GBA.name, found])
