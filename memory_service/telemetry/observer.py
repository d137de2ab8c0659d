"""What is known of a call once it has ended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from memory_service.caller import Caller


@dataclass(slots=True)
class Finished:
    name: str  # service/method
    caller: Caller
    metadata: Sequence[tuple[str, str | bytes]]
    code: str = "OK"
    reply: object = None


Observer = Callable[[Finished], None]
