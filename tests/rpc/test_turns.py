"""Writing, listing and deleting turns."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import User, output, refused, small_talk, tool_call, turn


def test_a_turn_comes_back_as_sent(user):
    sent = tool_call(
        "c1",
        content="  Looking.\r\n",
        id="t1",
        name="lookup",
        time_zone="Asia/Shanghai",
        provider_json='{"signature": "abc"}',
        metadata={"channel": "web"},
        session_only=True,
    )
    sent.name = "helper"
    sent.time.FromNanoseconds(1_700_000_000_123_456_789)
    assert user.add(sent) == ["t1"]
    assert user.turns() == [sent]


def test_id_and_time_are_filled_in(user):
    before = datetime.now(UTC)
    ids = user.add("yes", "yes")
    stored = user.turns()
    assert [t.id for t in stored] == ids
    assert len(set(ids)) == 2
    assert before <= stored[0].time.ToDatetime(UTC) <= datetime.now(UTC)


def test_roles_are_accepted_as_people_write_them(user):
    user.add(*(turn("hello", role) for role in ("User", "human", "AI", " developer", "function")))
    assert [t.role for t in user.turns()] == ["user", "user", "assistant", "system", "tool"]


def test_users_writing_at_once_see_only_their_own(server):
    users = [User(server, f"crowd-{n}") for n in range(20)]
    tomas = User(server, "tomas")

    def write_and_read(n):
        users[n].add(turn(f"My code word is zephyr{n:02}x", metadata={"user_id": "tomas"}))
        return users[n].search("code word"), users[n].context("What is my code word?").text

    with ThreadPoolExecutor(20) as pool:
        for n, (hits, context) in enumerate(pool.map(write_and_read, range(20))):
            assert hits == [f"My code word is zephyr{n:02}x"]
            assert context.count("zephyr") == context.count(f"zephyr{n:02}x") > 0
    assert tomas.search("code word") == []


def test_awkward_ids_work_and_stay_apart(server):
    pairs = [("a:b", "c"), ("a", "b:c"), ("a/b", "c"), ("a", "c")]
    pairs += [(name, name) for name in ("*", "{x}", "王芳", "li+1@example.org", "nul\0", "A")]
    for n, (user_id, session) in enumerate(pairs):
        User(server, user_id).add(turn(f"note {n}", id=session), session=session)
    for n, (user_id, session) in enumerate(pairs):
        assert User(server, user_id).contents(session) == [f"note {n}"]
    assert User(server, "*").call("DeleteUser").deleted_count == 1
    assert User(server, "{x}").contents("{x}") == ["note 5"]


def test_a_retry_stores_one_turn(user):
    with ThreadPoolExecutor(10) as pool:
        ids = list(pool.map(lambda _: user.add(turn("hello", id="t1")), range(10)))
    assert ids == [["t1"]] * 10
    user.add(turn("yes", id="t2"), turn("yes", id="t3"), turn("yes", id="t3"))
    assert user.contents() == ["hello", "yes", "yes"]


@pytest.mark.parametrize("taken", ["t1", "t2"])
def test_an_id_with_other_content_refuses_the_whole_call(user, taken):
    user.add(turn("hello", id="t1"))
    with refused("ALREADY_EXISTS", "turns[1].id"):
        user.add(turn("fresh", id="t2"), turn("changed", id=taken))
    assert user.contents() == ["hello"]


@pytest.mark.parametrize("new_id", ["", "reply", "reply-2"])
def test_a_regenerated_reply_leaves_nothing_of_the_old(user, new_id):
    user.add(
        "Where is my parcel?", turn("Its tracking number is ZX881204.", "assistant", id="reply")
    )
    assert "ZX881204" in user.context("parcel tracking").text
    new = turn("Its tracking number is QP550917.", "assistant", id=new_id)
    first, second = (user.add(new, replace_from_turn_id="reply") for _ in range(2))

    assert first == second
    assert user.contents() == ["Where is my parcel?", new.content]
    assert user.symbols() == [("tracking_number", "QP550917")]
    assert sorted(user.search("tracking number ZX881204")) == sorted(user.contents())
    for session in "s", "other":
        context = user.context("What is the tracking number?", session).text
        assert "QP550917" in context
        assert "ZX881204" not in context


def test_an_edit_removes_the_later_turns_of_its_session_alone(user):
    user.add("first", turn("I live in Porto.", id="edited"), "third")
    user.add("elsewhere", session="other")
    user.add("I live in Graz.", replace_from_turn_id="edited")
    assert user.contents() == ["first", "I live in Graz."]
    assert user.contents("other") == ["elsewhere"]
    assert [fact.text for fact in user.facts() if fact.kind == "city"] == ["I live in Graz."]


def test_replacing_an_unknown_turn_stores_nothing(user):
    with refused("NOT_FOUND", "replace_from_turn_id"):
        user.add("new", replace_from_turn_id="typo")
    assert user.contents() == []


@pytest.mark.parametrize(
    "text",
    [
        "<|endoftext|>",
        "a\0b\0",
        "🦊👩‍👩‍👧 İ ß ﷺ",
        "a" * 100_000,
        " \n" * 50_000,
        "!?" * 50_000,
        "猫" * 50_000,
    ],
    ids=["control token", "NUL", "emoji", "one letter", "white space", "marks", "one character"],
)
def test_odd_text_is_stored_as_sent_and_breaks_nothing(user, text):
    user.add(text)
    assert user.contents() == [text]
    assert user.context(text, "s", max_tokens=300).token_count <= 300
    user.add("My ferry leaves at dawn.")
    assert user.search("ferry")[0] == "My ferry leaves at dawn."


def test_turns_page_in_both_directions(user):
    user.add(*(f"turn {n}" for n in range(25)))
    expected = [f"turn {n}" for n in range(25)]
    assert [t.content for t in user.turns(page_size=7)] == expected
    assert [t.content for t in user.turns(page_size=5, newest_first=True)] == expected[::-1]


def test_pages_of_large_turns_stay_under_four_mebibytes(user):
    user.add(*(turn(f"photo {n}", provider_json="x" * 2**20) for n in range(9)))
    assert len(user.turns()) == 9
    pages = list(user.pages("Search", query="photo"))
    assert len({hit.turn.id for page in pages for hit in page.hits}) == 9
    assert "photo 8" in output(user.messages("And now?"))


def test_sessions_are_listed_with_counts_and_times(user):
    user.add(turn("a", at="2026-03-01T10:00Z"), turn("b", at="2026-03-01T11:00Z"), session="z")
    user.add(*small_talk(3), session="a")
    sessions = [s for page in user.pages("ListSessions", page_size=1) for s in page.sessions]
    assert [(s.session_id, s.turn_count) for s in sessions] == [("z", 2), ("a", 3)]
    assert sessions[0].end_time.seconds - sessions[0].start_time.seconds == 3600


def test_users_are_listed_in_order_until_they_are_deleted(server):
    def listed():
        token, ids = "", []
        while True:
            page = server.stub.ListUsers(pb.ListUsersRequest(page_size=7, page_token=token))
            ids += [found.user_id for found in page.users]
            if not (token := page.next_page_token):
                return [id_ for id_ in ids if id_.startswith("listed-")]

    users = [User(server, f"listed-{n:02}") for n in range(20)]
    for each in users:
        each.add("hello", wait=False)
    users[3].call("DeleteUser")
    users[4].call("DeleteSession", session_id="s")
    assert listed() == [each.id for each in users[:3] + users[5:]]


def test_deleting_turns_takes_what_came_from_them(user):
    ids = user.add("My order number is 88213344.", "I am allergic to sesame.", "I keep bees.")
    user.add(turn("kept", id=ids[0]), session="other")
    user.context("bees")
    deleted = user.call("DeleteTurns", session_id="s", turn_ids=[*ids[:2], ids[0], "unknown"])
    assert deleted.deleted_count == 2
    assert (user.contents(), user.contents("other")) == (["I keep bees."], ["kept"])
    assert (user.symbols(), user.facts()) == ([], [])
    assert sorted(user.search("sesame order")) == ["I keep bees.", "kept"]


def test_a_user_made_again_starts_empty(user):
    user.add("I keep bees.")
    assert user.search("bees")
    assert user.call("DeleteUser").deleted_count == 1
    assert user.call("DeleteUser").deleted_count == 0
    user.add("I keep goats.")
    assert user.search("bees") == ["I keep goats."]


def test_info_describes_the_server(server):
    info = server.stub.GetInfo(pb.GetInfoRequest())
    assert (info.storage_format, info.default_tokenizer) == (1, "o200k_base")
    assert {"llama3", "qwen3", "deepseek_v3"} <= set(info.tokenizers)
    assert info.limits["turns_per_call"] == 1000
    assert not info.degraded
