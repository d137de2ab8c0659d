"""The commands that get a service ready without running it."""

from argparse import Namespace

from memory_service.cli.main import SETTING_FLAGS
from memory_service.config.file import load_settings
from memory_service.errors import SetupError
from memory_service.language.encoder import compiled_folder
from memory_service.language.tokens import Tokenizers
from memory_service.policy import Policies
from memory_service.settings import Settings


def settings_of(args: Namespace) -> Settings:
    flags = {name: value for name in SETTING_FLAGS if (value := getattr(args, name, None))}
    return load_settings(args.config, flags)


def prepare(args: Namespace) -> None:
    print(f"The model is ready in {compiled_folder(settings_of(args).model)}")


def check_config(args: Namespace) -> None:
    if not (file := args.file or args.config):
        raise SetupError("name the file: memory-service config check FILE")
    settings = load_settings(file, {})
    Tokenizers.from_settings(settings.tokenizer, settings.tokenizer_files)
    print(f"{file} is valid. Its policies: {', '.join(Policies(settings.policies).names)}")
