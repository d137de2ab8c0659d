"""A policy: how contexts are made for one kind of product."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from memory_service.errors import InvalidInputError
from memory_service.limits import LIMITS, MOST_COLLECTIONS, MOST_WINDOW

DEFAULT_POLICY = "default"
PLACEHOLDER = re.compile(r"\{\{ *([a-z][a-z0-9_]*) *\}\}")
_ANY_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}")


def between(least: float, most: float) -> Any:
    return Meta(ge=least, le=most)


Share = Annotated[float, between(0, 1)]
Days = Annotated[float, between(0, 36_500)]


class Shares(Struct, frozen=True, forbid_unknown_fields=True):
    """The most that each tier takes of the tokens that the instructions and constraints leave."""

    lasting_facts: Share = 0.3
    other_facts: Share = 0.1
    symbols: Share = 0.4
    window: Share = 0.4
    summary: Share = 0.25
    documents: Share = 0.4
    recall: Share = 1.0


class Decay(Struct, frozen=True, forbid_unknown_fields=True):
    full_days: Days = 7
    half_days: Days = 30
    faded_below: Share = 0.2

    def __post_init__(self) -> None:
        if self.half_days <= self.full_days:
            raise ValueError(f"half_days must be above full_days, which is {self.full_days:g}")


class DocumentFilter(Struct, frozen=True, forbid_unknown_fields=True):
    match: dict[str, str] = {}
    exclude: dict[str, str] = {}


class Policy(Struct, frozen=True, forbid_unknown_fields=True):
    max_tokens: Annotated[int, between(1, LIMITS.max_tokens)] = 2000
    max_bytes: Annotated[int, between(64, 3 * 2**20)] | None = None
    model_window: Annotated[int, between(1, MOST_WINDOW)] | None = None
    answer_tokens: Annotated[int, between(0, LIMITS.max_tokens)] = 1000
    tokenizer: str = ""
    language: Literal["en", "zh"] = "en"
    shares: Shares = Shares()
    least_relevance: Share = 0.12
    least_health: Annotated[int, between(0, 100)] = 0
    left_open_days: Days = 30
    decay: Decay = Decay()
    instructions: str = ""
    constraints: str = ""
    collections: Annotated[tuple[str, ...], Meta(max_length=MOST_COLLECTIONS)] = ()
    document_filter: DocumentFilter = DocumentFilter()
    domain_terms: dict[str, Annotated[float, between(0.1, 10)]] = {}
    expand_query: bool = False

    def __post_init__(self) -> None:
        for key in "instructions", "constraints":
            if _ANY_PLACEHOLDER.search(PLACEHOLDER.sub("", getattr(self, key))):
                raise ValueError(
                    f"{key} has a placeholder that is no kind of fact, as {{{{plan}}}} is"
                )


class Policies:
    """Those in force. `named` is replaced whole when the file changes."""

    def __init__(self, named: Mapping[str, Policy]) -> None:
        self.named = named

    @property
    def names(self) -> list[str]:
        return sorted({DEFAULT_POLICY, *self.named})

    def get(self, name: str) -> Policy:
        policy = self.named.get(name or DEFAULT_POLICY)
        if policy is None and name not in ("", DEFAULT_POLICY):
            raise InvalidInputError(f"policy is unknown; use one of {', '.join(self.names)}")
        return policy or _BUILT_IN


_BUILT_IN = Policy()
