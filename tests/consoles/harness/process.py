"""Runs programs under a time limit, and leaves none of their children behind."""

import logging
import os
import selectors
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from .outcome import Failed, Skipped

Command = Sequence[str | Path]
Environment = Mapping[str, str]

BUILD_SECONDS = 900
EMULATOR_SECONDS = 120
SESSION_SECONDS = 600
BACKSTOP_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Finished:
    status: int | None
    """None when the program was stopped for having printed what was awaited."""
    output: str

    def check(self, name: str) -> str:
        """The output, unless the program ended with an error status."""
        if self.status:
            reason = _telling_line(self.output)
            raise Failed(f"{name} exited with {self.status}: {reason}")
        return self.output


def attempt(
    command: Command,
    *,
    seconds: float = BUILD_SECONDS,
    env: Environment | None = None,
    cwd: Path | None = None,
    until: str | None = None,
) -> Finished:
    """Runs a program until it exits or prints `until`, whatever its status."""
    name = Path(command[0]).name
    output = bytearray()
    with _running(
        command, seconds, env, cwd, subprocess.DEVNULL, subprocess.PIPE
    ) as child:
        try:
            status = _watch(child, output, time.monotonic() + seconds, until)
        except (TimeoutError, subprocess.TimeoutExpired):
            raise Failed(f"{name} was stopped after {seconds:g} s") from None
        finally:
            log.info("%s", output.decode(errors="replace"))
    return Finished(status, output.decode(errors="replace"))


def run(
    command: Command,
    *,
    seconds: float = BUILD_SECONDS,
    env: Environment | None = None,
    cwd: Path | None = None,
    until: str | None = None,
) -> str:
    """As `attempt`, but fails on an error status. Returns the output."""
    finished = attempt(command, seconds=seconds, env=env, cwd=cwd, until=until)
    return finished.check(Path(command[0]).name)


@contextmanager
def started(
    command: Command,
    *,
    env: Environment | None = None,
    cwd: Path | None = None,
    pipes: bool = False,
) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a program for as long as the block lasts. Its id is that of its group."""
    with tempfile.TemporaryFile() as output:
        stdin = subprocess.PIPE if pipes else subprocess.DEVNULL
        stdout = subprocess.PIPE if pipes else output
        try:
            with _running(
                command, SESSION_SECONDS, env, cwd, stdin, stdout, output
            ) as child:
                yield child
        finally:
            output.seek(0)
            log.info("%s", output.read().decode(errors="replace"))


@contextmanager
def _running(
    command: Command,
    seconds: float,
    env: Environment | None,
    cwd: Path | None,
    stdin: int,
    stdout: int | IO[bytes],
    stderr: int | IO[bytes] = subprocess.STDOUT,
) -> Iterator[subprocess.Popen[bytes]]:
    log.info("$ %s", shlex.join(map(str, command)))
    if not shutil.which(command[0]):
        raise Skipped(f"{Path(command[0]).name} is not installed")
    # A second limit, which holds even if the harness itself is killed.
    backstop = ["timeout", "--signal=KILL", f"{seconds + BACKSTOP_SECONDS:g}"]
    with subprocess.Popen(
        [*backstop, *command],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        start_new_session=True,
    ) as child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)


def _watch(
    child: subprocess.Popen[bytes],
    output: bytearray,
    deadline: float,
    until: str | None,
) -> int | None:
    assert child.stdout is not None
    with selectors.DefaultSelector() as selector:
        selector.register(child.stdout, selectors.EVENT_READ)
        while time.monotonic() < deadline:
            if not selector.select(timeout=0.2):
                # A daemon that the program started may keep the pipe open.
                if child.poll() is not None and not selector.select(timeout=0):
                    return child.returncode
                continue
            chunk = os.read(child.stdout.fileno(), 65536)
            if not chunk:
                return child.wait(deadline - time.monotonic())
            output += chunk
            if until and until.encode() in output:
                return None
    raise TimeoutError


def _telling_line(output: str) -> str:
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower().split(":")[0]]
    return (errors[:1] or lines[-1:] or ["no output"])[0]
