"""The operator's settings. docs/configuration.md describes each."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from memory_service import DEFAULT_ADDRESS, DEFAULT_DATA_DIR
from memory_service.errors import SetupError
from memory_service.limits import KIND
from memory_service.policy import Days, Policy, between

Name = Annotated[
    str,
    Meta(pattern=r"^[A-Za-z0-9][\w.-]{0,63}\Z", description="up to 64 letters, digits, _, . and -"),
]
Kind = Annotated[str, Meta(pattern=KIND, description="up to 40 of a-z, 0-9 and _")]
Digest = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{64}\Z")]
Digests = Annotated[
    tuple[Digest, ...], Meta(description="a list of digests from `memory-service key`")
]
Address = Annotated[str, Meta(pattern=r"^(?:\S+:\d+)?\Z", description="HOST:PORT")]
Url = Annotated[str, Meta(pattern=r"^https?://[^\s/]", description="an http:// or https:// URL")]
Seconds = Annotated[float, between(0.01, 600)]


class SnapshotLimits(Struct, frozen=True, forbid_unknown_fields=True):
    per_user: Annotated[int, between(0, 1000)] = 100
    days: Annotated[float, between(0, 90)] = 7


class LanguageModel(Struct, frozen=True, forbid_unknown_fields=True):
    url: Url
    model: str
    api_key_variable: str = ""
    query_seconds: Seconds = 1
    distill_seconds: Seconds = 10


class Tls(Struct, frozen=True, forbid_unknown_fields=True):
    certificate: str
    key: str
    client_ca: str = ""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    listen: str = DEFAULT_ADDRESS
    keys: dict[Name, Digests] = {}
    tls: Tls | None = None
    trust_network: bool = False
    max_calls: Annotated[int, between(1, 1000)] = 64
    data_dir: str = DEFAULT_DATA_DIR
    redis_url: str = ""
    trust_redis: bool = False
    chroma_url: str = ""
    retention_days: Days = 0
    model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    time_zone: str = "UTC"
    tokenizer: str = "o200k_base"
    tokenizer_files: dict[str, str] = {}
    symbol_patterns: dict[Kind, str] = {}
    mask_secrets_at_write: bool = False
    cache_mb: Annotated[int, between(1, 2**20)] = 512
    snapshots: SnapshotLimits = SnapshotLimits()
    language_model: LanguageModel | None = None
    metrics_listen: Address = ""
    otlp_url: Url | None = None
    log_format: Literal["text", "json"] = "text"
    policies: dict[Name, Policy] = {}

    def patterns(self) -> list[tuple[str, re.Pattern[str]]]:
        try:
            # ASCII, so that \b falls between a value and the Chinese that touches it.
            return [(kind, re.compile(p, re.ASCII)) for kind, p in self.symbol_patterns.items()]
        except re.error as error:
            raise SetupError(f"symbol_patterns: {error.pattern!r} is not valid: {error}") from error
