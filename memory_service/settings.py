"""The operator's settings. docs/configuration.md describes each."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from memory_service.errors import SetupError
from memory_service.model import KIND
from memory_service.policy import Policy, between

Name = Annotated[
    str,
    Meta(pattern=r"^[A-Za-z0-9][\w.-]{0,63}\Z", description="up to 64 letters, digits, _, . and -"),
]
Kind = Annotated[str, Meta(pattern=KIND, description="up to 40 of a-z, 0-9 and _")]
Seconds = Annotated[float, between(0.01, 600)]


class SnapshotLimits(Struct, frozen=True, forbid_unknown_fields=True):
    per_user: Annotated[int, between(0, 1000)] = 100
    days: Annotated[float, between(0, 90)] = 7


class LanguageModel(Struct, frozen=True, forbid_unknown_fields=True):
    url: Annotated[str, Meta(pattern=r"^https?://[^\s/]", description="an http:// or https:// URL")]
    model: str
    api_key_variable: str = ""
    query_seconds: Seconds = 1
    distill_seconds: Seconds = 10


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    listen: str = "127.0.0.1:50051"
    trust_network: bool = False
    data_dir: str = "memory-data"
    redis_url: str = ""
    chroma_url: str = ""
    model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    time_zone: str = "UTC"
    tokenizer: str = "o200k_base"
    tokenizer_files: dict[str, str] = {}
    symbol_patterns: dict[Kind, str] = {}
    mask_secrets_at_write: bool = False
    cache_mb: Annotated[int, between(1, 2**20)] = 512
    snapshots: SnapshotLimits = SnapshotLimits()
    language_model: LanguageModel | None = None
    policies: dict[Name, Policy] = {}

    def patterns(self) -> list[tuple[str, re.Pattern[str]]]:
        try:
            # ASCII, so that \b falls between a value and the Chinese that touches it.
            return [(kind, re.compile(p, re.ASCII)) for kind, p in self.symbol_patterns.items()]
        except re.error as error:
            raise SetupError(f"symbol_patterns: {error.pattern!r} is not valid: {error}") from error
