"""Reads the command line. Heavy modules are imported only by the command that needs them."""

import argparse
import logging
import os
import sys
from importlib.metadata import version
from pathlib import Path

from memory_service.errors import SetupError
from memory_service.settings import Settings, load_settings

_FLAGS = {
    "listen": ("HOST:PORT", f"where to listen (default: {Settings().listen})"),
    "data_dir": (
        "DIR",
        f"where the embedded stores keep their data (default: {Settings().data_dir})",
    ),
    "redis_url": ("URL", "use this Redis, not the embedded one"),
    "chroma_url": ("URL", "use this Chroma server, not the embedded one"),
}
# Calls run side by side, so threads within a library would only get in each other's way.
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "RAYON_NUM_THREADS")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="memory-service", description="A memory for chat backends."
    )
    parser.add_argument("--version", action="version", version=version("memory-service"))
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="run the service")
    prepare = commands.add_parser("prepare", help="download and compile the model ahead of time")
    for name, (metavar, description) in _FLAGS.items():
        serve.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=description)
    for command in serve, prepare:
        command.add_argument("--config", type=Path, metavar="FILE", help="a YAML file of settings")
    return parser


def main() -> None:
    args = _parser().parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    for name in _ONE_THREAD:
        os.environ.setdefault(name, "1")
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")  # children only ever exec
    flags = {name: value for name in _FLAGS if (value := getattr(args, name, None))}
    try:
        settings = load_settings(args.config, flags)
        if args.command == "serve":
            from memory_service.cli.serve import serve

            serve(settings)
        else:
            from memory_service.language.encoder import compiled_folder

            print(f"The model is ready in {compiled_folder(settings.model)}")
    except SetupError as error:
        sys.exit(f"memory-service: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
