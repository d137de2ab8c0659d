import shutil
import stat
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.server import Server
from memory.v1 import memory_pb2 as pb
from memory_service.language.encoder import Encoder
from memory_service.language.prepare import compiled_folder
from memory_service.settings import Settings
from tests.client import Collection, User, command, eventually, output, small_talk, turn
from tests.processes import BY_MEANING, child, files_holding, stored_vectors

pytestmark = pytest.mark.slow


def test_deleted_text_leaves_every_file_within_a_minute(own_server):
    user, other, shelf = (
        User(own_server, "u"),
        User(own_server, "zygomorph"),
        Collection(own_server, "c"),
    )
    user.add(
        "I keep bees.", turn("I am allergic to quillwort.", id="t"), turn("Xylograph", id="last")
    )
    other.add("I live in Vexillon.")
    other.context("Where?")
    shelf.put("d", "Wolframite is heavy.")
    pin = user.call("SetFact", text="Yttrium collector").fact
    words = b"quillwort", b"ylograph", b"exillon", b"zygomorph", b"olframite", b"ttrium"
    assert all(files_holding(own_server.data_dir, word) for word in words)

    user.add("Replaced.", replace_from_turn_id="last")
    eventually(lambda: not files_holding(own_server.data_dir, b"ylograph"), 60)
    user.call("DeleteTurns", session_id="s", turn_ids=["t"])
    user.call("DeleteFact", id=pin.id)
    other.call("DeleteUser")
    shelf.put("d", "Another text.")
    eventually(lambda: not any(files_holding(own_server.data_dir, word) for word in words), 60)
    own_server.restart()
    assert user.contents() == ["I keep bees.", "Replaced."]


@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_a_stop_just_after_a_delete_leaves_no_text_behind(own_server, end):
    user = User(own_server, "u")
    user.add("Quillwort.", session="a")
    user.add("Xylograph.", session="b")
    user.call("DeleteSession", session_id="a")
    eventually(lambda: not files_holding(own_server.data_dir, b"uillwort"))
    user.call("DeleteSession", session_id="b")
    (own_server.data_dir / "redis" / "temp-rewriteaof-1.aof").write_text("Xylograph")
    getattr(own_server.process, end)()
    own_server.stop()
    if end == "kill":
        own_server.start()
    eventually(lambda: not files_holding(own_server.data_dir, b"ylograph"), 10)


@pytest.mark.parametrize("is_running", [True, False])
def test_reindex_removes_the_last_traces_of_vectors(own_server, is_running):
    user, secret = User(own_server, "u"), "I am allergic to quillwort."
    vector = Encoder.from_folder(compiled_folder(Settings().model)).passage_vector(secret).tobytes()
    user.add(*small_talk(10), BY_MEANING[0], turn(secret, id="t"))
    user.call("DeleteTurns", session_id="s", turn_ids=["t"])
    eventually(lambda: stored_vectors(own_server) == 11)
    assert files_holding(own_server.data_dir, vector[:32])
    if not is_running:
        own_server.stop()
    assert command("reindex", "--data-dir", own_server.data_dir).returncode == 0
    assert not files_holding(own_server.data_dir, vector[:32])
    if not is_running:
        own_server.start()
    eventually(lambda: user.add("More.") and not user.context("More?").degraded)
    own_server.restart()
    assert user.search(BY_MEANING[1])[0] == BY_MEANING[0]


def test_with_a_retention_of_7_days_a_turn_is_gone_from_every_tier_on_day_8(tmp_path):
    def ago(**time):
        return (datetime.now(UTC) - timedelta(**time)).isoformat()

    with Server(tmp_path, config="retention_days: 7") as server:
        user, gone = User(server, "u"), User(server, "gone")
        old = turn("I am allergic to quillwort. Order 55120987.", at=ago(days=7, seconds=-5))
        user.add(turn("I live in Porto.", at=ago(days=6)), old)
        user.call("SetFact", text="Keeps bees")
        gone.add(turn("Hello.", at=ago(days=8)))
        assert "quillwort" in user.context("allergy", "s").text

        eventually(lambda: user.contents() == ["I live in Porto."])
        assert [fact.text for fact in user.facts()] == ["I live in Porto.", "Keeps bees"]
        assert "55120987" not in str(user.symbols()) + output(user.context("Which order?", "s"))
        assert [each.user_id for each in server.stub.ListUsers(pb.ListUsersRequest()).users] == [
            "u"
        ]
        eventually(lambda: stored_vectors(server) == 1)
        eventually(lambda: not files_holding(server.data_dir, b"quillwort"), 60)


def test_a_backup_is_restored_even_beside_newer_vectors(own_server, tmp_path):
    user, redis = User(own_server, "u"), own_server.data_dir / "redis"
    user.add(*small_talk(20), "I keep bees.")
    own_server.stop()
    shutil.copytree(redis, tmp_path / "backup")
    own_server.start()
    user.add("Basalt forms when lava cools.")
    user.call("DeleteTurns", session_id="s", turn_ids=[user.turns()[20].id])
    eventually(lambda: stored_vectors(own_server) == 21)
    own_server.stop()

    shutil.rmtree(redis)
    shutil.copytree(tmp_path / "backup", redis)
    own_server.start()
    assert user.contents()[20:] == ["I keep bees."]
    user.add(BY_MEANING[0])  # under the number that the basalt had
    own_server.restart()
    assert user.search(BY_MEANING[1])[0] == BY_MEANING[0]
    assert user.call("Search", query="volcanic rock").hits[0].score < 0.3
    eventually(lambda: stored_vectors(own_server) == 22)


def test_data_files_are_private_even_in_an_open_folder(tmp_path):
    (tmp_path / "data").mkdir(0o755)
    with Server(tmp_path) as server:
        User(server, "u").add("Hello.")
        sockets = {c.laddr for c in child(server, "valkey").net_connections("unix") if c.laddr}
        paths = [*server.data_dir.rglob("*"), *map(type(tmp_path), sockets)]
        assert len(paths) > 8
        assert not [path for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]
