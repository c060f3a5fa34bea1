"""The generated `ticks` hook against the same read written by hand."""

from .. import binary, cargo, targets
from ..outcome import Passed, Proof, require

PROCESSORS = {
    "x86-64": (targets.LINUX, ["linux", "linux_native"]),
    "PowerPC": (targets.DOLPHIN, ["wii_native"]),
    "MIPS": (targets.PSP, ["psp", "psp_native"]),
}


def check() -> Passed:
    found = ["in instructions"]
    for processor, (target, entries) in PROCESSORS.items():
        # Two equal functions would otherwise become one.
        options = ["-Cpanic=abort", "-Zmerge-functions=disabled"]
        compiled = cargo.object_file(target, "hook-cost", *options)
        for entry in entries:
            generated = binary.function(compiled, f"{entry}_generated")
            by_hand = binary.function(compiled, f"{entry}_by_hand")
            counts = (
                f"{processor} {entry}: {generated.instructions} generated, "
                f"{by_hand.instructions} by hand"
            )
            require(generated.instructions <= by_hand.instructions, counts)
            # A call to a helper would hide its instructions from the count.
            require(
                generated.references == by_hand.references,
                f"{entry} uses {generated.references}, not {by_hand.references}",
            )
            found.append(counts)
    return Passed(Proof.CROSS_COMPILED, found)
