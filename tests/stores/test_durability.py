"""Stops, kills and restarts, on real processes."""

from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import User, eventually, refused, small_talk, turn
from tests.processes import BY_MEANING, child, is_gone, is_serving, stored_vectors, writing

pytestmark = pytest.mark.slow


def test_sigterm_drains_stops_the_stores_and_loses_nothing(own_server):
    user = User(own_server, "u")
    same_time = [turn(f"turn {n}", at="2026-01-01T00:00Z") for n in range(50)]
    user.add(*same_time, BY_MEANING[0], "My order number is 55120987.", "I am vegan.")
    before = user.context(BY_MEANING[1], "s", max_tokens=200, at="2100-01-01T00:00Z")
    processes = own_server.processes()

    request = pb.AddTurnsRequest(user_id="v", session_id="s", turns=small_talk(1000), wait=True)
    in_flight = own_server.stub.AddTurns.future(request)
    eventually(lambda: User(own_server, "v").contents())
    assert own_server.stop() == 0
    assert (len(in_flight.result().turn_ids), in_flight.result().degraded) == (1000, [])
    eventually(lambda: all(map(is_gone, processes)), 2)

    own_server.start()
    assert user.contents()[:50] == [t.content for t in same_time]
    assert (
        user.context(BY_MEANING[1], "s", max_tokens=200, at="2100-01-01T00:00Z").text == before.text
    )
    assert "cleanly" not in own_server.log_file.read_text()


@pytest.mark.parametrize("with_children", [False, True])
def test_kill_under_writes_loses_no_acknowledged_turn(own_server, with_children):
    user = User(own_server, "u")
    user.add(BY_MEANING[0], session="first")
    with writing(user):
        processes = own_server.processes()
        [socket] = {c.laddr for c in child(own_server, "valkey").net_connections("unix") if c.laddr}
        for process in processes if with_children else processes[:1]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        own_server.restart()
    eventually(lambda: all(map(is_gone, processes)), 2)
    assert not Path(socket).parent.exists()
    user.add("one more")
    assert user.search(BY_MEANING[1])[0] == BY_MEANING[0]


def test_chroma_is_made_again_after_a_write_was_cut_short(own_server):
    for name in "active", "idle":
        User(own_server, name).add(*small_talk(20), BY_MEANING[0])
    own_server.stop()
    (own_server.data_dir / "chroma.dirty").touch()
    (own_server.data_dir / "chroma" / "chroma.sqlite3").write_bytes(b"damaged")
    own_server.start()

    assert "tennis" in User(own_server, "active").search("tennis")[0]
    User(own_server, "active").add("one more")
    eventually(
        lambda: (
            not (own_server.data_dir / "chroma.dirty").exists() and stored_vectors(own_server) == 43
        )
    )
    assert User(own_server, "idle").search(BY_MEANING[1])[0] == BY_MEANING[0]


def test_a_delete_during_embedding_takes_exactly_its_turns(own_server):
    user = User(own_server, "u")
    user.add("I keep bees.", session="kept")
    user.add("I am allergic to sesame, order 55120987.", wait=False)
    for _ in range(6):
        user.add(*small_talk(1000), wait=False)
    assert user.search("sesame")[0].startswith("I am allergic")
    assert user.call("DeleteSession", session_id="s").deleted_count == 6001
    user.add("A fresh start.")

    for _ in "before", "after the restart":
        assert (user.contents(), user.contents("kept")) == (["A fresh start."], ["I keep bees."])
        assert sorted(user.search("sesame tennis", limit=100)) == ["A fresh start.", "I keep bees."]
        assert (user.symbols(), user.facts()) == ([], [])
        assert "sesame" not in user.context("sesame", "s").text
        own_server.restart()
    eventually(lambda: stored_vectors(own_server) == 2)


def test_a_store_that_dies_is_reported_and_started_again(own_server):
    user = User(own_server, "u")
    user.add(*small_talk(10), BY_MEANING[0])
    child(own_server, "valkey").kill()
    with refused("UNAVAILABLE", "Redis"):
        user.context("tennis")
    assert not is_serving(own_server)
    eventually(lambda: is_serving(own_server))

    child(own_server, "vectors.worker").kill()
    reply = user.call("AddTurns", session_id="s", turns=[turn("I keep bees.")], wait=True)
    assert reply.degraded == ["vectors"]
    context = user.context("bees")
    assert "I keep bees." in context.text
    assert context.degraded == ["vectors"]
    eventually(lambda: not user.context("bees").degraded)
    assert user.search(BY_MEANING[1])[0] == BY_MEANING[0]
