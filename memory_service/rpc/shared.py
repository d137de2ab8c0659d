"""The configuration and state that all handlers share."""

from collections.abc import Callable
from typing import NamedTuple
from zoneinfo import ZoneInfo

from memory_service.language.tokens import Tokenizers
from memory_service.language.zones import zone_named
from memory_service.policy import Policies


class Shared(NamedTuple):
    default_zone: ZoneInfo
    tokenizers: Tokenizers
    policies: Policies
    failing: Callable[[], dict[str, bool]]

    def degraded(self) -> list[str]:
        return [part for part, fails in self.failing().items() if fails]

    def zone(self, name: str) -> ZoneInfo:
        return zone_named("time_zone", name) if name else self.default_zone
