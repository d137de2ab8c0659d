"""`memory-service reindex`: drop every vector, and with them the traces of deleted ones."""

import shutil
import time
from argparse import Namespace
from pathlib import Path

from memory_service.cli.setup import settings_of
from memory_service.errors import CommandError, FolderInUseError
from memory_service.stores import folder

_WAIT_SECONDS = 60


def reindex(args: Namespace) -> None:
    settings = settings_of(args)
    if settings.chroma_url:
        _of_server(settings.chroma_url)
    else:
        _of_folder(Path(settings.data_dir).expanduser())
    print("The old vectors are gone. The service makes new ones, and words answer meanwhile.")


def _of_server(url: str) -> None:
    from memory_service.stores.chroma import drop_collections

    try:
        drop_collections(url)
    except Exception as error:  # Chroma raises nothing narrower, and may quote the URL
        raise CommandError(f"Chroma failed ({type(error).__name__}); check --chroma-url") from error


def _of_folder(data: Path) -> None:
    if not (data / folder.CHROMA).exists():
        raise CommandError(f"{data} holds no vectors; check --data-dir or --chroma-url")
    mark = data / folder.REPLACE_MARK
    try:
        with folder.claim(data):
            mark.touch()  # in case this is cut short
            shutil.rmtree(data / folder.CHROMA)
    except FolderInUseError:
        mark.touch()  # the running service sees it
        deadline = time.monotonic() + _WAIT_SECONDS
        while mark.exists():
            if time.monotonic() > deadline:
                raise CommandError(
                    "the service has not replaced the vectors; see its log"
                ) from None
            time.sleep(0.1)
