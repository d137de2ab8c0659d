"""Reads the evaluation data: the gzipped JSON Lines of docs/benchmarks.md, or locomo10.json."""

import gzip
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct


class Said(Struct, frozen=True):
    id: str
    session: str
    role: str
    name: str
    text: str
    time: datetime

    @property
    def line(self) -> str:
        return f"{self.name or self.role}: {self.text}"


class Question(Struct, frozen=True):
    query: str
    time: datetime
    evidence: list[str]


class Value(Struct, frozen=True):
    kind: str
    value: str


class Chat(Struct, frozen=True):
    user: str
    turns: list[Said]
    questions: list[Question] = []
    symbols: list[Value] = []


class Answered(Struct, frozen=True):
    query: str
    answer: str


class Article(Struct, frozen=True):
    document: str
    title: str
    text: str
    questions: list[Answered]


class DataError(Exception):
    pass


def read_set(source: Path, name: str) -> list[Chat]:
    """The chats of one set; none if the source lacks it."""
    if source.is_dir():
        file = source / f"{name}.jsonl.gz"
        return read_lines(file, Chat) if file.exists() else []
    return _read_locomo(source) if name == "locomo" else []


def read_articles(source: Path, language: str) -> list[Article]:
    file = source / f"xquad-{language}.jsonl.gz"
    return read_lines(file, Article) if file.exists() else []


def read_lines[T](file: Path, row: type[T]) -> list[T]:
    try:
        return msgspec.json.Decoder(row).decode_lines(gzip.decompress(file.read_bytes()))
    except (OSError, EOFError, msgspec.DecodeError) as error:
        raise DataError(f"cannot read {file}: {error}") from error


def _read_locomo(file: Path) -> list[Chat]:
    try:
        samples = msgspec.json.decode(file.read_text("utf-8-sig"))
        return [_conversation(sample) for sample in samples]
    except (OSError, ValueError, KeyError, TypeError, msgspec.DecodeError) as error:
        raise DataError(f"cannot read {file} as LoCoMo's UTF-8 JSON: {error!r}") from error


def _conversation(sample: dict[str, Any]) -> Chat:
    conversation = sample["conversation"]
    sessions = [key for key in conversation if re.fullmatch(r"session_\d+", key)]
    turns = []
    for session in sorted(sessions, key=lambda key: int(key.partition("_")[2])):
        stamp = conversation[f"{session}_date_time"]
        time = datetime.strptime(stamp, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        for turn in conversation[session]:
            photo = f" [photo: {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            text = turn["text"] + photo
            turns.append(Said(turn["dia_id"], session, "user", turn["speaker"], text, time))
    ids, last = {turn.id for turn in turns}, max(turn.time for turn in turns)
    questions = []
    for qa in sample["qa"]:
        evidence = [id_ for id_ in re.findall(r"D\d+:\d+", str(qa["evidence"])) if id_ in ids]
        if int(qa["category"]) != 5 and evidence:  # category 5 has no answer in the conversation
            questions.append(Question(qa["question"], last, list(dict.fromkeys(evidence))))
    return Chat(sample["sample_id"], turns, questions)
