"""Runs the real service as a process of its own, for benchmarks and tests."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import grpc
import psutil

from memory.v1.memory_pb2_grpc import KnowledgeServiceStub, MemoryServiceStub

COMMAND = [str(Path(sys.executable).with_name("memory-service")), "serve"]

_START_SECONDS = 600  # the first start compiles the model


class Server:
    def __init__(
        self, home: Path, *flags: str, config: str = "", wrapper: Sequence[str] = ()
    ) -> None:
        home.mkdir(exist_ok=True)
        self.config = home / "config.yaml"
        if config:
            self.config.write_text(config)
            flags += "--config", str(self.config)
        self.data_dir = home / "data"
        self.log_file = home / "service.log"
        self._command = [
            *wrapper,
            *COMMAND,
            "--listen",
            "127.0.0.1:0",
            "--data-dir",
            str(self.data_dir),
            *flags,
        ]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log)
        deadline = time.monotonic() + _START_SECONDS
        while not (ready := re.search(r"serving on (\S+),", self.log_file.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"the service did not start:\n{self.log_file.read_text()}")
            time.sleep(0.02)
        self.address = ready[1].partition(",")[0]
        self.channel = grpc.insecure_channel(self.address)
        self.stub = MemoryServiceStub(self.channel)
        self.knowledge = KnowledgeServiceStub(self.channel)

    def stop(self) -> int:
        self.process.terminate()
        code = self.process.wait(60)
        self.channel.close()
        return code

    def restart(self) -> None:
        self.stop()
        self.start()

    def processes(self) -> list[psutil.Process]:
        service = psutil.Process(self.process.pid)
        return [service, *service.children(recursive=True)]


@contextmanager
def new_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server:
        yield server
