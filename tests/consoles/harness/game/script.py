"""What is done with every front end, and what it must then show."""

import math
import time
from datetime import datetime
from statistics import median
from zoneinfo import ZoneInfo

from ..outcome import Failed, require
from .players import Player
from .screen import Screen

# The game's rules, as its page states them.
STEP_HZ, PIXELS_IN_A_STEP, FAR_SIDE = 60, 4, 232
COOLDOWN_SECONDS, SLOWEST_PERCENT = 2, 25
MEASURED_SECONDS = 3
# Steps may be half a step from the play time, and a place is cut to a whole pixel.
BALL_TOLERANCE = 3.25
# A busy host drops frames, which the game rightly doesn't make up for.
ATTEMPTS = 5


def play(player: Player) -> tuple[list[str], Screen]:
    """Returns the findings, and a screen that shows every part of the game."""
    player.until("a second of play", lambda it: it.play >= 1)
    found = [f"game time is {speed(player, 1)} of the reference"]
    found.append(_cooldown(player))

    player.set_button("slow", down=True)
    player.until("the ease", lambda it: SLOWEST_PERCENT < it.speed < 100)
    player.until("slow motion", lambda it: it.speed == SLOWEST_PERCENT)
    found.append(f"{speed(player, SLOWEST_PERCENT / 100)} in slow motion")
    player.until("the ball between steps", lambda it: it.ball_x % PIXELS_IN_A_STEP != 0)
    player.press("save", "a save", lambda it: it.saved_ago is not None)
    player.press("hit", "a second try", lambda it: it.tries == 2)
    player.wait(2)
    portrait = player.until("the ball near the pad", lambda it: 70 < it.ball_x < 165)
    player.set_button("slow", down=False)
    player.until("full speed", lambda it: it.speed == 100)
    return found, portrait


def speed(player: Player, expected: float) -> str:
    ratios = []
    for _ in range(ATTEMPTS):
        first, started = player.look(), player.seconds
        last = player.wait(MEASURED_SECONDS)
        ratios.append((last.play - first.play) / (player.seconds - started))
        if abs(ratios[-1] / expected - 1) <= player.tolerance:
            _ball_is_on_time(player)
            return f"{ratios[-1]:.4f}"
    shown = ", ".join(f"{it:.3f}" for it in ratios)
    raise Failed(f"the game ran at {shown} times the reference, not {expected}")


def ball_error(seen: Screen) -> float:
    """In pixels. It is drawn between the last two steps, so it is one step behind."""
    travelled = (seen.play * STEP_HZ - 1) * PIXELS_IN_A_STEP % (2 * FAR_SIDE)
    return abs(seen.ball_x - min(travelled, 2 * FAR_SIDE - travelled))


def _ball_is_on_time(player: Player) -> None:
    """It takes several looks, since a torn frame mixes two."""
    error = median(ball_error(player.look()) for _ in range(9))
    require(
        error <= BALL_TOLERANCE, f"the ball is {error:.1f} pixels off the play time"
    )


def _cooldown(player: Player) -> str:
    before = player.look()
    tried = player.press("hit", "a try", lambda it: it.tries == 1)
    player.until(
        "less of the bar", lambda it: it.cooldown_blocks < tried.cooldown_blocks
    )
    player.press("hit", "no more of the bar", lambda it: it.cooldown_blocks == 0)
    ready = player.look()
    require(ready.tries == 1, "it took a try during the cooldown")
    most = ready.play - before.play
    require(COOLDOWN_SECONDS <= most < COOLDOWN_SECONDS + 1, f"it cooled for {most} s")
    return "the cooldown holds"


def pause_and_save(player: Player) -> Screen:
    """Returns the paused screen, with a cooldown under way."""
    tries = player.until("no cooldown", lambda it: not it.cooldown_blocks).tries
    player.press("hit", "a try", lambda it: it.tries > tries)
    player.press("pause", "a pause", lambda it: it.speed == 0)
    paused = player.look()
    player.press("save", "a new save", lambda it: it.saved_ago == 0)
    is_unchanged(player.wait(1), paused, "a pause")
    return paused


def is_unchanged(seen: Screen, before: Screen, across: str) -> None:
    require(
        seen.state == before.state, f"{before.state} became {seen.state} in {across}"
    )


def resumes(player: Player, paused: Screen) -> str:
    """After `pause_and_save` and a new start."""
    seen = player.look()
    is_unchanged(seen, paused, "a new start")
    require(seen.saved_ago is not None, "it forgot that it was saved")
    if seen.date and paused.date and seen.saved_ago is not None:
        away = (seen.date - paused.date).total_seconds()
        require(abs(seen.saved_ago - away) < 2, f"{away} s became {seen.saved_ago}")
    player.press("pause", "play", lambda it: it.speed == 100)
    player.until("more play", lambda it: it.play > paused.play + 1)
    _ball_is_on_time(player)
    return f"resumes from a save of {seen.saved_ago} s ago"


def no_fast_forward(player: Player, before: Screen, away: float, what: str) -> str:
    """After the game had no frames for `away` of the seconds since `before`."""
    started = player.seconds
    after = player.wait(0.5)
    played, passed = after.play - before.play, player.seconds - started
    gained = played - (passed - away)
    require(after.play > before.play, f"the game didn't go on after {what}")
    require(gained <= 0.5, f"{what} of {away:.1f} s added {gained:.2f} s of play")
    require(after.tries == before.tries, f"{what} changed the score")
    _ball_is_on_time(player)
    return f"{played:.2f} s of play in {passed:.2f} s, across {what} of {away:g} s"


def date(shown: datetime | None, earliest: float, zone: str, ahead: float = 0) -> str:
    """Against the host's clock, and Python's reading of the zone database."""
    if not shown:
        raise Failed("the game shows no date")
    unix = shown.timestamp()
    require(math.floor(earliest) <= unix <= time.time() + ahead, f"it shows {shown}")
    due = datetime.fromtimestamp(unix, ZoneInfo(zone))
    require(shown.utcoffset() == due.utcoffset(), f"it shows {shown}, not {due}")
    return f"{shown:%F %T %z}"
