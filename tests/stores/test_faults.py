"""Kills, damage, a full disk and overload, on real processes."""

import itertools
import shutil
import subprocess
from functools import partial
from pathlib import Path

import grpc
import pytest

from benchmarks.server import Server
from memory.v1 import memory_pb2 as pb
from tests.client import Collection, User, eventually, refused, small_talk, turn
from tests.processes import BY_MEANING, child, is_serving, stored_vectors, writing

pytestmark = pytest.mark.slow


def finds_by_meaning(user):
    reply = user.call("Search", query=BY_MEANING[1])
    return not reply.degraded and reply.hits[0].turn.content == BY_MEANING[0]


@pytest.mark.parametrize("store", ["valkey", "vectors.worker"])
def test_killing_a_store_under_writes_loses_and_doubles_nothing(own_server, store):
    user, first = User(own_server, "u"), User(own_server, "first")
    first.add(*small_talk(20), BY_MEANING[0])

    def is_replaced(process):
        return not process.is_running() and len(own_server.processes()[0].children()) == 2

    with writing(user) as more:
        for _ in range(3):
            (killed := child(own_server, store)).kill()
            eventually(partial(is_replaced, killed))
            eventually(lambda: is_serving(own_server) and not first.context("hello").degraded)
            more()
    user.add("The last one.", session="other")
    own_server.restart()
    eventually(lambda: finds_by_meaning(first))
    eventually(lambda: stored_vectors(own_server) == 22 + len(user.turns()))


def test_when_the_encoder_fails_on_the_second_of_three_turns_all_are_stored(own_server):
    user = User(own_server, "u")
    said = [*(each.content for each in small_talk(1)), BY_MEANING[0], "I keep bees."]
    degraded = []
    for text in said:
        if text == said[1]:
            child(own_server, "vectors.worker").kill()
        degraded += [user.call("AddTurns", session_id="s", turns=[turn(text)], wait=True).degraded]
    assert (user.contents(), degraded[:2]) == (said, [[], ["vectors"]])
    eventually(lambda: finds_by_meaning(user) and stored_vectors(own_server) == 3)


def test_users_who_come_and_go_do_not_crash_chroma(own_server):
    for n in range(5):
        user = User(own_server, str(n))
        user.add(*(f"Note {n}-{i}" for i in range(1000)))
        user.call("DeleteUser")
        eventually(lambda: stored_vectors(own_server) == 0)
    assert "ERROR" not in own_server.log_file.read_text()


def scramble(file, at):
    data = bytearray(file.read_bytes())
    data[at:] = b"\x7f" * len(data[at:])
    file.write_bytes(data)


