"""The cache of what is made from a model once: its compiled form, and the judge that suits it."""

import fcntl
import os
import subprocess
import sys
from hashlib import blake2b
from pathlib import Path

from memory_service.errors import SetupError
from memory_service.language import rules

# Raise these when code changes what is made.
_COMPILER_VERSION, _JUDGE_VERSION = 1, 1


def compiled_folder(model: str) -> Path:
    """Only the first call needs a network."""
    identity = f"{_COMPILER_VERSION} {model}"
    if Path(model).is_dir():
        files = sorted(file for file in Path(model).resolve().rglob("*") if file.is_file())
        identity += str([(str(file), file.stat().st_mtime_ns) for file in files])
    folder = (
        _cache() / f"{Path(model).name}-{blake2b(identity.encode(), digest_size=6).hexdigest()}"
    )
    if not _made(folder, "compile", model):
        raise SetupError(
            f"cannot prepare the model {model}; check its name and the connection to "
            "huggingface.co, or set `model` to a folder"
        )
    if not _made(judge_file(folder), "fit_judge"):
        raise SetupError(f"cannot finish {folder}; check that it is writable and has room")
    return folder


def judge_file(folder: Path) -> Path:
    return folder / f"judge-{_JUDGE_VERSION}-{rules.fingerprint('examples')[:6].hex()}.npz"


def _cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "memory-service"


def _made(target: Path, module: str, *args: str) -> bool:
    if target.exists():
        return True
    cache = _cache()
    try:
        cache.mkdir(parents=True, exist_ok=True)
        lock = (cache / "compile.lock").open("w")
    except OSError as error:
        raise SetupError(f"cannot write {cache} ({error.strerror}); set XDG_CACHE_HOME") from error
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # A process of its own, so that the service never holds the memory that this takes.
        command = [sys.executable, "-P", "-m", f"{__package__}.{module}", *args, str(target)]
        return target.exists() or not subprocess.run(command, pass_fds=[lock.fileno()]).returncode
