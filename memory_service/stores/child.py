"""A child process that is restarted when it dies and cannot outlive the service."""

import logging
import os
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

logger = logging.getLogger(__name__)

# The child's standard input is a pipe that only the service holds. When that closes, even by
# `kill -9`, the watcher sends SIGTERM to the child's own process group. Works on macOS too.
_WITH_LIFELINE = 'exec 3<&0; (read -r _ <&3; kill 0) & exec "$@" 3<&- </dev/null'
_STOP_SECONDS = 20


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        folder: Path,
        lock: int,
        variables: Mapping[str, str] | None = None,
        on_death: Callable[[int], None] = lambda _: None,
    ) -> None:
        self._on_death = on_death
        self._name = name
        self._command = command
        self._folder = folder
        self._lock = lock
        self._environment = {**os.environ, **(variables or {})}
        self._stopping = threading.Event()
        self._changing = threading.Lock()
        self.deaths = 0

    def __enter__(self) -> Child:
        self._process = self._spawn()
        threading.Thread(target=self._supervise, name=self._name, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changing:
            self._stopping.set()
            self._cut_lifeline()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _spawn(self) -> subprocess.Popen[bytes]:
        # Its own group keeps Ctrl-C from stopping a store before the service has drained. In a
        # session of its own, Linux would schedule it as our equal, however nice its threads are.
        return subprocess.Popen(
            ["/bin/sh", "-c", _WITH_LIFELINE, self._name, *self._command],
            stdin=subprocess.PIPE,
            cwd=self._folder,
            env=self._environment,
            pass_fds=[self._lock],
            process_group=0,
            umask=0o077,
        )

    def _cut_lifeline(self) -> None:
        if self._process.stdin:
            self._process.stdin.close()

    def _supervise(self) -> None:
        while True:
            code = self._process.wait()
            self.deaths += 1
            if self._stopping.wait(0.5):
                return
            level = logging.ERROR if code else logging.INFO
            logger.log(level, "%s exited with code %d; starting it again", self._name, code)
            with suppress(OSError):
                self._on_death(code)
            with self._changing:
                if self._stopping.is_set():
                    return
                self._cut_lifeline()
                self._process = self._spawn()
