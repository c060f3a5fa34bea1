"""The example game, on each of its front ends."""

import os
import pickle
import re
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations, pairwise
from pathlib import Path

from .. import cargo, install, process, targets
from ..emulators import chromium, node, ppsspp, xvfb
from ..game import builds, screen, script
from ..game.picture import Picture, save_side_by_side
from ..game.players import AtDisplay, AtEmulatorsDisplay, AtGba, at_gba
from ..game.screen import Screen
from ..outcome import Passed, Proof, Skipped, require
from ..paths import DRIVERS, GAME, OUTPUT, ROOT, scratch
from .desktop import ZONE
from .psp import CLOCK_SLACK_SECONDS
from .psp import ZONE as PSP_ZONE

SCREENS = OUTPUT / "screens"
TITLES = {
    "macroquad": "macroquad, on Linux",
    "web": "wasm-bindgen, in Chromium",
    "sdl3": "C and SDL3, on Linux",
    "gba": "agb, on mGBA",
    "psp": "The psp crate, on PPSSPP",
}
AWAY_SECONDS = 3
LIBRARIES = Path("/usr/lib/x86_64-linux-gnu")
# What macroquad and SDL load in order to open a window.
WINDOW_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "dri/swrast_dri.so": "libgl1-mesa-dri",
    "libXi.so.6": "libxi6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
HEADLESS_LINE = re.compile(f"{screen.DATE} +{screen.PLAY}")


def macroquad() -> Passed:
    return _in_a_window("macroquad", builds.macroquad())


def on_sdl3() -> Passed:
    return _in_a_window("sdl3", builds.on_sdl3())


def _in_a_window(name: str, program: Path) -> Passed:
    for library, package in WINDOW_LIBRARIES.items():
        install.file(LIBRARIES / library, package)
    folder = scratch("game-saves")
    with xvfb.display() as display:
        player, env = AtDisplay(display), {**display.env, "TZ": ZONE}
        with process.started([program], env=env, cwd=folder) as game:
            found = _play_in_real_time(name, player)
            before = player.look()
            os.killpg(game.pid, signal.SIGSTOP)
            time.sleep(AWAY_SECONDS)
            os.killpg(game.pid, signal.SIGCONT)
            found.append(script.no_fast_forward(player, before, AWAY_SECONDS, "a stop"))
            paused = script.pause_and_save(player)
        _until_gone(player)
        with process.started([program], env=env, cwd=folder):
            player.focus()
            found.append(script.resumes(player, paused))
    return Passed(Proof.REAL, found)


def web() -> Passed:
    with _browsing(builds.web_site(GAME / "web/index.html"), ZONE) as display:
        player = AtDisplay(display)
        found = _play_in_real_time("web", player)
        found.append(_hide_the_tab(player))
        paused = script.pause_and_save(player)
        # A new tab, so that no screen of the old game is taken for the new one's.
        display.xdotool("key", "ctrl+l", "alt+Return")
        time.sleep(1)
        player.focus()
        found.append(script.resumes(player, paused))

    started, last_line = time.time(), "play 0:05"
    worker = chromium.log_of(builds.web_site(DRIVERS / "worker.html"), ZONE, last_line)
    found.append(f"in a worker, {_headless(worker, started)}")
    in_node = node.log_of(builds.node_script(), ZONE, last_line)
    found.append(f"in node, {_headless(in_node, started)}")
    return Passed(Proof.REAL, found)


def macroquad_on_the_web() -> Passed:
    """Without wasm-bindgen: macroquad's loader takes the shipped imports."""
    with _browsing(builds.macroquad_site(), ZONE) as display:
        player = AtDisplay(display)
        found = _play_in_real_time("macroquad-web", player)
        return Passed(Proof.REAL, [*found, _hide_the_tab(player)])


def _play_in_real_time(name: str, player: AtDisplay) -> list[str]:
    player.focus()
    started = time.time()
    found, portrait = script.play(player)
    _keep(name, portrait)
    return [*found, script.date(portrait.date, started, ZONE)]


def _hide_the_tab(player: AtDisplay) -> str:
    before = player.look()
    player.display.xdotool("key", "ctrl+t")
    _until_gone(player)
    time.sleep(AWAY_SECONDS)
    player.display.xdotool("key", "ctrl+w")
    found = script.no_fast_forward(player, before, AWAY_SECONDS, "a hidden tab")
    player.focus()
    return found


def _until_gone(player: AtDisplay) -> None:
    deadline = time.monotonic() + process.EMULATOR_SECONDS
    while player.is_showing():
        require(time.monotonic() < deadline, "the game stayed on the screen")
        time.sleep(0.05)


