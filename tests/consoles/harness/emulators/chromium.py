"""Chromium, and a server on this machine for its pages."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .. import install, process
from ..paths import scratch

OPTIONS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--enable-logging=stderr",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def command(*arguments: str) -> process.Command:
    """Starts it with an empty profile."""
    options = [*OPTIONS, f"--user-data-dir={scratch('chromium')}"]
    if os.geteuid() == 0:
        options.append("--no-sandbox")
    return [install.program("chromium"), *options, *arguments]


def log_of(site: Path, zone: str, until: str) -> str:
    """What the site's index.html logs, without a window."""
    with serving(site) as address:
        return process.run(
            command("--headless", address),
            env={"TZ": zone},
            seconds=process.EMULATOR_SECONDS,
            until=until,
        )


class _IsolatedPages(SimpleHTTPRequestHandler):
    """Adds the headers without which a page gets no threads."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        process.log.info(format, *arguments)


@contextmanager
def serving(site: Path) -> Iterator[str]:
    handler = partial(_IsolatedPages, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
