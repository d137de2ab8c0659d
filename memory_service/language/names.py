"""People, places and organisations, by spaCy's trained pipelines where they are installed."""

import logging
import re
import threading
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING

import rjieba

from memory_service.language.normal_form import import_spacy
from memory_service.language.passages import sentences
from memory_service.language.rules import CHINESE

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

logger = logging.getLogger(__name__)

PIPELINES = {"en": "en_core_web_sm", "zh": "zh_core_web_sm"}

Name = tuple[str, int, int]  # kind, start, end

_KINDS = {"PERSON": "person", "GPE": "place", "LOC": "place", "FAC": "place", "ORG": "organisation"}
_UNUSED = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer"]
_CAPITALISED = re.compile(r"\b[A-Z][\w-]")


def installed_pipelines() -> list[str]:
    return [name for name in PIPELINES.values() if find_spec(name)]


class NameFinder:
    """Loads a pipeline when its language is first seen."""

    def __init__(self) -> None:
        self._installed = installed_pipelines()
        self._lock = threading.Lock()
        self._loaded: dict[str, Language] = {}

    def names(self, texts: list[str]) -> list[list[Name]]:
        found: list[list[Name]] = [[] for _ in texts]
        work: dict[str, list[tuple[str, tuple[int, int]]]] = {}
        for n, text in enumerate(texts):
            for start, end in sentences(text):
                if language := _language_if_worth_reading(text[start:end]):
                    work.setdefault(PIPELINES[language], []).append((text[start:end], (n, start)))
        for name, items in work.items():
            with self._lock:
                if not (pipeline := self._pipeline(name)):
                    continue
                with pipeline.memory_zone():
                    for doc, (n, offset) in pipeline.pipe(items, as_tuples=True):
                        found[n] += [
                            (_KINDS[e.label_], offset + e.start_char, offset + e.end_char)
                            for e in doc.ents
                            if e.label_ in _KINDS and len(e.text) > 1
                        ]
        return found

    def _pipeline(self, name: str) -> Language | None:
        if name in self._installed and name not in self._loaded:
            try:
                self._loaded[name] = _load(name)
            except (ImportError, OSError) as error:  # names must not hold up the vectors
                logger.error("%s does not load, so its names are not found: %s", name, error)
                self._installed.remove(name)
        return self._loaded.get(name)


def _load(name: str) -> Language:
    spacy = import_spacy()
    load: Callable[..., Language] = spacy.load
    if name != PIPELINES["zh"]:
        return load(name, exclude=_UNUSED)
    # Its own segmenter is somewhat better with foreign names, but takes 350 MB.
    unsegmented = {"nlp": {"tokenizer": {"segmenter": "char"}}}
    pipeline = load(name, exclude=[*_UNUSED, "tokenizer"], config=unsegmented)

    def segment(text: str) -> Doc:
        words = rjieba.cut(text)
        doc: Doc = spacy.tokens.Doc(pipeline.vocab, words, [False] * len(words))
        return doc

    pipeline.tokenizer = segment
    return pipeline


def _language_if_worth_reading(sentence: str) -> str:
    """The pipelines cost as much as the encoder, and most English sentences name nothing."""
    if CHINESE.search(sentence):
        return "zh"
    return "en" if _CAPITALISED.search(sentence, 1) else ""
