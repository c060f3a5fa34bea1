"""Reads what a guest printed: lines of `figure ENTRY KEY VALUE`, then an end mark."""

import re
from dataclasses import dataclass

from .outcome import Failed, require

END_MARK = "end-of-report"

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FIGURE = re.compile(r"\bfigure (\S+) (\S+) ([^\r\n]+)")
_PANIC = re.compile(r"panicked at[^\n]*\n?[^\n]*")


@dataclass(frozen=True)
class Figures:
    """What a guest measured on one platform entry."""

    entry: str
    values: dict[str, str]

    def text(self, key: str) -> str:
        require(key in self.values, f"{self.entry} reported no {key}")
        return self.values[key]

    def number(self, key: str) -> int:
        try:
            return int(self.text(key))
        except ValueError:
            raise Failed(f"{self.entry} gave {key} as {self.text(key)}") from None


class Report:
    def __init__(self, output: str) -> None:
        self.text = _COLOUR.sub("", output)
        if panic := _PANIC.search(self.text):
            raise Failed("the guest " + " ".join(panic[0].split()))
        require(END_MARK in self.text, "the guest stopped before its report ended")

    def of(self, entry: str) -> Figures:
        found = _FIGURE.findall(self.text)
        values = {key: value.strip() for name, key, value in found if name == entry}
        return Figures(entry, values)
