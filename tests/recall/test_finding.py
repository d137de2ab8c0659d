import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import SMALL_TALK, small_talk, texts, turn


@pytest.mark.parametrize("query", ["When does my ferry leave?", "What time is the boat?"])
def test_what_was_just_said_is_found_without_waiting(user, query):
    user.add(*small_talk(20), session="earlier")
    user.add("My ferry leaves at 07:40", wait=False)
    assert "My ferry leaves at 07:40" in user.context(query).text


@pytest.mark.parametrize("query", ["豆包", "KX-2291", "ｋｘ２２９１", "what is my cat called?"])
def test_chinese_is_found_by_word_identifier_and_meaning(user, query):
    said = "我的猫叫豆包，订单号是KX-2291"
    user.add("今天天气不错。", "我想订一张去上海的火车票。", *small_talk(10), session="earlier")
    user.add(said)
    assert user.search(query)[0] == said
    context = user.context(query, max_tokens=80)
    assert said in context.text
    assert context.token_count <= 80


def test_the_tail_of_a_long_turn_comes_back_alone(user):
    filler = " ".join(SMALL_TALK)
    user.add(
        " ".join([filler] * (3000 // len(filler.split())))
        + " the spare key is under the blue heron"
    )
    context = user.context("Where is the spare key?")
    assert "the spare key is under the blue heron" in context.text
    assert context.token_count < 600
    assert user.call("Search", query="spare key").hits[0].passage.endswith("blue heron")


@pytest.mark.parametrize(
    ("query", "wanted", "others"),
    [
        (
            "工单处理进度",
            "我的工单处理到哪一步了",
            ["我的订单处理到哪一步了", "订单的配送进度怎么样"],
        ),
        ("A-10234", "Invoice A-10234 was paid.", ["Invoice A-10243 was paid.", "A-10235 is open."]),
        ("status of A-10243", "A-10243 went out.", ["The status of A-10234 is open."]),
    ],
)
def test_the_exact_one_beats_its_look_alikes(user, query, wanted, others):
    user.add(*small_talk(10), session="earlier")
    for n, text in enumerate([wanted, *others]):
        user.add(text, session=str(n))
    assert user.search(query)[0] == wanted


def test_what_the_assistant_said_is_found(user):
    answer = "Descale the kettle with citric acid once a month."
    user.add(*small_talk(30), "Any tips for my kitchen?", turn(answer, "assistant"))
    assert answer in user.context("How should the kettle be descaled?", max_tokens=100).text


@pytest.mark.parametrize("query", ["Explain how mRNA vaccines are made.", "量子纠缠的原理是什么？"])
def test_a_query_that_nothing_bears_on_recalls_little(user, query):
    user.add(*(turn(f"{text} That was in week {n}.") for n in range(12) for text in SMALL_TALK))
    assert len(texts(user.context(query), pb.SOURCE_RECALLED_TURN)) <= 3


def test_repeats_are_paid_for_once_but_differences_are_kept(user):
    repeats = ["The boiler makes a knocking noise.", "the boiler makes a knocking noise!!"] * 150
    different = ["The boiler never makes a knocking noise.", "The boiler makes a hissing noise."]
    user.add(*repeats, *different)
    recalled = texts(user.context("What noise does the boiler make?"), pb.SOURCE_RECALLED_TURN)
    assert len(recalled) == 3
    assert set(different) < set(recalled)


def test_the_same_words_about_another_day_are_no_repeat(user):
    user.add(*(turn("I ran ten miles today.", at=f"2026-03-0{day}T09:00Z") for day in (1, 4)))
    assert user.context("How often did I run?").text.count("I ran ten miles today.") == 2


def test_a_misspelled_word_still_finds_its_turn(user):
    user.add(*small_talk(30), "The locksmith comes on the fourth.", "The plumber comes as well.")
    assert user.search("When is the lokcsmith due?")[0] == "The locksmith comes on the fourth."


def test_a_named_speaker_is_preferred_but_is_no_filter(user):
    user.add(turn("I adopted a greyhound.", name="Ana"), session="1")
    user.add(turn("I adopted a terrier.", name="Ben"), session="2")
    user.add(turn("我领养了一只柯基。", name="王芳"), session="3")
    assert user.search("What did Ana adopt?")[0] == "I adopted a greyhound."
    assert user.search("What did ben adopt?")[0] == "I adopted a terrier."
    assert user.search("王芳领养了什么？")[0] == "我领养了一只柯基。"
    assert len(user.search("What did Ana adopt?")) == 3


def test_a_follow_up_takes_its_topic_from_the_session(user):
    wanted = "The second telescope I own is a small refractor."
    user.add(*small_talk(30), session="chat")
    user.add("The other car is a green van.", session="cars")
    user.add(wanted, session="stars")
    user.add("Which telescope is best for planets?", turn("Your large telescope.", "assistant"))
    context = user.context("and the other one?", "s")
    best = max(
        context.items, key=lambda item: item.score * (item.source == pb.SOURCE_RECALLED_TURN)
    )
    assert best.text == wanted


def test_a_short_query_of_its_own_is_not_drowned_by_the_session(user):
    user.add(*small_talk(30), "The spare key is under the blue heron.", session="earlier")
    user.add(*small_talk(12))
    assert "blue heron" in user.context("Where is that spare key?", "s", max_tokens=110).text


def test_search_filters(user):
    user.add(turn("red kite", at="2026-01-01T00:00Z", metadata={"app": "web", "tier": "a"}))
    user.add(turn("blue kite", "assistant", at="2026-02-01T00:00Z", metadata={"app": "web"}))
    user.add(turn("green kite", at="2026-03-01T00:00Z"), session="other")
    february = {"seconds": 1769904000}

    def found(**filters):
        return sorted(text.split()[0] for text in user.search("kite", **filters))

    assert found() == ["blue", "green", "red"]
    assert found(session_id="other") == ["green"]
    assert found(session_id="unknown") == []
    assert found(roles=["AI"]) == ["blue"]
    assert found(start_time=february) == ["blue", "green"]
    assert found(end_time=february) == ["red"]
    assert found(metadata={"app": "web"}) == ["blue", "red"]
    assert found(metadata={"app": "web", "tier": "a"}) == ["red"]
    assert found(at="2026-02-01T00:00Z") == ["blue", "red"]
    assert len(found(limit=2)) == 2


def test_one_long_turn_does_not_crowd_out_the_other_hits(user):
    user.add(" ".join(f"The kite flew over field number {n}." for n in range(2000)), *small_talk(9))
    hits = user.call("Search", query="kite field").hits
    assert len({hit.turn.id for hit in hits}) == 10
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)
