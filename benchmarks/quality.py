"""How much of the needed evidence reaches the model."""

import random
import re
from collections.abc import Sequence
from statistics import mean

from msgspec.structs import replace

from benchmarks.data import Chat, Question, Said
from benchmarks.systems import MemoryService, System, count_tokens
from memory.v1 import memory_pb2 as pb
from memory_service.language.passages import sentences

_LONG_TURN_TOKENS, _PASSAGE_TOKENS = 200, 30
_SMALL_TALK = (
    "Lovely weather for the time of year.",
    "It is, and the evenings are getting lighter.",
    "I ought to get out for a walk more often.",
    "Even a short one helps.",
)


def _flat(text: str) -> str:
    return " ".join(text.split())


def holds(context: str, turn: Said) -> bool:
    """The whole turn; of a long one, a run of sentences of at least 30 tokens."""
    context = _flat(context)
    if _flat(turn.text) in context:
        return True
    if count_tokens(turn.text) <= _LONG_TURN_TOKENS:
        return False
    spans = list(sentences(turn.text))
    for first, (start, _) in enumerate(spans):
        for _, end in spans[first:]:
            if (run := _flat(turn.text[start:end])) not in context:
                break
            if count_tokens(run) >= _PASSAGE_TOKENS:
                return True
    return False


def recall_at_ten(system: System, chats: list[Chat]) -> float:
    return mean(
        len(set(question.evidence) & set(system.top_ten(chat, question)))
        / len(set(question.evidence))
        for chat in chats
        for question in chat.questions
    )


def evidence_in(system: System, chats: list[Chat], budgets: Sequence[int]) -> list[float]:
    shares = []
    for chat in chats:
        for question in chat.questions:
            wanted = [turn for turn in chat.turns if turn.id in question.evidence]
            contexts = system.contexts(chat, question, budgets)
            shares.append([mean(holds(context, turn) for turn in wanted) for context in contexts])
    return [mean(column) for column in zip(*shares, strict=True)]


def with_typos(chats: list[Chat]) -> list[Chat]:
    """In one word of each query, two letters are swapped or one is dropped, doubled or changed."""
    rng = random.Random(0)

    def slip(question: Question) -> Question:
        text = question.query
        words = list(re.finditer(r"[A-Za-z]{5,}", text)) or list(re.finditer(r"[A-Za-z]{3,}", text))
        word = rng.choice(words)
        at = rng.randrange(word.start() + 1, word.end() - 1)
        this, after = text[at], text[at + 1]
        typed = rng.choice((after + this, after, this * 2 + after, rng.choice("aeinrst") + after))
        return replace(question, query=text[:at] + typed + text[at + 2 :])

    return [replace(chat, questions=[*map(slip, chat.questions)]) for chat in chats]


def symbols_kept(service: MemoryService, chats: list[Chat]) -> float:
    """After 40 turns of small talk, in 400 tokens, for a query that asks for none of them."""
    kept = []
    for chat in chats:
        last = chat.turns[-1]
        talk = [
            Said(
                f"talk-{n}",
                last.session,
                ("user", "assistant")[n % 2],
                "",
                _SMALL_TALK[n % 4],
                last.time,
            )
            for n in range(40)
        ]
        service.load(replace(chat, turns=chat.turns + talk))
        request = pb.GetContextRequest(
            user_id=chat.user, session_id=last.session, query="Any news?", max_tokens=400
        )
        context = service.stub.GetContext(request).text.lower()
        kept += [symbol.value.lower() in context for symbol in chat.symbols]
    return mean(kept)
