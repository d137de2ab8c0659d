"""Hindsight's engine in process, with no language model and no reranker."""

import asyncio
import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import pg0

_TOKENS_PER_RESULT = 200  # it is asked for tokens, not for a count


class Hindsight:
    def __init__(self, loop: asyncio.Runner) -> None:
        import hindsight_api

        self._run = loop.run
        self._caller = {"request_context": hindsight_api.RequestContext()}
        self.engine = hindsight_api.MemoryEngine()

    def add(self, user: str, turns: list[dict[str, str]]) -> None:
        contents = [
            {
                "document_id": t["id"],
                "content": t["line"],
                "event_date": datetime.fromisoformat(t["time"]),
            }
            for t in turns
        ]
        self._run(self.engine.retain_batch_async(user, contents, **self._caller))

    def search(self, user: str, query: str, count: int) -> list[str]:
        tokens = count * _TOKENS_PER_RESULT
        reply = self._run(self.engine.recall_async(user, query, max_tokens=tokens, **self._caller))
        return [*{result.document_id: None for result in reply.results}][:count]


@contextmanager
def _postgres(folder: Path) -> Iterator[str]:
    owner = None
    if os.getuid() == 0:  # PostgreSQL refuses to run as root
        shutil.chown(folder, owner := "nobody")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = str(free.getsockname()[1])

    def pg(*args: str) -> None:
        program = Path(pg0.__file__).with_name("bin") / "pg0"
        subprocess.run(
            [program, *args], check=True, user=owner, env={**os.environ, "HOME": str(folder)}
        )

    pg("start", "--config", "listen_addresses=127.0.0.1", "--port", port)
    try:
        yield f"postgresql://postgres:postgres@127.0.0.1:{port}/postgres"
    finally:
        pg("stop")


@contextmanager
def opened(folder: Path) -> Iterator[Hindsight]:
    with _postgres(folder) as url, asyncio.Runner() as loop:
        os.environ.update(
            HINDSIGHT_API_DATABASE_URL=url,
            HINDSIGHT_API_EMBEDDINGS_LOCAL_MODEL="sentence-transformers/all-MiniLM-L6-v2",
            HINDSIGHT_API_HOST="127.0.0.1",
            HINDSIGHT_API_LLM_PROVIDER="none",
            HINDSIGHT_API_RERANKER_PROVIDER="rrf",
        )
        system = Hindsight(loop)
        loop.run(system.engine.initialize())
        yield system
        loop.run(system.engine.close())
