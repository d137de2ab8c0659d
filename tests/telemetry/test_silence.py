"""The service contacts its stores and nothing else."""

import pytest

from benchmarks.server import Server
from benchmarks.stores import DURABLE, chroma_server, redis_server
from tests.client import Collection, User

# Runs first in every Python process. It notes each use of the network, and allows only loopback.
HOOK = """
import sys

def hook(event, args):
    if event in ("socket.connect", "socket.sendto"):
        target = args[1]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        target = (*args, 0)
    else:
        return
    if isinstance(target, tuple):
        with open({notes!r}, "a") as notes:
            print(target[0], target[1], file=notes)
        if target[0] != "127.0.0.1":
            raise OSError("mocked")

sys.addaudithook(hook)
"""


@pytest.mark.slow
@pytest.mark.parametrize("is_external", [False, True])
def test_a_start_and_1000_calls_reach_only_the_configured_stores(
    tmp_path, monkeypatch, is_external
):
    notes = tmp_path / "notes"
    (tmp_path / "sitecustomize.py").write_text(HOOK.format(notes=str(notes)))
    with (
        redis_server(tmp_path / "redis", *DURABLE) as redis,
        chroma_server(tmp_path / "c") as chroma,
    ):
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        flags = ("--redis-url", redis.url, "--chroma-url", chroma.url) if is_external else ()
        with Server(tmp_path, *flags) as server:
            user, reached = User(server, "u"), set()
            Collection(server, "c").put("d", '<img src="http://example.org/a.png">Ferries.')
            for n in range(500):
                user.add(f"Ana in 北京 read https://example.org/{n}", wait=n % 100 == 0)
                user.context("What did Ana read?", collections=["c"], tokenizer="qwen3")
                if n % 20 == 0:  # native code passes the hook by, but its sockets show
                    sockets = (c for p in server.processes() for c in p.net_connections("inet"))
                    own_port = int(server.address.rpartition(":")[2])
                    reached |= {
                        f"{c.raddr.ip} {c.raddr.port}"
                        for c in sockets
                        if c.raddr and c.laddr.port != own_port
                    }
    reached |= set(notes.read_text().splitlines())
    stores = {f"127.0.0.1 {store.port}" for store in (redis, chroma) if is_external}
    assert reached == {"127.0.0.1 0", *stores}  # the first is the check of the address to listen on
