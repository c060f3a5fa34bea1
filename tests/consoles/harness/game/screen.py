"""What the game's screen says."""

import re
from dataclasses import dataclass
from datetime import datetime

from .picture import BALL, CELL, COOLDOWN, Picture

DATE = r"(?P<date>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d [-+]\d{4})"
PLAY = r"play (?P<minutes>\d+):(?P<seconds>\d\d\.\d{3}) +speed +(?P<speed>\d+)%"
_WHOLE = re.compile(
    rf"\s+(?:{DATE}|no calendar clock +cpu +(?P<busy>\d+)%)\s+{PLAY}"
    r"\s+hits (?P<hits>\d+) of (?P<tries>\d+)"
    r"\s+(?:not saved|saved (?P<saved>\d+) s (?:of play )?ago)"
    r"\s+. hit . slow . pause . save\s+"
)


@dataclass(frozen=True)
class Screen:
    picture: Picture
    date: datetime | None
    play: float
    speed: int
    hits: int
    tries: int
    saved_ago: int | None
    busy_percent: int | None
    ball_x: int
    cooldown_blocks: int

    @property
    def state(self) -> tuple[float, int, int, int, int, int]:
        """All that a pause or a save must keep."""
        game = (self.hits, self.tries, self.ball_x, self.cooldown_blocks)
        return (self.play, self.speed, *game)


def read(picture: Picture) -> Screen | None:
    """Nothing, unless it is one whole frame of the game."""
    found = _WHOLE.fullmatch("\n".join(picture.text()))
    ball = [row.find(1) for row in picture.mask(BALL) if 1 in row]
    if not found or len(ball) != CELL or len(set(ball)) != 1:
        return None
    return Screen(
        picture,
        date=date_in(found),
        play=play_in(found),
        speed=int(found["speed"]),
        hits=int(found["hits"]),
        tries=int(found["tries"]),
        saved_ago=int(found["saved"]) if found["saved"] else None,
        busy_percent=int(found["busy"]) if found["busy"] else None,
        ball_x=ball[0],
        cooldown_blocks=sum(row.count(1) for row in picture.mask(COOLDOWN)) // CELL**2,
    )


def date_in(found: re.Match[str]) -> datetime | None:
    text = found["date"]
    return datetime.strptime(text, "%Y-%m-%d %H:%M:%S.%f %z") if text else None


def play_in(found: re.Match[str]) -> float:
    return int(found["minutes"]) * 60 + float(found["seconds"])
