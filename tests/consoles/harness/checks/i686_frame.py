"""What a tick costs on a PC of 32 bits. It has no budget."""

import re
from pathlib import Path

from .. import cargo, install, process, targets
from ..budget import Budget
from ..outcome import Passed, Proof
from ..paths import scratch

# As many as the guest runs.
FRAMES = 40_000


def check() -> Passed:
    compiler = install.program("i686-linux-gnu-gcc", "gcc-i686-linux-gnu")
    library = Path("/usr/i686-linux-gnu/lib/libc.a")
    install.file(library, "libc6-dev-i386-cross")
    folder = scratch("i686")
    compiled = cargo.object_file(targets.I686, "tick-cost", "-Cpanic=abort")
    process.run([compiler, "-static", compiled, "-o", "guest"], cwd=folder)

    valgrind = install.program("valgrind")
    options = ["--tool=callgrind", "--toggle-collect=frame", "--callgrind-out-file=out"]
    process.run([valgrind, *options, "./guest"], cwd=folder)
    total = re.findall(r"^totals: (\d+)", (folder / "out").read_text(), re.MULTILINE)
    budget = Budget()
    each = round(int(total[0]) / FRAMES)
    budget.note("an unpaced tick", each, "instructions")
    return budget.verdict(Proof.REAL)
