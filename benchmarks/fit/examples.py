"""Runs the cases through the code that serves, up to the signals."""

import shelve
import threading
from collections.abc import Iterable, Iterator, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from benchmarks.data import Chat
from benchmarks.fit.cases import Case
from memory_service.analyst import Analyst
from memory_service.language.encoder import Encoder
from memory_service.language.onnx_model import Vectors
from memory_service.language.prepare import compiled_folder
from memory_service.language.spoken import spoken_text
from memory_service.language.tokens import Tokenizers
from memory_service.memory import UserMemory
from memory_service.model import SECOND, Entry, Turn
from memory_service.recall.index import Mask
from memory_service.recall.query import read_query
from memory_service.recall.signals import Evidence
from memory_service.rpc.fields import role
from memory_service.settings import Settings


class Example(NamedTuple):
    group: str
    fold: int
    evidence: Evidence
    visible: Mask
    turn_of_row: NDArray[np.intp]
    wanted: list[int]  # turns


def examples(cases: Iterable[Case], cache: Path) -> Iterator[Example]:
    encoder = Encoder.from_folder(compiled_folder(Settings().model))
    analyst = Analyst.from_rules(encoder, Tokenizers({}, ""), UTC)
    cache.mkdir(parents=True, exist_ok=True)
    memory, turns = None, None
    with shelve.open(str(cache / encoder.card.fingerprint)) as vectors:
        for group, fold, chat in tqdm(list(cases), "Reading the cases", mininterval=5):
            if memory is None or chat.turns is not turns:
                memory, turns = _remembered(chat, analyst, encoder, vectors), chat.turns
            index = memory.index
            seqs = {entry.turn.id: seq for seq, entry in memory.entries.items()}
            turn_of_row = np.array([p[0].seq if p else 0 for p in index.passages])
            for question in chat.questions:
                now = _nanoseconds(question.time)
                query = read_query(question.query, now, UTC, [index], encoder)
                visible = index.visible("", now)
                evidence = Evidence(index, query, visible, encoder.card.unrelated)
                wanted = [seqs[id_] for id_ in question.evidence if id_ in seqs]
                yield Example(group, fold, evidence, visible, turn_of_row, wanted)


def _remembered(
    chat: Chat, analyst: Analyst, encoder: Encoder, vectors: MutableMapping[str, Vectors]
) -> UserMemory:
    entries = []
    for seq, said in enumerate(chat.turns, 1):
        time = _nanoseconds(said.time)
        turn = Turn(said.session, said.id, role("role", said.role), said.text, time, said.name)
        entries.append(Entry(seq, turn, spoken_text(turn), analyst.notes(turn)))
    memory = UserMemory(encoder, threading.Lock())
    memory.add(entries)
    texts = [entry.passage_text(n) for entry in entries for n in range(len(entry.notes.passages))]
    new = [text for text in dict.fromkeys(texts) if text not in vectors]
    with ThreadPoolExecutor() as pool:
        vectors.update(zip(new, pool.map(encoder.passage_vector, new), strict=True))
    memory.index.set_vectors(
        np.arange(1, len(texts) + 1), np.stack([vectors[text] for text in texts])
    )
    return memory


def _nanoseconds(time: datetime) -> int:
    return int(time.timestamp()) * SECOND
