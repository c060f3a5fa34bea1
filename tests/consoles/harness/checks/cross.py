"""Code that is compiled for a machine, and whose imports are then read."""

import struct
from pathlib import Path

from .. import binary, cargo, targets
from ..outcome import Passed, Proof, require
from ..targets import Target

POSIX_CALLS = ["clock_gettime", "localtime_r", "nanosleep"]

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
    "ios": (targets.IOS, [f"_{call}" for call in POSIX_CALLS]),
    "android": (targets.ANDROID, POSIX_CALLS),
    "freebsd": (targets.FREEBSD, POSIX_CALLS),
    "emscripten": (targets.EMSCRIPTEN, ["clock_gettime", "localtime_r"]),
    "esp32": (targets.ESP32, ["esp_timer_get_time", "clock_gettime", "usleep"]),
}

RP2040_BLOCKS = {"timer": 0x4005_4000, "real-time clock": 0x4005_C000}

UNNAMED_BY_TARGETS = ["gba", "nds", "gamecube", "wii"]


def compiles(entry: str) -> Passed:
    target, calls = MACHINES[entry]
    cargo.whole_runtime(target)
    return _calls(entry, target, calls)


def on_musl() -> Passed:
    """The guest denies warnings, and libc's `time_t` is deprecated there."""
    return _calls("linux_native", targets.MUSL, POSIX_CALLS)


def wii_with_newlib() -> Passed:
    _compile("wii_native", targets.WII_NEWLIB)
    return Passed(Proof.CROSS_COMPILED, [targets.WII_NEWLIB.name])


def _calls(entry: str, target: Target, calls: list[str]) -> Passed:
    missing = set(calls) - binary.imports(_compile(entry, target))
    require(not missing, f"the code never calls {', '.join(sorted(missing))}")
    return Passed(Proof.CROSS_COMPILED, [target.name, "calls " + ", ".join(calls)])


def _compile(entry: str, target: Target) -> Path:
    env = {"EXPECTED_ENTRY": entry}
    return cargo.object_file(target, "cross-guest", "-Cpanic=abort", env=env)


def rp2040() -> Passed:
    """Links a whole program with the chip's own crates."""
    program = cargo.program(targets.RP2040, "rp2040-guest", "rp2040-guest")
    image = binary.memory_image(program)
    for name, block in RP2040_BLOCKS.items():
        words = struct.iter_unpack("<I", image[: len(image) // 4 * 4])
        used = any(word >> 8 == block >> 8 for (word,) in words)
        require(used, f"the code has no address in the {name}")
    found = [
        targets.RP2040.name,
        "links with rp2040-hal",
        "reads the " + " and ".join(RP2040_BLOCKS),
    ]
    return Passed(Proof.CROSS_COMPILED, found)


def auto_falls_back_on_std() -> Passed:
    """The guest asserts which entry `auto` picked."""
    options = ["--bin=std", "--features=std"]
    cargo.attempt("check", targets.NETBSD, "linux-guest", *options).check("cargo")
    return Passed(Proof.CROSS_COMPILED, [targets.NETBSD.name, "`auto` picks std"])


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
