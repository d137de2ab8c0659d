"""Writes the weights that tell a secret from another value, and prints how they do on chats that
they were not fitted on."""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path
from random import Random
from string import ascii_letters, digits
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks.data import DataError, read_set
from benchmarks.support import MarkedChat, read_chats
from memory_service.analyst import Analyst
from memory_service.language.encoder import Encoder
from memory_service.language.prepare import compiled_folder
from memory_service.language.tokens import Tokenizers
from memory_service.model import Entry, Turn
from memory_service.rpc.fields import role
from memory_service.settings import Settings
from memory_service.symbols import suspicion
from memory_service.symbols.dialogue import Dialogue
from memory_service.symbols.doubts import LEAST_DOUBTFUL, LEAST_SECRET

_CHATS = Path(__file__).with_name("secrets.txt")  # model-written and model-labelled
_WITHOUT_SECRETS = "longmemeval", "multiwoz", "crosswoz"
_READ_CHARS = 500  # no value of so long a turn is weighed
_COPIES = 5
_ID_FORMS = [
    *[("", digits, (4, 4, 5, 6, 6, 6, 7, 8))] * 3,
    ("", digits + "abcdef", (8, 12, 16, 24, 32)),
    ("", digits + ascii_letters, (8, 10, 11, 12, 16)),
    *((prefix, digits + ascii_letters, (8, 14, 18)) for prefix in ("ord_", "txn-")),
]
_DECAY = 0.5
_LEAST_CASES, _LEAST_WEIGHT = 3, 0.03


class Case(NamedTuple):
    chat: int
    features: suspicion.Features
    is_secret: bool


def chats(folder: Path) -> Iterator[list[MarkedChat]]:
    """Each with its copies. Without everyday talk, any odd word would look like a secret."""
    chance = Random(0)
    for marked in read_chats(_CHATS):
        copies = _COPIES if marked.kept and not marked.secrets else 0
        yield [marked, *(_with_other_ids(marked, chance) for _ in range(copies))]
    for name in _WITHOUT_SECRETS:
        if not (users := read_set(folder, name)):
            raise DataError(f"{folder} lacks {name}.jsonl.gz")
        for chat in users:
            sessions = defaultdict(list)
            for said in chat.turns:
                sessions[said.session].append((said.role, said.text[:_READ_CHARS]))
            yield from ([MarkedChat(turns, set(), set(), set())] for turns in sessions.values())


def _with_other_ids(chat: MarkedChat, chance: Random) -> MarkedChat:
    """So that being as short as a PIN, or as random as a key, does not make a value one."""
    turns = chat.turns
    for value in sorted(chat.kept, key=lambda value: (-len(value), value)):
        prefix, characters, lengths = chance.choice(_ID_FORMS)
        other = prefix + "".join(chance.choices(characters, k=chance.choice(lengths)))
        turns = [(name, text.replace(value, other)) for name, text in turns]
    return chat._replace(turns=turns)


def cases(number: int, chat: MarkedChat, analyst: Analyst) -> Iterator[Case]:
    turns = [Turn("s", "", role("role", name), text, 0) for name, text in chat.turns]
    entries = [Entry(n, turn, turn.content, analyst.notes(turn)) for n, turn in enumerate(turns)]
    dialogue = Dialogue()
    for n, entry in enumerate(entries):
        kinds = [dialogue.kind_of(entry, mention) for mention in entry.notes.mentions]
        dialogue.end_turn(entry)
        before = entries[max(0, n - suspicion.TURNS_BEFORE) : n]
        is_warned = any(map(suspicion.warns, entries[n + 1 : n + 1 + suspicion.TURNS_AFTER]))
        secrets = [secret for secret in chat.secrets if secret in entry.text]
        for mention, kind in zip(entry.notes.mentions, kinds, strict=True):
            if not suspicion.is_weighed(entry, mention, kind):
                continue
            features = suspicion.features(entry, mention, kind, before)
            value = entry.text[mention.start : mention.end]
            is_secret = any(value in secret or secret in value for secret in secrets)
            yield Case(number, features | {suspicion.WARNED: is_warned}, is_secret)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit.secrets", description=__doc__)
    parser.add_argument("folder", type=Path, help="the data sets that hold no secrets")
    try:
        marked = list(chats(parser.parse_args().folder))
    except DataError as error:
        sys.exit(str(error))
    encoder = Encoder.from_folder(compiled_folder(Settings().model))
    analyst = Analyst.from_rules(encoder, Tokenizers({}, ""), UTC)
    every = [
        case for n, alike in enumerate(marked) for chat in alike for case in cases(n, chat, analyst)
    ]
    seen = Counter(name for case in every for name in case.features)
    columns = DictVectorizer(sparse=False, dtype=np.float32)
    rows = columns.fit_transform(
        {name: value for name, value in case.features.items() if seen[name] >= _LEAST_CASES}
        for case in every
    )
    is_secret = np.array([case.is_secret for case in every])
    model = LogisticRegression(alpha=_DECAY, fit_intercept=False, max_iter=500)

    fitted = zip(columns.feature_names_, model.fit(rows, is_secret).coef_[0].tolist(), strict=True)
    weights = {name: round(weight, 2) for name, weight in fitted if abs(weight) >= _LEAST_WEIGHT}
    text = json.dumps(weights, ensure_ascii=False, separators=(",", ":"))
    suspicion.WEIGHTS_FILE.write_text(f"{text}\n", "utf-8")

    groups = [case.chat for case in every]
    odds = cross_val_predict(
        model, rows, is_secret, groups=groups, cv=GroupKFold(5), method="decision_function"
    )
    print(f"{is_secret.sum()} secrets that the rules miss, {(~is_secret).sum()} other values")
    for level, least in ("doubtful", LEAST_DOUBTFUL), ("secret", LEAST_SECRET):
        found, false = ((odds[each] >= least).mean() for each in (is_secret, ~is_secret))
        print(f"taken as {level}: {found:.3f} of the secrets, {false:.3f} of the others")


if __name__ == "__main__":
    main()
