"""--redis-url and --chroma-url, against servers that the service did not start."""

import pytest

from benchmarks.server import Server
from benchmarks.stores import DURABLE, chroma_server, free_port, redis_server
from tests.client import User, command, eventually, failure, refused, small_talk
from tests.processes import BY_MEANING, is_serving, writing
from tests.replicas import replicas


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with replicas(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.mark.slow
class TestCluster:
    def test_a_write_to_one_replica_is_read_at_once_from_the_other(self, cluster):
        for n in range(12):
            writer, reader = (User(server, f"u{n}") for server in cluster.both)
            *_, cat = writer.add(*small_talk(20), BY_MEANING[0])
            assert reader.search(BY_MEANING[1])[0] == BY_MEANING[0]
            writer.call("DeleteTurns", session_id="s", turn_ids=[cat])
            assert BY_MEANING[0] not in reader.search("豆包")
            writer.call("DeleteUser")
            writer.add(*["I keep goats."] * 30, wait=False)
            assert set(reader.search("tennis")) == {"I keep goats."}
        assert all(node.ask("DBSIZE") > 5 for node in cluster.nodes)
        assert [path.suffix for path in cluster.data_dir.iterdir()] == [".lock", ".lock"]

    def test_many_users_snapshots_reach_their_nodes(self, cluster):
        one, other = cluster.both
        ids = {f"seen{n}": User(one, f"seen{n}").context("Hello?").snapshot_id for n in range(20)}
        for user_id, snapshot_id in ids.items():
            User(other, user_id).call("GetSnapshot", snapshot_id=snapshot_id)
            listed = User(other, user_id).call("ListSnapshots").snapshots
            assert [snapshot.id for snapshot in listed] == [snapshot_id]

    def test_a_replica_can_die_under_load(self, cluster):
        user, (one, other) = User(cluster, "dying"), cluster.both
        with writing(user) as more:
            one.process.kill()
            more()
            one.restart()
        User(other, "dying").add(BY_MEANING[0], session="last")
        assert User(one, "dying").search(BY_MEANING[1])[0] == BY_MEANING[0]

    def test_a_node_that_is_down_is_an_outage_and_loses_nothing(self, cluster):
        with writing(User(cluster, "outage")) as more:
            for node in cluster.nodes:
                node.kill()
                assert not is_serving(cluster)
                with refused("UNAVAILABLE", "Redis"):
                    for n in range(50):
                        User(cluster, f"u{n}").context("goats")
                node.start()
                eventually(lambda: all(map(is_serving, cluster.both)))
                more(30)

    def test_chroma_can_be_killed_under_writes_and_reindexed(self, cluster):
        user = User(cluster, "chroma")
        user.add(*small_talk(10), BY_MEANING[0], session="first")
        with writing(user) as more:
            cluster.chroma.kill()
            more()
            eventually(lambda: user.context("note").degraded == ["vectors"])
            cluster.chroma.start()
        assert command("reindex", "--chroma-url", cluster.chroma.url).returncode == 0
        eventually(
            lambda: user.add("More.") and not any(user.context("More?").degraded for _ in "ab"), 90
        )
        cluster.both[0].restart()
        eventually(
            lambda: User(cluster.both[0], "chroma").search(BY_MEANING[1])[0] == BY_MEANING[0], 90
        )


@pytest.mark.parametrize(
    ("options", "cure"),
    [((), "appendonly yes"), ((*DURABLE, "--maxmemory-policy", "allkeys-lru"), "noeviction")],
)
def test_a_redis_that_may_lose_data_is_refused(tmp_path, options, cure):
    with redis_server(tmp_path / "redis", *options) as redis:
        assert cure in failure("--data-dir", tmp_path, "--redis-url", redis.url)


@pytest.mark.slow
def test_a_redis_that_will_not_say_is_used_with_a_warning_and_a_full_one_refuses_writes(tmp_path):
    options = (
        "--rename-command",
        "INFO",
        "",
        "--rename-command",
        "CONFIG",
        "",
        "--maxmemory",
        "12mb",
    )
    with (
        redis_server(tmp_path / "redis", *options) as redis,
        chroma_server(tmp_path / "chroma") as chroma,
        Server(tmp_path, "--redis-url", redis.url, "--chroma-url", chroma.url) as server,
    ):
        assert "does not say whether it persists" in server.log_file.read_text()
        user = User(server, "u")
        with refused("RESOURCE_EXHAUSTED", "maxmemory"):
            for _ in range(200):
                user.add("I keep bees.", {"role": "tool", "provider_json": "x" * 2**17}, wait=False)
        assert len(user.turns()) % 2 == 0
        assert "bees" in user.context("bees").text
        assert user.call("DeleteUser").deleted_count > 20


def test_data_of_a_later_format_is_not_opened(tmp_path):
    with redis_server(tmp_path / "redis", *DURABLE) as redis:
        redis.ask("SET", "memory:format", 2)
        assert "has format 2" in failure("--data-dir", tmp_path, "--redis-url", redis.url)


@pytest.mark.slow
@pytest.mark.parametrize(("flag", "scheme"), [("--redis-url", "redis"), ("--chroma-url", "http")])
def test_a_server_that_is_not_there_is_named(tmp_path, flag, scheme):
    line = failure("--data-dir", tmp_path, flag, f"{scheme}://name:hunter2@127.0.0.1:{free_port()}")
    assert flag in line
    assert "hunter2" not in line