DAMAGE = {
    "missing": shutil.rmtree,
    "database": lambda folder: scramble(folder / "chroma.sqlite3", 0),
    "tables": lambda folder: scramble(folder / "chroma.sqlite3", 8192),
    "vectors": lambda folder: scramble(next(folder.rglob("data_level0.bin")), 0),
    "index cut short": lambda folder: next(folder.rglob("data_level0.bin")).write_bytes(b"\0" * 99),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_missing_or_damaged_chroma_folder_is_rebuilt(own_server, damage):
    user = User(own_server, "u")
    user.add(*small_talk(20), BY_MEANING[0])
    User(own_server, "filler").add(*["ok"] * 1000)  # Chroma writes its index at 1,000
    own_server.stop()
    DAMAGE[damage](own_server.data_dir / "chroma")
    own_server.start()
    assert "tennis" in user.search("tennis")[0]
    eventually(lambda: finds_by_meaning(user), 60)


def test_another_model_of_the_same_width_never_meets_the_old_vectors(tmp_path):
    said, query = "The physician prescribed tablets.", "doctor medicine"

    def scores(home, model):
        with Server(home, config=f"model: sentence-transformers/{model}") as server:
            user = User(server, "u")
            user.add(*small_talk(600), said, wait=False)
            user.add("Goodbye.", session="last")
            return [hit.score for hit in user.call("Search", query=query).hits]

    old = scores(tmp_path / "changed", "paraphrase-multilingual-MiniLM-L12-v2")
    fresh = scores(tmp_path / "fresh", "all-MiniLM-L6-v2")
    with Server(
        tmp_path / "changed", config="model: sentence-transformers/all-MiniLM-L6-v2"
    ) as server:
        user = User(server, "u")
        assert user.search("physician")[0] == said
        user.call("AddTurns", session_id="last", turns=user.turns("last"), wait=True)
        changed = [hit.score for hit in user.call("Search", query=query).hits]
    assert changed == pytest.approx(fresh, abs=1e-3)
    assert changed != pytest.approx(old, abs=1e-3)


def test_on_a_full_disk_writes_are_refused_and_reads_and_deletes_go_on(tmp_path, program):
    (data := tmp_path / "data").mkdir()
    mounting = f'mount -t tmpfs -o size=100m small "{data}" && exec "$@"'
    wrapper = program("unshare"), "--map-root-user", "--mount", "sh", "-c", mounting, "sh"
    if subprocess.run([*wrapper, "true"]).returncode:
        pytest.skip("this system allows no private mount")
    with Server(tmp_path, wrapper=wrapper) as server:
        user = User(server, "u")
        user.add(*small_talk(10), BY_MEANING[0])
        with refused("RESOURCE_EXHAUSTED", "disk", "make room"):
            for n in itertools.count():
                user.add(
                    turn("", "tool", id=str(n), provider_json="x" * 2**21),
                    session="big",
                    wait=False,
                )
        assert len(user.turns("big")) == n > 10
        assert user.search(BY_MEANING[1])[0] == BY_MEANING[0]
        with refused("RESOURCE_EXHAUSTED"):
            Collection(server, "c").put("d", "Text.")

        filler = Path(f"/proc/{server.process.pid}/root{data}/filler")
        with pytest.raises(OSError, match="No space"):  # something else takes the last byte
            filler.write_bytes(bytes(100 * 2**20))
        with refused("RESOURCE_EXHAUSTED"):
            user.add("More.")
        for _ in range(20):
            assert "tennis" in user.context("tennis").text
        filler.unlink()

        assert user.call("DeleteSession", session_id="big").deleted_count == n
        eventually(lambda: shutil.disk_usage(filler.parent).free > 90 * 2**20)
        eventually(lambda: not user.context("hello").degraded)
        assert user.add("There is room again.")
        assert "valkey exited" not in server.log_file.read_text()


def test_past_the_bound_calls_are_refused_and_a_deadline_frees_its_place(tmp_path):
    with Server(tmp_path, config="max_calls: 2") as server:
        user, worker = User(server, "u"), child(server, "vectors.worker")
        worker.suspend()
        try:
            request = pb.AddTurnsRequest(user_id="u", session_id="s", turns=[turn("Hi")], wait=True)
            waiting = [server.stub.AddTurns.future(request, timeout=3) for _ in range(2)]
            eventually(
                lambda: (
                    sum(f.read_bytes().count(b"\xa2Hi") for f in server.data_dir.rglob("*.aof"))
                    == 2
                )
            )
            with refused("RESOURCE_EXHAUSTED", "2 calls are in flight"):
                user.turns()
            assert is_serving(server)
            assert [each.code() for each in waiting] == [grpc.StatusCode.DEADLINE_EXCEEDED] * 2

            def answers():
                return server.stub.GetInfo.future(pb.GetInfoRequest()).code() == grpc.StatusCode.OK

            eventually(answers, 5)
        finally:
            worker.resume()


def test_an_export_that_is_not_read_counts_as_a_call_until_it_ends(tmp_path):
    with Server(tmp_path, config="max_calls: 1") as server:
        for _ in range(4):  # more than gRPC buffers
            User(server, "u").add(*[turn("Hi", provider_json="x" * 2**21)] * 7, wait=False)
        export = server.stub.ExportUser(pb.ExportUserRequest(user_id="u"))
        next(export)

        def code():
            return server.stub.GetInfo.future(pb.GetInfoRequest()).code()

        assert code() == grpc.StatusCode.RESOURCE_EXHAUSTED
        export.cancel()
        eventually(lambda: code() == grpc.StatusCode.OK, 5)


def test_a_write_whose_deadline_passes_before_it_is_stored_stores_nothing(own_server):
    turns = [turn(f"Order {n}5512 costs $12 today. " * 500) for n in range(1000)]
    with refused("DEADLINE_EXCEEDED"):
        own_server.stub.AddTurns(
            pb.AddTurnsRequest(user_id="u", session_id="s", turns=turns), timeout=1
        )
    own_server.restart()  # which waits for calls in flight
    assert User(own_server, "u").contents() == []
