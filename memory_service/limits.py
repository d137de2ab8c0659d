"""The limits on input. protos/memory/v1/memory.proto states them; GetInfo reports them."""

from typing import NamedTuple

KIND = r"^[a-z][a-z0-9_]{0,39}$"  # of a symbol or fact
MOST_COLLECTIONS = 16
MOST_WINDOW = 100_000_000

_MIB = 2**20


class Limits(NamedTuple):
    id_bytes: int = 512
    content_bytes: int = _MIB
    turn_bytes: int = 3 * _MIB
    metadata_bytes: int = 64 * 1024
    pinned_bytes: int = 2000
    turns_per_call: int = 1000
    bytes_per_call: int = 16 * _MIB
    turn_ids_per_delete: int = 10_000
    max_tokens: int = 1_000_000
    search_limit: int = 1000
    page_size: int = 1000
    schema_bytes: int = 64 * 1024
    style_bytes: int = 64 * 1024
    required_entities: int = 32
    document_bytes: int = 4 * _MIB
    url_bytes: int = 2000
    document_search_limit: int = 500
    section_tokens: int = 200_000


LIMITS = Limits()

# Well above bytes_per_call, so that a call a little too large gets our message and not gRPC's.
RECEIVED_BYTES = 64 * _MIB
PAGE_BYTES = 3 * _MIB + _MIB // 2
