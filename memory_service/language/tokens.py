"""Counts tokens with the vocabularies that this server has."""

from collections.abc import Callable, Mapping, Sized
from functools import partial

import splintr
import tokenizers

from memory_service.errors import InvalidInputError, SetupError

BUNDLED = (
    "o200k_base",
    "cl100k_base",
    "llama2",
    "llama3",
    "qwen3",
    "deepseek_v3",
    "mistral_v3",
    "glm4",
)


_COUNTS_KEPT = 100_000


class Tokenizer:
    """A control token that a user spells out counts as the text that it is."""

    def __init__(self, encode: Callable[[str], Sized]) -> None:
        self._encode = encode
        self._counts: dict[int, int] = {}  # by hash, so that no text outlives its turn

    @classmethod
    def from_name(cls, name: str) -> Tokenizer:
        return cls(splintr.Tokenizer.from_pretrained(name).encode_ordinary)

    @classmethod
    def from_file(cls, path: str) -> Tokenizer:
        # Slower than splintr, but it is the format's own reader and honours every setting.
        try:
            loaded = tokenizers.Tokenizer.from_file(path)
        except Exception as error:  # it raises nothing narrower
            raise SetupError(f"cannot load the tokenizer {path}: {error}") from error
        loaded.no_padding()
        loaded.no_truncation()
        loaded.encode_special_tokens = True
        return cls(partial(loaded.encode, add_special_tokens=False))

    def count(self, text: str) -> int:
        tokens = self._counts.get(key := hash(text))
        if tokens is None:
            if len(self._counts) >= _COUNTS_KEPT:
                self._counts.clear()
            tokens = self._counts[key] = len(self._encode(text))
        return tokens


class Tokenizers:
    def __init__(self, loaded: dict[str, Tokenizer], default: str) -> None:
        self._loaded = loaded
        self.names = list(dict.fromkeys([*BUNDLED, *loaded]))
        self.default = default

    @classmethod
    def from_settings(cls, default: str, files: Mapping[str, str]) -> Tokenizers:
        if default.endswith(".json"):
            default, files = "default", {**files, "default": default}
        known = cls({name: Tokenizer.from_file(path) for name, path in files.items()}, default)
        try:
            known.get("").count("The first call compiles a pattern.")
        except InvalidInputError as error:
            raise SetupError(f"{error}, or the path of a tokenizer.json") from error
        return known

    def get(self, name: str) -> Tokenizer:
        name = name or self.default
        if name not in self._loaded:
            if name not in BUNDLED:
                raise InvalidInputError(f"tokenizer is unknown; use one of {', '.join(self.names)}")
            self._loaded[name] = Tokenizer.from_name(name)
        return self._loaded[name]