def _headless(log: str, started: float) -> str:
    """Its play time against its date, which is first checked against the host's."""
    lines = list(HEADLESS_LINE.finditer(log))
    require(len(lines) > 1, "the game printed no clocks")
    shown = script.date(screen.date_in(lines[-1]), started, ZONE)
    moments = [
        (date.timestamp(), screen.play_in(it))
        for it in lines
        if (date := screen.date_in(it))
    ]
    # The date has tenths. A busy host may lose time in some stretches, but not in all.
    errors = [
        (play - first_play) - (date - first_date)
        for (first_date, first_play), (date, play) in combinations(moments, 2)
        if date - first_date >= 2
    ]
    require(abs(max(errors)) <= 0.15, f"its play time is {max(errors):+.2f} s off")
    return f"play keeps time with {shown}"


def psp() -> Passed:
    site, started = ppsspp.site(builds.psp()), time.time()
    with _browsing(site, PSP_ZONE) as display:
        player = AtEmulatorsDisplay(display)
        player.focus()
        found, portrait = script.play(player)
        _keep("psp", portrait)
        slack = CLOCK_SLACK_SECONDS
        found.append(script.date(portrait.date, started - slack, PSP_ZONE, slack))
        paused = script.pause_and_save(player)
        # It plays on, so that only a load can bring the paused screen back.
        player.press("pause", "play", lambda it: it.play > paused.play)
        display.xdotool("key", "r")
        player.until("a new start", lambda it: it.speed == 0)
        found.append(script.resumes(player, paused))
    return Passed(Proof.EMULATOR, found)


def gba() -> Passed:
    rom = builds.gba()
    with at_gba(rom) as player:
        found, portrait = script.play(player)
        _keep("gba", portrait)
        found.append(_every_frame_of_an_ease(player))
        paused = script.pause_and_save(player)
    with at_gba(rom) as player:
        found.append(script.resumes(player, paused))
    return Passed(Proof.EMULATOR, found)


def _every_frame_of_an_ease(player: AtGba) -> str:
    screens, loudest = [player.look()], 0
    started = player.seconds
    for slow in [True, False]:
        player.set_button("slow", down=slow)
        for _ in range(60):
            screens.append(player.look())
            loudest = max(loudest, player.loudness)
    frames = round((player.seconds - started) / player.FRAME_SECONDS)
    drawn = sum(later.play > earlier.play for earlier, later in pairwise(screens))
    require(drawn == frames, f"only {drawn} of {frames} frames were new")
    error = max(map(script.ball_error, screens))
    require(error <= script.BALL_TOLERANCE, f"the ball was {error:.1f} pixels off")
    speeds = len({it.speed for it in screens})
    require(speeds >= 30, f"the ease had only {speeds} speeds")
    require(loudest > 1000, "agb's mixer made no sound")
    busy = [it.busy_percent or 0 for it in screens]
    require(min(busy) > 0, "agb's timer 2 stood still")
    return (
        f"{drawn} of {frames} frames drawn through {speeds} speeds, with sound;"
        f" at most {max(busy)}% busy by agb's timer"
    )


def logic() -> Passed:
    project = GAME / "logic"
    process.run(["cargo", "fmt", "--check"], cwd=project)
    for command, *options in [
        ["clippy", "--all-targets", "--", "-Dwarnings"],
        ["test"],
    ]:
        cargo.attempt(command, targets.LINUX, "game", *options, project=project).check(
            command
        )
    return Passed(Proof.STATIC, ["rustfmt, clippy and its tests"])


def picture() -> Passed:
    """From the screens that the front ends' last runs kept."""
    pictures: dict[str, Picture] = {}
    for name, title in TITLES.items():
        kept = SCREENS / f"{name}.pickle"
        if not kept.exists():
            raise Skipped(f"game-{name} has kept no screen")
        pictures[title] = pickle.loads(kept.read_bytes())
    file = SCREENS / "game.png"
    save_side_by_side(file, pictures, across=3)
    return Passed(Proof.STATIC, [f"wrote {file.relative_to(ROOT)}"])


def _keep(name: str, seen: Screen) -> None:
    SCREENS.mkdir(exist_ok=True)
    (SCREENS / f"{name}.pickle").write_bytes(pickle.dumps(seen.picture))
    save_side_by_side(SCREENS / f"{name}.png", {name: seen.picture}, across=1)


@contextmanager
def _browsing(site: Path, zone: str) -> Iterator[xvfb.Display]:
    window = ["--window-position=0,0", f"--window-size={xvfb.WIDTH},{xvfb.HEIGHT}"]
    with xvfb.display() as display, chromium.serving(site) as address:
        browser = chromium.command(*window, "--force-color-profile=srgb", address)
        with process.started(browser, env={**display.env, "TZ": zone}):
            yield display
