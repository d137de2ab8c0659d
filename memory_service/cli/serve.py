"""`memory-service serve`: run until told to stop, then drain."""

import logging
import os
import signal
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from memory.channel import KEY_VARIABLE
from memory_service.app import running
from memory_service.cli.setup import settings_of
from memory_service.config.watcher import Watcher
from memory_service.language.names import PIPELINES, installed_pipelines
from memory_service.policy import Policies
from memory_service.rpc.access import Keys
from memory_service.settings import Settings
from memory_service.telemetry.logs import start_logging

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 0.5
_STOP_SIGNALS = signal.SIGINT, signal.SIGTERM


def serve(args: Namespace) -> None:
    settings = settings_of(args)
    start_logging(settings.log_format)
    os.umask(0o077)
    keys = Keys(settings.keys, os.environ.get(KEY_VARIABLE, "").strip())
    policies = Policies(settings.policies)

    def apply(changed: Settings) -> None:
        policies.named = changed.policies
        keys.replace(changed.keys)

    watcher = Watcher(args.config, apply) if args.config else None
    for number in _STOP_SIGNALS:
        signal.signal(number, _interrupt)
    with suppress(KeyboardInterrupt), running(settings, policies, keys) as server:
        data = Path(settings.data_dir).expanduser().resolve()
        installed = installed_pipelines()
        for name in PIPELINES.values():
            found = "finds" if name in installed else "is not installed, so nothing finds"
            logger.info("%s %s people, places and organisations in its language", name, found)
        logger.info("serving on %s, with data in %s", server.address, data)
        while True:
            time.sleep(_LOOK_SECONDS)
            if watcher:
                watcher.look()
            server.health.refresh()  # for those who watch it; Check asks by itself
    logger.info("stopped")


def _interrupt(*_: object) -> None:
    # `make` passes on a signal that its group also got; the second must not cut the drain short.
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: None)
    raise KeyboardInterrupt
