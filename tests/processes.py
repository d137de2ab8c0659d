"""Looks at a running service's processes and files."""

import itertools
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import grpc
import psutil
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.client import eventually, turn

# They share no word, so only a vector finds one by the other.
BY_MEANING = "我的猫叫豆包", "what is my cat called?"


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def child(server, word):
    [found] = [p for p in server.processes()[0].children() if word in " ".join(p.cmdline())]
    return found


def is_serving(server):
    reply = health_pb2_grpc.HealthStub(server.channel).Check(health_pb2.HealthCheckRequest())
    return reply.status == health_pb2.HealthCheckResponse.SERVING


def stored_vectors(server):
    """Read from Chroma's database, since only one process may open its folder."""
    address = f"{(server.data_dir / 'chroma' / 'chroma.sqlite3').as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute("SELECT count(*) FROM embeddings").fetchone()[0]
    return None  # while it is being replaced


def files_holding(folder, data):
    found = []
    for file in folder.rglob("*"):
        with suppress(FileNotFoundError, IsADirectoryError):
            found += [file] * (data in file.read_bytes())
    return found


@contextmanager
def writing(user, writers=3):
    """Writers that repeat each turn until it is acknowledged. Yields a function that waits for
    more of them. At the end, the log must hold exactly those, in each writer's order."""
    acknowledged, stopping = [], threading.Event()

    def write(writer):
        for n in itertools.takewhile(lambda _: not stopping.is_set(), itertools.count()):
            for _ in range(1500):
                with suppress(grpc.RpcError, ValueError):  # the latter from a closed channel
                    acknowledged.extend(user.add(turn(f"note {n}", id=f"{writer}-{n}"), wait=False))
                    break
                time.sleep(0.02)

    def more(count=150):
        wanted = len(acknowledged) + count
        eventually(lambda: len(acknowledged) >= wanted)

    with ThreadPoolExecutor(writers) as pool:
        running = [pool.submit(write, writer) for writer in range(writers)]
        try:
            more()
            yield more
            more()
        finally:
            stopping.set()
        for each in running:
            each.result()

    def by_writer(ids):
        return sorted(ids, key=lambda id_: id_.partition("-")[0])

    assert by_writer(each.id for each in user.turns()) == by_writer(acknowledged)
