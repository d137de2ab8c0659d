"""English as spaCy normalises it, so that a rule need not spell out "I'm", "im" and "I am"."""

import re
import sys
import threading
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

_PAST = ("did", "had")  # spaCy would read "I didn't eat" as "I do not eat"
# spaCy leaves these as they are.
_AM = re.compile(r"\bi m\b")
_IS = re.compile(r"\b(she|he|who) '?s\b(?! (?:been|got|had)\b)")


def import_spacy() -> ModuleType:
    """spaCy imports torch if it can, which costs a second and 175 MB for nothing."""
    hidden = "torch" not in sys.modules
    if hidden:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import spacy
    finally:
        if hidden:
            del sys.modules["torch"]
    return spacy


class Normaliser:
    def __init__(self, pipeline: Language) -> None:
        self._pipeline = pipeline
        self._lock = threading.Lock()

    @classmethod
    def for_english(cls) -> Normaliser:
        spacy = import_spacy()
        pipeline = spacy.blank("en")
        # The other attributes of a word would take most of the time.
        norm = spacy.attrs.NORM
        pipeline.vocab.lex_attr_getters = {norm: pipeline.vocab.lex_attr_getters[norm]}
        pipeline.tokenizer.url_match = None
        return cls(pipeline)

    def __call__(self, folded_text: str) -> str:
        # Outside a memory zone, spaCy keeps every word that it has ever seen.
        with self._lock, self._pipeline.memory_zone():
            tokens = self._pipeline.tokenizer(" ".join(folded_text.split()))
            normal = " ".join([t.text if t.text in _PAST else t.norm_ for t in tokens])
        return _IS.sub(r"\1 is", _AM.sub("i am", normal))
