import json
import uuid
from hashlib import sha256

import pytest

from benchmarks.server import Server
from memory.v1 import memory_pb2 as pb
from tests.client import Collection, User, command, eventually, refused, small_talk, turn


def test_a_snapshot_shows_what_the_model_saw_and_then_what_is_deleted(server, user):
    shelf = Collection(server, uuid.uuid4().hex)
    shelf.put("inns", "# Inns\nThe Heron Inn allows dogs.")
    user.add(
        "I am allergic to sesame.",
        turn("At the Heron Inn my PIN is 4471.", id="inn"),
        session="old",
    )
    user.add("I would like to change order 55120987.", *small_talk(100))
    pin = user.call("SetFact", text="Travels with a dog").fact
    context = user.context(
        "Does the Heron Inn allow dogs?", "s", collections=[shelf.name], max_tokens=500
    )
    assert {item.source for item in context.items} == set(pb.Source.values()[1:])

    seen = user.call("GetSnapshot", snapshot_id=context.snapshot_id)
    assert seen.items == context.items
    assert (seen.snapshot.health, seen.snapshot.token_count) == (
        context.health,
        context.token_count,
    )
    assert seen.snapshot.output_hash == sha256(context.text.encode()).hexdigest()

    user.call("DeleteTurns", session_id="old", turn_ids=["inn"])
    user.call("DeleteFact", id=pin.id)
    shelf.put("inns", "# Inns\nThe Heron Inn has closed.")
    items = user.call("GetSnapshot", snapshot_id=context.snapshot_id).items
    gone = [(item.turn_id, item.document_id, item.text) for item in items if item.deleted]
    assert gone == [("", "", ""), ("inn", "", ""), ("", "inns", "")]


def test_a_turn_that_takes_a_deleted_ones_place_is_not_taken_for_it(user):
    user.add(turn("First.", id="t", at="2026-01-01T00:00Z"))
    id_ = user.context("Hi", "s").snapshot_id
    user.call("GetSnapshot", snapshot_id=id_)
    user.call("DeleteSession", session_id="s")
    user.add(turn("Other.", id="t", at="2026-01-01T00:00Z"))
    assert [item.deleted for item in user.call("GetSnapshot", snapshot_id=id_).items] == [True]


def test_snapshots_are_their_users_and_go_with_the_user(server, user):
    for stored in [], ["Hello."]:
        for text in stored:
            user.add(text)
        user.context("Hi")
        eventually(lambda: user.call("ListSnapshots").snapshots)
        user.context("Hi again")  # not yet written
        user.call("DeleteUser")
        assert user.call("ListSnapshots").snapshots == []
    with refused("NOT_FOUND"):
        User(server, "other").call("GetSnapshot", snapshot_id=user.context("Hi").snapshot_id)


@pytest.mark.slow
def test_snapshots_hold_no_text_and_are_bounded_in_number_and_age(tmp_path):
    with Server(tmp_path, config="snapshots: {per_user: 5, days: 0.00004}") as server:
        user = User(server, "ana")
        user.add("The quokka is called Pemberton.")
        asked = {"instructions": "Mention wombats.", "required_entities": ["Numbat"]}
        ids = [user.context("Which bilby?", "ab"[n % 2], **asked).snapshot_id for n in range(8)]
        pages = user.pages("ListSnapshots", page_size=2)
        assert [each.id for page in pages for each in page.snapshots] == ids[:2:-1]
        assert [each.id for each in user.call("ListSnapshots", session_id="a").snapshots] == ids[
            6:2:-2
        ]
        stored = b"".join(f.read_bytes() for f in (server.data_dir / "redis").rglob("*.aof"))
        assert ids[-1].encode() in stored
        assert stored.count(b"Pemberton") == 1
        assert not [word for word in (b"bilby", b"wombats", b"Numbat") if word in stored]
        eventually(lambda: not user.call("ListSnapshots").snapshots)
        with refused("NOT_FOUND", "expired"):
            user.call("RateContext", snapshot_id=ids[-1], rating=pb.RATING_BAD)


def test_the_report_shows_which_signal_goes_with_bad_answers(own_server):
    user = User(own_server, "ana")
    user.add("The ferry leaves at nine.")
    for n in range(10):
        lacking = ["Okonkwo"] if n < 4 else []
        id_ = user.context("When is the ferry?", required_entities=lacking).snapshot_id
        for rating in pb.RATING_GOOD, pb.RATING_BAD if n < 5 else pb.RATING_GOOD:
            user.call("RateContext", snapshot_id=id_, rating=rating)
    tokens = user.context("When is the ferry?").token_count
    ratings = [each.rating for each in user.call("ListSnapshots").snapshots]
    assert ratings == [0] + 5 * [pb.RATING_GOOD] + 5 * [pb.RATING_BAD]

    asking = "report", "--address", own_server.address
    lines = command(*asking).stdout.splitlines()
    assert lines[2].split() == ["default", "11", str(tokens), "85", "5", "5"]
    assert lines[3:] == ["default: entities_lost goes with bad answers (0.80, against 0.00)"]
    [policy] = json.loads(command(*asking, "--json").stdout)["policies"]
    assert policy["suspect_signals"] == ["entities_lost"]
    with refused("INVALID_ARGUMENT", "RATING_GOOD"):
        user.call("RateContext", snapshot_id=id_)
