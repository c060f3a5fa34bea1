"""rustfmt and clippy on the guests and the game, each for its own target."""

from .. import cargo, process, targets
from ..game.builds import FRONT_ENDS
from ..outcome import Passed, Proof
from ..paths import GAME, GUESTS

PACKAGES = {
    targets.LINUX: ["linux-guest", "cross-guest", "no-match-guest", "hook-cost"],
    targets.DOLPHIN: ["dolphin-guest", "dolphin-for-c", "hook-cost"],
    targets.PSP: ["psp-guest", "hook-cost"],
    targets.GBA: ["gba-guest"],
    targets.I686: ["tick-cost"],
    targets.NDS: ["nds-guest"],
    targets.WINDOWS: ["windows-guest"],
    targets.WEB: ["web-guest", "wasi-guest"],
    targets.RP2040: ["rp2040-guest", "bare-guest"],
}
FEATURES = {"linux-guest": "std", "bare-guest": "embassy"}


def check() -> Passed:
    process.run(["cargo", "fmt", "--check"], cwd=GUESTS)
    # Only cross-guest reads this, and it is linted for Linux.
    env = {"EXPECTED_ENTRY": "linux_native"}
    for target, packages in PACKAGES.items():
        for package in packages:
            features = FEATURES.get(package, "")
            options = [
                f"--features={features}",
                "--",
                "-Dwarnings",
                *_panic_strategy(package),
            ]
            cargo.attempt("clippy", target, package, *options, env=env).check("clippy")
    return Passed(Proof.STATIC, ["rustfmt", f"clippy for {len(PACKAGES)} targets"])


def game() -> Passed:
    for name, target in FRONT_ENDS.items():
        project = GAME / name
        process.run(["cargo", "fmt", "--check"], cwd=project)
        options = [f"game-{name}", "--", "-Dwarnings"]
        cargo.attempt("clippy", target, *options, project=project).check("clippy")
    return Passed(Proof.STATIC, ["rustfmt and clippy on " + ", ".join(FRONT_ENDS)])


def _panic_strategy(package: str) -> list[str]:
    return (
        ["-Cpanic=abort"]
        if package in ["cross-guest", "hook-cost", "tick-cost"]
        else []
    )
