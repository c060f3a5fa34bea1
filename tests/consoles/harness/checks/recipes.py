"""The programs in examples/recipes. Each must also fail without its key line."""

import os
import re
import shutil
import signal
import time
from collections.abc import Callable
from pathlib import Path

from .. import install, process
from ..emulators import xvfb
from ..outcome import Failed, Passed, Proof, require
from ..paths import OUTPUT, ROOT, scratch

SOURCES = ROOT / "examples" / "recipes"
BUILDS = OUTPUT / "recipes"
CORE_HZ = 2**24 / 280_896
PRESSES = 20


def bevy() -> Passed:
    keys = [
        "app.add_systems(First, smooth.before(TimeSystems));",
        "app.insert_resource(Time::<Fixed>::from_hz(60.0)); // Bevy's",
    ]
    return _with_and_without("bevy", _judge_bevy, dict.fromkeys(keys, "//"))


def ggrs() -> Passed:
    changes = {
        "session.frames_ahead().clamp(-5, 5)": "0",
        'cell.load().expect("it was saved")': (
            "Self { fuses: self.fuses.clone(), ..cell.load().unwrap() }"
        ),
    }
    return _with_and_without("ggrs", _judge_ggrs, changes)


def emulator() -> Passed:
    changes = {"< 0.01": "< 0.0", " * stretch": ""}
    return _with_and_without("emulator", _judge_emulator, changes)


def winit() -> Passed:
    for package in ["libxkbcommon-x11-0", "libxcursor1", "libxi6", "libx11-xcb1"]:
        install.file(Path("/usr/share/doc") / package, package)
    changes = {
        "game.set_longest_frame(Span::from_millis(70));": "",
        "size.width == 0": "false",
        "get_or_insert_with(create)": "insert(create())",
        "self.game.resync();": "",
    }
    return _with_and_without("winit", _judge_winit, changes)


def lint() -> Passed:
    process.run(["cargo", "fmt", "--all", "--check"], cwd=SOURCES)
    _cargo(SOURCES, "clippy", "--", "-Dwarnings")
    return Passed(Proof.STATIC, ["rustfmt and clippy"])


def _cargo(project: Path, command: str, *arguments: str) -> None:
    env = {"CARGO_TARGET_DIR": str(BUILDS), "CARGO_TERM_COLOR": "never"}
    whole = ["cargo", command, "--locked", *arguments]
    process.run(whole, cwd=project, env=env)


def _build(name: str, old: str = "", new: str = "") -> Path:
    """From a copy, so that a line can be changed."""
    project = scratch("recipes") / "copy"
    shutil.copytree(
        SOURCES, project, copy_function=shutil.copy, ignore=lambda *_: ["target"]
    )
    manifest = project / "Cargo.toml"
    manifest.write_text(manifest.read_text().replace("../..", str(ROOT)))
    if old:
        [file] = [it for it in (project / name).rglob("*.rs") if old in it.read_text()]
        file.write_text(file.read_text().replace(old, new))
    _cargo(project, "build", f"--bin=recipe-{name}")
    return BUILDS / "debug" / f"recipe-{name}"


def _with_and_without(
    name: str, judge: Callable[[Path], str], changes: dict[str, str]
) -> Passed:
    findings = [judge(_build(name))]
    for old, new in changes.items():
        program = _build(name, old, new)
        try:
            judge(program)
        except Failed as failure:
            findings.append(f"without `{old.strip()}`: {failure}")
        else:
            raise Failed(f"it passes without `{old}`")
    return Passed(Proof.REAL, findings)


def _values(output: str, key: str) -> list[str]:
    return re.findall(rf"^{key} (.*)$", output, re.MULTILINE)


def _judge_bevy(program: Path) -> str:
    """Steps and flips are both at 60 Hz, so each frame should have one."""
    output = process.run([program])
    [plain], [smoothed] = _values(output, "plain"), _values(output, "smoothed")
    before, after = (len(it[60:].replace("1", "")) for it in [plain, smoothed])
    found = (
        f"{after} of {len(plain) - 60} frames are uneven, and {before} with no plugin"
    )
    require(_values(output, "platform") == ["true"], "the real clock isn't followed")
    require(before > 100 and after <= 4, found)
    require(abs(sum(map(int, smoothed)) - len(smoothed)) <= 2, "time was lost")
    return found


