"""The commands that get a service ready without running it."""

import os
import secrets
from argparse import Namespace

from memory_service.cli.arguments import SETTING_FLAGS
from memory_service.config.file import load_settings
from memory_service.config.mistakes import mistakes
from memory_service.errors import SetupError
from memory_service.language.prepare import compiled_folder
from memory_service.language.tokens import Tokenizers
from memory_service.policy import Policies
from memory_service.rpc.access import digest_of
from memory_service.settings import Name, Settings


def settings_of(args: Namespace) -> Settings:
    given = {
        name: getattr(args, name, None) or os.environ.get(f"MEMORY_SERVICE_{name.upper()}")
        for name in SETTING_FLAGS
    }
    return load_settings(args.config, {name: value for name, value in given.items() if value})


def new_key(args: Namespace) -> None:
    if mistake := next(mistakes(args.tenant, Name, "the tenant"), None):
        raise SetupError(mistake)
    key = secrets.token_urlsafe(32)
    print(f"# The key, for the backend. It is not stored anywhere: {key}")
    print(f'keys:\n  "{args.tenant}": ["{digest_of(key)}"]')


def prepare(args: Namespace) -> None:
    print(f"The model is ready in {compiled_folder(settings_of(args).model)}")


def check_config(args: Namespace) -> None:
    if not (file := args.file or args.config):
        raise SetupError("name the file: memory-service config check FILE")
    settings = load_settings(file, {})
    Tokenizers.from_settings(settings.tokenizer, settings.tokenizer_files)
    print(f"{file} is valid. Its policies: {', '.join(Policies(settings.policies).names)}")
