"""The chats and questions that the ranker learns from.

The labelled questions are few, and nearly all ask about what a user said in a long history. So
that the ranker does not take that for the rule, more are derived from the same folder.
"""

import random
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.data import Article, Chat, Question, Said, read_lines, read_set
from memory_service.language.passages import passages
from memory_service.language.words import content_words

FOLDS = 4

_START = datetime(2026, 1, 5, 9, tzinfo=UTC)
_LATER = _START + timedelta(days=90)


class Case(NamedTuple):
    group: str
    fold: int
    chat: Chat  # a question without evidence is one that nothing in the chat bears on


def cases(folder: Path) -> Iterator[Case]:
    rng = random.Random(0)
    articles = {
        language: read_lines(folder / f"xquad-{language}.jsonl.gz", Article)
        for language in ("en", "zh")
    }
    trivia = [q.query for each in articles.values() for a in each for q in a.questions]
    labelled = {name: read_set(folder, name) for name in ("locomo", "longmemeval", "prefeval")}
    for name, chats in labelled.items():
        for n, chat in enumerate(chats):
            yield Case(name, n % FOLDS, chat)
            unrelated = _unanswerable(rng.sample(trivia, len(chat.questions) // 3 + 2))
            yield Case("unrelated", n % FOLDS, replace(chat, questions=unrelated))
            for question in rng.sample(chat.questions, min(len(chat.questions), 25)):
                short = _shortened(chat, question, rng)
                yield Case("short history", n % FOLDS, short)
                unrelated = _unanswerable([rng.choice(trivia)])
                yield Case("unrelated", n % FOLDS, replace(short, questions=unrelated))

    personal = [q.query for chats in labelled.values() for chat in chats for q in chat.questions]
    for language, names in ("en", ("multiwoz", "abcd")), ("zh", ("crosswoz",)):
        dialogues = [chat for name in names for chat in read_set(folder, name)]
        rng.shuffle(dialogues)
        for fold in range(FOLDS):
            chat = _joined(f"{language}-{fold}", dialogues[fold::FOLDS][:25])
            yield Case("keywords", fold, replace(chat, questions=_keywords(chat, rng)))
            yield Case("keywords", fold, replace(chat, questions=_days(chat, language, rng)))
            unrelated = _unanswerable(rng.sample(trivia, 15) + rng.sample(personal, 25))
            yield Case("unrelated", fold, replace(chat, questions=unrelated))
            other = articles["zh" if language == "en" else "en"][fold::FOLDS]
            yield Case(
                "explained", fold, _explained(chat, articles[language][fold::FOLDS], other, rng)
            )


def _unanswerable(queries: list[str]) -> list[Question]:
    return [Question(query, datetime(2030, 1, 1, tzinfo=UTC), []) for query in queries]


def _shortened(chat: Chat, question: Question, rng: random.Random) -> Chat:
    """The evidence among a few other turns, as in a user's first days."""
    places = {i for i, turn in enumerate(chat.turns) if turn.id in question.evidence}
    for _ in range(rng.choice((0, 1, 2, 4, 8))):
        start = rng.randrange(len(chat.turns))
        places.update(range(start, min(start + rng.randint(1, 6), len(chat.turns))))
    return Chat(f"{chat.user}-short", [chat.turns[i] for i in sorted(places)], [question])


def _joined(user: str, dialogues: list[Chat]) -> Chat:
    turns = [
        replace(turn, id=f"{n}:{turn.id}", session=str(n), time=_START + timedelta(days=3 * n))
        for n, dialogue in enumerate(dialogues)
        for turn in dialogue.turns
    ]
    return Chat(user, turns)


def _keywords(chat: Chat, rng: random.Random) -> list[Question]:
    """Queries of a turn's rarest words, as people type into a search box."""
    words = {turn.id: [w for w in content_words(turn.text) if len(w) > 1] for turn in chat.turns}
    holders = Counter(word for each in words.values() for word in each)
    questions = []
    for turn in rng.sample(chat.turns, 60):
        rare = sorted(words[turn.id], key=holders.__getitem__)[: rng.randint(1, 3)]
        evidence = [id_ for id_, each in words.items() if set(rare) <= set(each)]
        if rare and len(evidence) <= 3:
            questions.append(Question(" ".join(rare), _LATER, evidence))
    return questions


def _days(chat: Chat, language: str, rng: random.Random) -> list[Question]:
    """Queries that have little but a date to go by."""
    forms = {
        "en": ("What did I ask yesterday?", "What did we talk about yesterday?"),
        "zh": ("我昨天问了什么？", "昨天我们聊了什么？"),
    }
    questions = []
    for turn in rng.sample(chat.turns, 6):
        evidence = [t.id for t in chat.turns if t.session == turn.session and t.role == "user"]
        questions.append(
            Question(rng.choice(forms[language]), turn.time + timedelta(1), evidence[:4])
        )
    return questions


def _explained(
    chat: Chat, articles: list[Article], translated: list[Article], rng: random.Random
) -> Chat:
    """The assistant explains some articles; a third of the questions are in the other language."""
    turns, questions = list(chat.turns), []
    for article, translation in zip(articles, translated, strict=True):
        session, time = article.title, _START + timedelta(days=80)
        texts = [article.text[start:end] for start, end in passages(article.text)]
        told = [
            Said(f"{session}:{n}", session, "assistant", "", t, time) for n, t in enumerate(texts)
        ]
        turns += told
        pairs = list(zip(article.questions, translation.questions, strict=True))
        for asked, in_translation in rng.sample(pairs, min(len(pairs), 10)):
            evidence = [turn.id for turn in told if asked.answer in turn.text]
            if len(evidence) == 1:
                query = rng.choice((asked, asked, in_translation)).query
                questions.append(Question(query, _LATER, evidence))
    return Chat(f"{chat.user}-explained", turns, questions)
