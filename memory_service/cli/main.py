"""Reads the command line. Heavy modules are imported only by the command that needs them."""

import argparse
import os
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from memory_service.errors import MemoryServiceError
from memory_service.settings import Settings

SETTING_FLAGS = {
    "listen": (
        "HOST:PORT",
        f"where to listen; also unix:PATH, or several with commas (default: {Settings().listen})",
    ),
    "data_dir": (
        "DIR",
        f"where the embedded stores keep their data (default: {Settings().data_dir})",
    ),
    "redis_url": ("URL", "use this Redis, not the embedded one"),
    "chroma_url": ("URL", "use this Chroma server, not the embedded one"),
}
_TLS_FILES = {
    "--ca": "use TLS, and trust this authority",
    "--cert": "for mutual TLS: the certificate",
    "--cert-key": "for mutual TLS: its private key",
}
# Calls run side by side, so threads within a library would only get in each other's way.
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "RAYON_NUM_THREADS")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="memory-service", description="A memory for chat backends."
    )
    parser.add_argument("--version", action="version", version=version("memory-service"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def local(name: str, run: str, purpose: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("--config", type=Path, metavar="FILE", help="a YAML file of settings")
        command.set_defaults(run=run)
        return command

    def remote(name: str, run: str, purpose: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument(
            "--address",
            default=os.environ.get("MEMORY_SERVICE_ADDRESS") or Settings().listen,
            help=f"of the service (default: $MEMORY_SERVICE_ADDRESS, or {Settings().listen})",
        )
        command.add_argument("--tls", action="store_true", help="use TLS, with the system's roots")
        for flag, what in _TLS_FILES.items():
            command.add_argument(flag, type=Path, metavar="PEM", help=what)
        command.add_argument("--json", action="store_true", help="print JSON")
        command.set_defaults(run=run)
        return command

    serve = local("serve", "serve:serve", "run the service")
    reindex = local("reindex", "reindex:reindex", "drop all vectors, to have them made again")
    for name, (metavar, description) in SETTING_FLAGS.items():
        for command in (serve,) if name == "listen" else (serve, reindex):
            command.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=description)
    key = commands.add_parser("key", help="make a bearer key, and the lines for the configuration")
    key.add_argument("tenant", nargs="?", default="default")
    key.set_defaults(run="setup:new_key")
    local("prepare", "setup:prepare", "download and compile the model ahead of time")
    config = local("config", "setup:check_config", "check a file of settings and policies")
    config.add_argument("action", choices=["check"])
    config.add_argument("file", type=Path, nargs="?", help="the same as --config")

    remote("health", "health:health", "exit with 0 if the service is serving")
    report = remote("report", "report:report", "show each policy's tokens, health and ratings")
    report.add_argument("--days", type=int, default=7, help="how far back (default: 7)")
    return parser


def main() -> None:
    args = _parser().parse_args()
    for name in _ONE_THREAD:
        os.environ.setdefault(name, "1")
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")  # children only ever exec
    module, _, function = args.run.partition(":")
    try:
        getattr(import_module(f"{__package__}.{module}"), function)(args)
    except MemoryServiceError as error:
        sys.exit(f"memory-service: {error}")
    except BrokenPipeError:  # as into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"memory-service: {error.filename or 'a file'}: {error.strerror}")
    except KeyboardInterrupt:
        sys.exit(130)
