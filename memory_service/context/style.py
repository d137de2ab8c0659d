"""Describes the style of some samples in measured ranges, without quoting them."""

from collections import Counter
from functools import lru_cache

import numpy as np

from memory_service.language.passages import sentences
from memory_service.language.rules import CHINESE, folded, in_any_language
from memory_service.language.wording import Wording

_NAMED_CONNECTIVES = 4
_NOTABLE_SHARE = 10  # percent
_TONE_MARKS_PER_SENTENCE = 0.2


@lru_cache(maxsize=64)
def style_instruction(samples: tuple[str, ...], wording: Wording) -> str:
    said = [plain[slice(*span)] for plain in map(folded, samples) for span in sentences(plain)]
    if not said:
        return ""
    whole, phrases = " ".join(said), wording.style

    def share(count: int) -> int:
        return 10 * round(10 * count / len(said))

    is_chinese = len(CHINESE.findall(whole)) > len(whole.split())
    lengths = [sum(map(str.isalnum, each)) if is_chinese else len(each.split()) for each in said]
    low, high = np.percentile(lengths, [20, 80], method="nearest").tolist()
    ranges = [phrases["characters" if is_chinese else "words"].format(low=low, high=high)]

    connective = in_any_language("prose", "connective", whole)
    commonest = Counter(connective.findall(whole)).most_common(_NAMED_CONNECTIVES)
    joined = max(share(sum(bool(connective.search(each)) for each in said)), _NOTABLE_SHARE // 2)
    words = ", ".join(word for word, _ in commonest)
    ranges.append(
        phrases["connectives" if words else "no_connectives"].format(share=joined, words=words)
    )

    for kind, mark in ("questions", "?"), ("exclamations", "!"):
        if (percent := share(sum(mark in each[-3:] for each in said))) >= _NOTABLE_SHARE:
            ranges.append(phrases[kind].format(share=percent))

    casual, formal = (
        len(in_any_language("prose", t, whole).findall(whole)) for t in ("casual", "formal")
    )
    is_marked = abs(casual - formal) >= _TONE_MARKS_PER_SENTENCE * len(said)
    ranges.append(
        phrases["neutral" if not is_marked else "casual" if casual > formal else "formal"]
    )
    return phrases["line"].format(ranges=phrases["separator"].join(ranges))
