import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import grpc
import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import User, eventually, full_history, refused, small_talk, turn


@pytest.fixture
def other(server):
    return User(server, uuid.uuid4().hex)


def restore(user, *messages):
    requests = (pb.ImportUserRequest(user_id=user.id, records=records) for records in messages)
    return user.server.stub.ImportUser(requests).record_count


def beliefs(user):
    identifiers = [
        each for each in user.symbols("") if each[0] not in ("person", "place", "organisation")
    ]
    return [(f.id, f.text, f.pinned, f.time) for f in user.facts()], identifiers


def test_a_user_round_trips_exactly_and_a_second_import_changes_nothing(user, other):
    full_history(user)
    records = user.export()
    assert [record.WhichOneof("entry") for record in records] == 7 * ["turn"] + 4 * ["edit"]
    for _ in range(2):
        assert restore(other, records[:3], records[3:]) == 11
        assert other.export() == records
        assert beliefs(other) == beliefs(user)
    other.add("I live in Graz.")
    restore(other, records)
    assert "I live in Graz." in [fact.text for fact in other.facts()]


def test_a_large_user_comes_in_messages_that_can_be_sent_back(user, other):
    user.add(*[turn("", "tool", provider_json="x" * 2**21)] * 3, wait=False)
    for _ in range(2):
        user.add(*[turn("ok")] * 700, wait=False)
    messages = [
        m.records for m in user.server.stub.ExportUser(pb.ExportUserRequest(user_id=user.id))
    ]
    assert restore(other, *messages) == 1403
    assert other.export() == user.export()
    assert User(user.server, uuid.uuid4().hex).export() == []


def test_a_bad_import_is_named(user):
    user.add(turn("Hello.", id="1"))
    now, pin = {"seconds": 9}, {"tier": "fact", "target": "t", "kind": "note", "key": "k"}
    for code, message, record in [
        (
            "ALREADY_EXISTS",
            "MergeUser",
            {"session_id": "s", "turn": turn("Other.", id="1", time=now)},
        ),
        (
            "INVALID_ARGUMENT",
            "records[0] has no turn",
            {"session_id": "s", "turn": turn("Hi", id="2")},
        ),
        (
            "INVALID_ARGUMENT",
            "records[0].turn.id",
            {"session_id": "s", "turn": turn("Hi", time=now)},
        ),
        (
            "INVALID_ARGUMENT",
            "secret",
            {"edit": pin | {"time": now, "text": "my password is hunter2x"}},
        ),
        ("INVALID_ARGUMENT", "edit.target", {"edit": pin | {"time": now, "text": "Keeps bees"}}),
    ]:
        with refused(code, message):
            restore(user, [record])
    assert len(user.export()) == 1


def test_a_visitor_is_folded_into_the_account(user, other):
    user.add(turn("I live in Graz.", id="1", at="2026-02-01T00:00Z"))
    user.call("SetFact", kind="plan", text="Team")
    other.add(turn("I live in Porto.", id="1", at="2026-01-01T00:00Z"), "I am allergic to sesame.")
    other.call("SetFact", kind="plan", text="Free")
    other.call("SetSymbol", value="basket 7")
    other.context("Hi")
    assert [user.call("MergeUser", from_user_id=other.id).moved_count for _ in range(2)] == [2, 0]
    assert user.contents() == ["I live in Graz.", "I live in Porto.", "I am allergic to sesame."]
    assert {fact.text for fact in user.facts()} == {
        "I live in Graz.",
        "I am allergic to sesame.",
        "Team",
    }
    assert ("identifier", "basket 7") in user.symbols()
    assert (other.export(), other.facts(), other.call("ListSnapshots").snapshots) == ([], [], [])
    with refused("INVALID_ARGUMENT", "two users"):
        user.call("MergeUser", from_user_id=user.id)


def test_opposite_merges_at_once_lose_nothing(server):
    for _ in range(10):
        one, other = (User(server, uuid.uuid4().hex) for _ in range(2))
        ids = one.add(*small_talk(30), wait=False) + other.add(*small_talk(30), wait=False)

        def merge(into, source):
            with suppress(grpc.RpcError):
                into.call("MergeUser", from_user_id=source.id)

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(merge, (one, other), (other, one)))
        assert sorted(each.id for each in one.turns() + other.turns()) == sorted(ids)


@pytest.mark.slow
def test_a_merge_is_finished_by_a_repeat_after_a_crash(own_server):
    account, visitor = User(own_server, "account"), User(own_server, "visitor")
    account.add(turn("Mine.", id="0"))
    for start in range(0, 6000, 1000):
        visitor.add(
            *(turn(f"Note {n}.", id=str(n)) for n in range(start, start + 1000)), wait=False
        )
    request = pb.MergeUserRequest(user_id="account", from_user_id="visitor")
    merging = own_server.stub.MergeUser.future(request)
    eventually(lambda: len(account.call("ListTurns", session_id="s").turns) > 1)
    own_server.process.kill()
    assert merging.code() == grpc.StatusCode.UNAVAILABLE
    own_server.restart()
    assert len(visitor.turns()) == 6000
    own_server.stub.MergeUser(request)
    assert account.contents() == ["Mine.", *(f"Note {n}." for n in range(6000))]
    assert visitor.export() == []
