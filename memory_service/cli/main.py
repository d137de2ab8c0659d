"""Runs a command. Heavy modules are imported only by the command that needs them."""

import gc
import os
import sys
from importlib import import_module

from memory_service.cli.arguments import parser
from memory_service.errors import MemoryServiceError

# Calls run side by side, so threads within a library would only get in each other's way.
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "RAYON_NUM_THREADS")


def main() -> None:
    args = parser().parse_args()
    for name in _ONE_THREAD:
        os.environ.setdefault(name, "1")
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")  # children only ever exec
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    module, _, function = args.run.partition(":")
    # Modules live to the end, so collecting among them would only slow the start and the exit.
    gc.disable()
    run = getattr(import_module(f"{__package__}.{module}"), function)
    gc.freeze()
    gc.enable()
    try:
        run(args)
    except MemoryServiceError as error:
        sys.exit(f"memory-service: {error}")
    except BrokenPipeError:  # as into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"memory-service: {error.filename or 'error'}: {error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(130)
