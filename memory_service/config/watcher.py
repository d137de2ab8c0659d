"""Puts changes to the configuration file in force, where they need no restart."""

import logging
from collections.abc import Callable
from pathlib import Path

from memory_service.config.file import parse, read
from memory_service.errors import SetupError
from memory_service.settings import Settings

logger = logging.getLogger(__name__)

_LIVE = ("policies", "keys")


class Watcher:
    def __init__(self, file: Path, apply: Callable[[Settings], None]) -> None:
        self._file = file
        self._apply = apply
        self._seen: bytes | str = read(file)  # the content, or why it cannot be read
        self._judged: bytes | str = self._seen
        self._at_start = parse(read(file), file)

    def look(self) -> None:
        """A change counts once two looks agree, so that a file is not read half written."""
        before = self._seen
        try:
            self._seen = read(self._file)
        except SetupError as error:
            self._seen = str(error)
        if self._seen != before or self._seen == self._judged:
            return
        self._judged = self._seen
        try:
            self._load(self._seen)
        except SetupError as error:
            logger.error("the old configuration stays in force: %s", error)

    def _load(self, content: bytes | str) -> None:
        if isinstance(content, str) or not content.strip():
            raise SetupError(content if isinstance(content, str) else f"{self._file} is empty")
        settings = parse(content, self._file)
        fixed = [
            name
            for name in Settings.__struct_fields__
            if name not in _LIVE and getattr(settings, name) != getattr(self._at_start, name)
        ]
        if "tokenizer_files" in fixed:  # a policy might name one that is not loaded
            raise SetupError("a change to tokenizer_files needs a restart")
        self._apply(settings)
        logger.info("loaded %s from %s", " and ".join(_LIVE), self._file)
        if fixed:
            logger.warning("a change to %s needs a restart", ", ".join(fixed))
