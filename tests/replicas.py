"""Two replicas on a three-node Redis Cluster and a Chroma server, behind the interface of one."""

from contextlib import contextmanager
from itertools import cycle

from benchmarks.server import Server
from benchmarks.stores import chroma_server, redis_cluster


class Alternating:
    """Sends each call to the other replica than the last."""

    def __init__(self, turns, attribute):
        self._turns, self._attribute = turns, attribute

    def __getattr__(self, method):
        return getattr(getattr(next(self._turns), self._attribute), method)


class Replicas:
    def __init__(self, both, nodes, chroma):
        self.both, self.nodes, self.chroma = both, nodes, chroma
        turns = cycle(both)
        self.stub, self.knowledge = Alternating(turns, "stub"), Alternating(turns, "knowledge")

    def __getattr__(self, name):
        return getattr(self.both[0], name)


@contextmanager
def replicas(home):
    with redis_cluster(home) as nodes, chroma_server(home / "chroma") as chroma:
        flags = "--redis-url", nodes[0].url, "--chroma-url", chroma.url
        with Server(home / "one", *flags) as one, Server(home / "other", *flags) as other:
            yield Replicas([one, other], nodes, chroma)