def _judge_ggrs(program: Path) -> str:
    output = process.run([program])
    scores = []
    for player in range(2):
        # A cooldown of 300 ms is 18 steps, and a fuse of 500 ms is 30.
        ready, score = 0, 0
        for frame in range(11_000):
            if frame % (23 + 8 * player) < 4 and frame >= ready:
                ready, score = frame + 18, score + frame + 1 + 30
        scores.append(score)
    require(_values(output, "scores") == [str(scores)] * 2, "the scores are wrong")
    [gap], [stalls] = _values(output, "widest_gap"), _values(output, "stalls")
    found = f"the peers were at most {gap} steps apart, and stalled {stalls} times"
    # A burst of lost packets can stall a peer. Unsteered, the clocks drift 12 steps
    # apart, and most of those are stalls.
    require(int(gap) <= 2 and int(stalls) < 6, found)
    return f"no desync in 200 s; {found}"


def _judge_emulator(program: Path) -> str:
    for display in [60, 144]:
        output = process.run([program, str(display)])
        for fault in ["underruns", "uneven"]:
            [count] = _values(output, fault)
            require(count == "0", f"{count} {fault} at {display} Hz")
        speed = int(_values(output, "fast_frames")[0]) / 60 / CORE_HZ
        require(abs(speed / 4 - 1) < 0.01, f"fast-forward ran at {speed:.2f} times")
    return "no underrun and no uneven frame in 20 minutes, at 60 and 144 Hz"


def _judge_winit(program: Path) -> str:
    return f"{_judge_winit_stand_in(program)}; {_judge_winit_on_x11(program)}"


def _judge_winit_stand_in(program: Path) -> str:
    with xvfb.display() as display:
        output = process.run([program, "other-systems"], env=display.env)
    require(set(_values(output, "same_window")) == {"true"}, "it made a new window")
    stages = re.split(r"^stage ", output, flags=re.MULTILINE)[1:-1]
    require(len(stages) == 6, f"it went through {len(stages)} stages")
    frames = [[int(it) for it in _values(stage, "frame")] for stage in stages]
    for stage, steps in zip(stages, frames, strict=True):
        name = stage.split()[0]
        is_shown = name in ["shown", "resumed"]
        require(bool(steps) == is_shown, f"{len(steps)} frames while {name}")
    after_windows, after_wayland, after_resume = (it[0] for it in frames[1::2])
    # The longest frame has 4 or 5 steps. A busy machine may give one such frame.
    require(min(after_windows, after_resume) < 4, "the hidden time was played")
    require(after_wayland <= 5, f"a frame had {after_wayland} steps")
    return "it stops and keeps its window on stand-ins for other systems"


def _judge_winit_on_x11(program: Path) -> str:
    with (
        xvfb.display() as display,
        process.started([program], env=display.env, pipes=True) as window,
    ):
        assert window.stdout is not None
        while not (line := window.stdout.readline()).startswith(b"frame"):
            require(bool(line), "it drew no frame")
        started = time.monotonic()
        display.xdotool("search", "--name", "winit", "windowfocus", "--sync")
        display.xdotool("key", "--delay", "40", *["a"] * PRESSES)
        time.sleep(0.5)
        running = time.monotonic() - started
        os.killpg(window.pid, signal.SIGSTOP)
        time.sleep(1)
        os.killpg(window.pid, signal.SIGCONT)
        # A second window covers the first.
        with process.started([program], env=display.env):
            time.sleep(1.5)
        started = time.monotonic()
        time.sleep(1)
        display.xdotool("search", "--name", "winit", "windowfocus", "--sync")
        display.xdotool("keydown", "Escape")
        output = window.stdout.read().decode()
        running += time.monotonic() - started

    steps = [int(it) for it in _values(output, "frame")]
    presses = len(_values(output, "press"))
    require(presses == PRESSES, f"{presses} of {PRESSES} presses were seen")
    require(max(steps) <= 5, f"a frame had {max(steps)} steps")
    found = f"{len(steps)} frames and {sum(steps)} steps in {running:.2f} s"
    require(
        abs(sum(steps) / 60 - running) < 0.6 and len(steps) < 0.6 * sum(steps), found
    )
    return f"{found}, each press once, and no jump"
