"""The commands and their flags."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from memory_service import DEFAULT_ADDRESS, DEFAULT_DATA_DIR, __version__

SETTING_FLAGS = {
    "listen": ("HOST:PORT", f"or unix:PATH, or several with commas (default: {DEFAULT_ADDRESS})"),
    "data_dir": ("DIR", f"where the embedded stores keep their data (default: {DEFAULT_DATA_DIR})"),
    "redis_url": ("URL", "use this Redis, not the embedded one"),
    "chroma_url": ("URL", "use this Chroma server, not the embedded one"),
}
_TLS_FILES = {
    "--ca": "use TLS, and trust this authority",
    "--cert": "for mutual TLS: the certificate",
    "--cert-key": "for mutual TLS: its private key",
}


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="memory-service", description="A memory for chat backends.")
    top.add_argument("--version", action="version", version=__version__)
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    _add_local(commands)
    _add_remote(commands)
    return top


def _command(commands: Any, name: str, run: str, purpose: str) -> ArgumentParser:
    command: ArgumentParser = commands.add_parser(name, help=purpose, description=purpose)
    command.set_defaults(run=run)
    return command


def _add_local(commands: Any) -> None:
    serve = _command(commands, "serve", "serve:serve", "run the service")
    prepare = _command(commands, "prepare", "setup:prepare", "download and compile the model")
    config = _command(commands, "config", "setup:check_config", "check a file of settings")
    config.add_argument("action", choices=["check"])
    config.add_argument("file", type=Path, nargs="?", help="the same as --config")
    key = _command(commands, "key", "setup:new_key", "make a bearer key for a tenant")
    key.add_argument("tenant", nargs="?", default="default")
    reindex = _command(commands, "reindex", "reindex:reindex", "have all vectors made again")
    for command in serve, prepare, config, reindex:
        command.add_argument("--config", type=Path, metavar="FILE", help="a YAML file of settings")
    for name, (metavar, description) in SETTING_FLAGS.items():
        for command in (serve,) if name == "listen" else (serve, reindex):
            command.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=description)


def _add_remote(commands: Any) -> None:
    load = _command(commands, "import", "transfer:import_files", "store chat logs from files")
    load.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="JSON, JSON Lines, CSV or ChatGPT's ZIP"
    )
    load.add_argument("--user", default="", help="whose they are, if the file does not say")
    load.add_argument("--session", default="", help="for messages that name none")
    load.add_argument("--time-zone", help="for times that name none (default: the service's)")
    load.add_argument(
        "--dates", choices=["dmy", "mdy"], help="the order in dates such as 03/04/2026"
    )
    load.add_argument("--wait", action="store_true", help="until the turns are embedded")

    export = _command(commands, "export", "transfer:export", "write a user's log as JSON Lines")
    export.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="default: standard output"
    )

    search = _command(commands, "search", "inspect:search", "find a user's turns")
    search.add_argument("query")
    search.add_argument("--session", default="", help="only in this one")
    search.add_argument("--limit", type=_count, default=10, help="default: 10")

    profile = _command(commands, "profile", "inspect:profile", "show what is believed of a user")
    profile.add_argument("--history", action="store_true", help="also facts that were replaced")

    forget = _command(commands, "forget", "inspect:forget", "delete a user, session, turn or fact")
    what = forget.add_mutually_exclusive_group()
    what.add_argument("--session", help="only this session")
    what.add_argument("--fact", metavar="ID", help="only this fact")
    forget.add_argument(
        "--turn", action="append", metavar="ID", help="only this turn of the session"
    )
    forget.add_argument("--yes", action="store_true", help="do not ask before deleting a user")

    context = _command(
        commands, "context", "context:context", "draw a context, and say why it is so"
    )
    context.add_argument("query")
    context.add_argument("--session", default="", help="the current one")
    context.add_argument(
        "--max-tokens", type=_count, default=0, metavar="N", help="default: the policy's"
    )
    context.add_argument("--policy", default="")
    context.add_argument("--collection", action="append", help="quote documents from this one")
    context.add_argument(
        "--require", action="append", metavar="ENTITY", help="a name or value that it should hold"
    )

    report = _command(commands, "report", "report:report", "show each policy's health and ratings")
    report.add_argument("--days", type=_count, default=7, help="how far back (default: 7)")
    health = _command(commands, "health", "health:health", "exit with 0 if the service is serving")

    for command in export, search, profile, forget, context:
        command.add_argument("--user", required=True)
    for command in load, export, search, profile, forget, context, report, health:
        command.add_argument("--json", action="store_true", help="print JSON")
        _add_connection(command)


def _add_connection(command: ArgumentParser) -> None:
    group = command.add_argument_group("connection", "The key is read from $MEMORY_SERVICE_KEY.")
    address = os.environ.get("MEMORY_SERVICE_ADDRESS") or DEFAULT_ADDRESS
    group.add_argument(
        "--address", default=address, help=f"default: $MEMORY_SERVICE_ADDRESS, or {DEFAULT_ADDRESS}"
    )
    group.add_argument("--tls", action="store_true", help="use TLS, with the system's roots")
    for flag, what in _TLS_FILES.items():
        group.add_argument(flag, type=Path, metavar="PEM", help=what)


def _count(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**31):
        raise ArgumentTypeError("use a whole number of 1 or more")
    return int(text)
