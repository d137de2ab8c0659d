"""The operator's settings: defaults, then a YAML file, then flags."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
import yaml

from memory_service.errors import SetupError
from memory_service.model import KIND


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    listen: str = "127.0.0.1:50051"
    trust_network: bool = False
    data_dir: str = "memory-data"
    redis_url: str = ""
    chroma_url: str = ""
    model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    time_zone: str = "UTC"
    tokenizer: str = "o200k_base"
    tokenizer_files: dict[str, str] = msgspec.field(default_factory=dict)
    symbol_patterns: dict[Annotated[str, msgspec.Meta(pattern=KIND)], str] = msgspec.field(
        default_factory=dict
    )
    mask_secrets_at_write: bool = False
    cache_mb: Annotated[int, msgspec.Meta(ge=1)] = 512

    def patterns(self) -> list[tuple[str, re.Pattern[str]]]:
        try:
            # ASCII, so that \b falls between a value and the Chinese that touches it.
            return [(kind, re.compile(p, re.ASCII)) for kind, p in self.symbol_patterns.items()]
        except re.error as error:
            raise SetupError(f"symbol_patterns: {error.pattern!r} is not valid: {error}") from error


def load_settings(file: Path | None, flags: dict[str, str]) -> Settings:
    settings = _read(file) if file else Settings()
    return msgspec.structs.replace(settings, **flags)


def _read(file: Path) -> Settings:
    try:
        return msgspec.convert(yaml.safe_load(file.read_bytes()) or {}, Settings, strict=False)
    except OSError as error:
        raise SetupError(f"cannot read {file}: {error.strerror}") from error
    except yaml.YAMLError as error:
        # Not str(error) of a marked error: it quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        cause = f"line {mark.line + 1}: {getattr(error, 'problem', '')}" if mark else "not UTF-8"
        raise SetupError(f"{file} is not valid YAML ({cause})") from error
    except msgspec.ValidationError as error:
        known = ", ".join(Settings.__struct_fields__)
        raise SetupError(f"{file}: {error}; the settings are {known}") from error
