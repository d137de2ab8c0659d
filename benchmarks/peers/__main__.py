"""Hosts one system: reads calls as lines of JSON, and answers with the result and its time."""

import importlib
import json
import os
import sys
import time
from pathlib import Path

_NO_TELEMETRY = {
    "ANONYMIZED_TELEMETRY": "False",
    "DO_NOT_TRACK": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HINDSIGHT_API_OTEL_TRACES_ENABLED": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "MEM0_TELEMETRY": "False",
}


def main(name: str, folder: Path) -> None:
    os.environ.update(_NO_TELEMETRY)
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what a library prints must not pass for a reply
    with importlib.import_module(f"{__package__}.{name}").opened(folder) as system:
        for line in sys.stdin:
            method, args = json.loads(line)
            start = time.perf_counter()
            result = getattr(system, method)(*args)
            print(json.dumps([result, time.perf_counter() - start]), file=replies, flush=True)


main(sys.argv[1], Path(sys.argv[2]))
