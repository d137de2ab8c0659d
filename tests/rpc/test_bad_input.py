import pytest
from google.protobuf.timestamp_pb2 import Timestamp

from memory.v1 import memory_pb2 as pb
from tests.client import User, refused, tool_call, turn

MIB = 2**20

BAD_TURNS = {
    "turns[1].role": turn("hi", "narrator"),
    "turns[1].content is empty": turn(""),
    "turns[1].content has 1,048,578 bytes, over the limit of 1,048,576": turn("é" * (MIB // 2 + 1)),
    "turns[1] has": turn("hi", provider_json="x" * 3 * MIB),
    "turns[1].id": turn("hi", id="x" * 513),
    "turns[1].name": turn("hi", name="x" * 513),
    "turns[1].time is": turn("hi", time=Timestamp(seconds=1_700_000_000_000)),
    "turns[1].time_zone": turn("hi", time_zone="../../etc/passwd"),
    "turns[1].metadata": turn("hi", metadata={"k": "x" * 70_000}),
    "turns[1].tool_calls[0].id": tool_call(""),
    "turns[1].tool_calls repeat": tool_call("c", "c"),
    "turns[1].tool_call_id": turn("hi", tool_call_id="c"),
}


@pytest.mark.parametrize("message", BAD_TURNS)
def test_a_bad_turn_is_named_and_nothing_is_stored(user, message):
    with refused("INVALID_ARGUMENT", message):
        user.add("fine", BAD_TURNS[message])
    assert user.contents() == []


def test_a_call_past_its_limits_is_refused(user):
    with refused("INVALID_ARGUMENT", "1,001", "1,000", "split the call"):
        user.add(*["hi"] * 1001)
    with refused("INVALID_ARGUMENT", "16,777,216", "split the call"):
        user.add(*["x" * MIB] * 17)
    assert user.contents() == []


def test_a_call_at_its_limits_is_stored(user):
    user.add(*["hi"] * 1000, wait=False)
    user.add(
        "x" * MIB, *[turn("", "tool", provider_json="x" * MIB)] * 15, session="big", wait=False
    )
    assert user.call("DeleteUser").deleted_count == 1016


@pytest.mark.parametrize("user_id", ["", "  ", "x" * 513])
@pytest.mark.parametrize("method", ["GetContext", "GetProfile", "ListSessions", "DeleteUser"])
def test_a_bad_user_id_is_refused(server, method, user_id):
    with refused("INVALID_ARGUMENT", "user_id", "512"):
        User(server, user_id).call(method)


@pytest.mark.parametrize(
    ("method", "fields", "named"),
    [
        ("AddTurns", {"turns": [turn("hi")]}, "session_id"),
        ("AddTurns", {"session_id": "s"}, "turns"),
        ("DeleteSession", {}, "session_id"),
        ("DeleteTurns", {"session_id": "s"}, "turn_ids"),
        ("GetContext", {"max_tokens": -1}, "max_tokens"),
        ("GetContext", {"max_tokens": 2_000_000}, "1,000,000"),
        ("GetContext", {"format": 9}, "format"),
        ("GetContext", {"format": pb.FORMAT_MESSAGES}, "query"),
        ("GetContext", {"time_zone": "Mars/Olympus"}, "time_zone"),
        ("GetContext", {"tokenizer": "/etc/tokenizer.json"}, "o200k_base"),
        ("Search", {}, "query"),
        ("Search", {"query": "x", "limit": 1001}, "limit"),
        ("Search", {"query": "x", "roles": ["narrator"]}, "roles[0]"),
        ("ListTurns", {"session_id": "s", "page_token": "nonsense"}, "page_token"),
        ("ListTurns", {"session_id": "s", "page_size": -1}, "page_size"),
    ],
)
def test_a_bad_field_is_named(user, method, fields, named):
    user.add("kept", wait=False)
    with refused("INVALID_ARGUMENT", named):
        user.call(method, **fields)
    assert user.contents() == ["kept"]
