"""Log lines as text or as JSON, in the service and in its child."""

import json
import logging
import os
from datetime import UTC, datetime

_FORMAT_VARIABLE = "MEMORY_SERVICE_LOG_FORMAT"


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {"time": time, "level": record.levelname, "logger": record.name}
        return json.dumps(fields | {"message": record.getMessage()})


def start_logging(log_format: str = "") -> None:
    """Without a format, as the parent process does."""
    log_format = log_format or os.environ.get(_FORMAT_VARIABLE, "text")
    os.environ[_FORMAT_VARIABLE] = log_format
    handler = logging.StreamHandler()
    text = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_Json() if log_format == "json" else text)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("memory_service").setLevel(logging.INFO)  # libraries would log URLs
    logging.captureWarnings(True)
