"""Settings from their defaults, then a YAML file, then flags."""

from pathlib import Path
from typing import Any

import msgspec
import yaml

from memory_service.config.mistakes import mistakes
from memory_service.errors import InvalidInputError, SetupError
from memory_service.language.tokens import BUNDLED
from memory_service.language.zones import zone_named
from memory_service.settings import Settings


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML would let the later of two equal keys win in silence."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"{key.value} is set twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def load_settings(file: Path | None, flags: dict[str, str]) -> Settings:
    settings = parse(read(file), file) if file else Settings()
    return msgspec.structs.replace(settings, **flags)


def read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read {file}: {error.strerror}") from error


def parse(content: bytes, file: Path) -> Settings:
    try:
        written = yaml.load(content, _Loader) or {}
    except (yaml.YAMLError, ValueError) as error:
        # Not str(error) of a marked error: it quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        cause = f"line {mark.line + 1}: {getattr(error, 'problem', '')}" if mark else "not UTF-8"
        cause = "an impossible date; quote it" if isinstance(error, ValueError) else cause
        raise SetupError(f"{file} is not valid YAML ({cause})") from error
    try:
        if found := [*mistakes(written, Settings)]:
            raise SetupError(". ".join(found))
        settings = msgspec.convert(written, Settings, strict=False)
        _check_references(settings)
    except (SetupError, InvalidInputError) as error:
        raise SetupError(f"{file}: {error}") from error
    return settings


def _check_references(settings: Settings) -> None:
    zone_named("time_zone", settings.time_zone)
    settings.patterns()
    digests = [digest.lower() for own in settings.keys.values() for digest in set(own)]
    if len(set(digests)) < len(digests):
        raise SetupError("keys has one digest under two tenants; give each its own key")
    known = [*BUNDLED, *settings.tokenizer_files]
    if settings.tokenizer not in known and not settings.tokenizer.endswith(".json"):
        raise SetupError(f"tokenizer must be one of {', '.join(known)}, or a tokenizer.json")
    for name, policy in settings.policies.items():
        if policy.tokenizer and policy.tokenizer not in known:
            raise SetupError(f"policies.{name}.tokenizer must be one of {', '.join(known)}")
        if policy.expand_query and not settings.language_model:
            raise SetupError(f"policies.{name}.expand_query needs language_model to be set")
