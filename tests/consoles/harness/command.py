"""The command line: runs the named checks and prints one line for each."""

import argparse
import fcntl
import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from .catalogue import CHECKS
from .outcome import Failed, Skipped
from .paths import LOGS, OUTPUT, ROOT


def main() -> int:
    named = _parse_arguments()
    for stop in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
        signal.signal(stop, _unwind)
    LOGS.mkdir(parents=True, exist_ok=True)
    with (OUTPUT / "lock").open("w") as lock:
        # Two runs would share their scratch folders.
        fcntl.flock(lock, fcntl.LOCK_EX)
        verdicts = [_perform(name) for name in named or CHECKS]
    return int("FAILED" in verdicts or (bool(named) and "skipped" in verdicts))


def _parse_arguments() -> list[str]:
    parser = argparse.ArgumentParser(
        description="Runs the generated code on real and emulated machines.",
        epilog="names: " + " ".join(CHECKS),
    )
    parser.add_argument("names", metavar="NAME", nargs="*", help="default: all")
    names: list[str] = parser.parse_args().names
    if unknown := [name for name in names if name not in CHECKS]:
        parser.error(f"unknown name {' '.join(unknown)}; try {' '.join(CHECKS)}")
    return names


def _perform(name: str) -> str:
    started = time.monotonic()
    with _logging(name) as log:
        try:
            passed = CHECKS[name]()
            verdict, text = "ok", f"[{passed.proof.value}] {'; '.join(passed.findings)}"
        except Skipped as reason:
            verdict, text = "skipped", str(reason)
        except Failed as reason:
            verdict, text = "FAILED", f"{reason} (see {log})"
        except Exception as error:
            # A fault in one check must not hide the verdicts of the others.
            logging.getLogger(__name__).exception("the harness broke")
            verdict, text = "FAILED", f"{error!r} (see {log})"
    print(name, verdict, text, flush=True)
    print(
        f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True
    )
    return verdict


@contextmanager
def _logging(name: str) -> Iterator[str]:
    path = LOGS / f"{name}.log"
    handler = logging.FileHandler(path, mode="w", encoding="utf-8")
    logging.basicConfig(
        handlers=[handler], level=logging.INFO, format="%(message)s", force=True
    )
    try:
        yield str(path.relative_to(ROOT))
    finally:
        handler.close()


def _unwind(number: int, _frame: FrameType | None) -> None:
    """Exits through the `finally` blocks that stop the emulators."""
    sys.exit(128 + number)
