"""Data that earlier versions wrote must open whole. Never change a fixture; when the format
changes, add one with `python -m tests.stores.test_formats`."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest
from google.protobuf.json_format import MessageToDict

from benchmarks.server import Server
from memory_service.stores.keys import STORAGE_FORMAT
from tests.client import Collection, User, eventually, full_history
from tests.processes import BY_MEANING

FIXTURES = Path(__file__).parents[1] / "fixtures"
CONFIG = "snapshots: {per_user: 0}"


def everything(server):
    user, shelf = User(server, "王芳/a:b"), Collection(server, "manuals")
    replies = {
        "log": user.export(),
        "documents": shelf.call("ListDocuments").documents,
        "text": [shelf.call("ReadSection", document_id="lamp", section_id="1.1")],
    }
    return {name: [*map(MessageToDict, messages)] for name, messages in replies.items()}


def holds(found, expected):
    """A later version may add fields."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected, strict=True))
    return found == expected


@pytest.mark.parametrize("version", range(1, STORAGE_FORMAT + 1))
def test_stored_data_of_each_format_opens_whole(tmp_path, version):
    fixture = FIXTURES / f"format-{version}"
    shutil.copytree(fixture / "redis", tmp_path / "data" / "redis")
    with Server(tmp_path, config=CONFIG) as server:
        assert holds(everything(server), json.loads((fixture / "expected.json").read_text()))
        user = User(server, "王芳/a:b")
        assert {f.text for f in user.facts() if not f.subject} == {
            "I am allergic to sesame.",
            "Team",
        }
        values = {value for _, value in user.symbols()}
        assert {"55120987", "locker 12"} <= values and "77340012" not in values
        eventually(lambda: user.search(BY_MEANING[1])[0] == BY_MEANING[0])
        assert Collection(server, "manuals").search("return")[0].citation.section == "Returns"
        assert user.add("It can still be written to.")


def write_fixture():
    (fixture := FIXTURES / f"format-{STORAGE_FORMAT}").mkdir()
    with tempfile.TemporaryDirectory() as home:
        with Server(Path(home), config=CONFIG) as server:
            full_history(User(server, "王芳/a:b"))
            labels = {"url": "https://example.org", "metadata": {"status": "final"}}
            text = "# Lamp\n## Returns\nYou may return it within 30 days."
            Collection(server, "manuals").put("lamp", text, effective_time={"seconds": 9}, **labels)
            (fixture / "expected.json").write_text(json.dumps(everything(server), indent=1) + "\n")
        shutil.copytree(
            server.data_dir / "redis", fixture / "redis", ignore=shutil.ignore_patterns("*.log")
        )


if __name__ == "__main__":
    write_fixture()
