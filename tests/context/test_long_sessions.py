from itertools import pairwise

import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import count, output, small_talk, texts, turn

FATHER = "My father died last year and money is tight."
DAY, NEXT_DAY = "2026-03-02T10:00Z", "2026-03-03T10:00Z"


def because(context, reason):
    return [item.text for item in context.items if item.reason == reason]


def reply(text, **fields):
    return turn(text, "assistant", **fields)


@pytest.mark.parametrize(
    "weighty",
    [
        FATHER,
        "The parcel must not be left outside.",
        "禁止把包裹放在门口。",
        "我妈妈住院了，我很担心。",
    ],
)
@pytest.mark.parametrize("format_", [pb.FORMAT_TEXT, pb.FORMAT_MESSAGES])
def test_what_matters_outlasts_small_talk(user, weighty, format_):
    talk = small_talk(200)
    user.add(*talk[:20], weighty, *talk, wait=False)
    context = user.context("Any news?", "s", max_tokens=500, format=format_)
    window = texts(context, pb.SOURCE_RECENT_TURN)
    assert because(context, pb.REASON_WEIGHTY) == window[:1] == [weighty]
    assert window[-3:] == [each.content for each in talk[-3:]]
    assert f"{weighty}\n…\n" in context.text or "are left out" in context.messages[-1].content


def test_a_huge_turn_among_the_last_three_is_cut_and_spares_the_others(user):
    user.add(*small_talk(20), "Why is it slow?", reply("It times out. " * 2000), "And now?")
    context = user.context("Well?", "s", max_tokens=600)
    *_, first, huge, last = (i for i in context.items if i.source == pb.SOURCE_RECENT_TURN)
    assert (first.text, huge.truncated, last.text) == ("Why is it slow?", True, "And now?")


def test_two_queries_with_no_write_between_get_the_same_leading_messages(user):
    user.add(FATHER, "My order is 55120987.", *small_talk(200), wait=False)
    queries = "Which order?", "thanks", "And that?", "Bread " * 40, "我的订单号是多少？"
    leading = [
        [
            m.SerializeToString()
            for m in user.messages(q, max_tokens=700, instructions="Hi.").messages[:-1]
        ]
        for q in queries
    ]
    assert len(leading[0]) > 6
    assert all(each == leading[0] for each in leading)


def test_what_the_window_says_is_not_recalled_too(user):
    user.add(*small_talk(200))
    context = user.context("Did you follow the tennis final?", "s", max_tokens=600)
    assert "tennis" not in " ".join(because(context, pb.REASON_RELEVANT))


def test_the_window_moves_in_steps(user):
    user.add(FATHER, *small_talk(200), wait=False)
    prompts = []
    for n in range(40):
        user.add(f"Round {n} of the quiz was hard.", reply(f"Round {n} is over."), wait=False)
        prompts.append(list(user.messages("Next?").messages[:-1]))
    kept = [later[: len(earlier)] == earlier for earlier, later in pairwise(prompts)]
    assert 0.8 < sum(kept) / len(kept) < 1


def test_a_long_support_chat_keeps_its_identifiers_request_and_constraints(user):
    request = "My espresso machine arrived with a cracked tank and I would like a replacement."
    said = [
        "The order number is 55120987.",
        "It must arrive before the 14th.",
        "Please do not phone me during the day.",
        "You can write to ana@example.org.",
        "I can't pay more than $40 for shipping.",
        "Never leave a parcel with the neighbours.",
        "The ticket is SUP-4410.",
        "The replacement has to be the silver model.",
    ]
    turns = [turn("Hello"), reply("Hello, how can I help?"), turn(request)]
    for text in said:
        turns += [*small_talk(240), turn(text), reply("Noted.")]
    assert sum(count(each.content) for each in turns) > 15_000
    for start in range(0, len(turns), 1000):
        user.add(*turns[start : start + 1000], wait=False)
    user.add(*small_talk(100), wait=False)

    context = user.context("Any news?", "s", max_tokens=1200)
    conditions = [text for text in said if not text.startswith(("The order", "The ticket", "You"))]
    for needed in request, "55120987", "ana@example.org", "SUP-4410", *conditions:
        assert needed in context.text


@pytest.mark.parametrize(
    ("goal", "done", "promised"),
    [
        (
            "I would like to return a broken lamp.",
            "I have updated your address.",
            "We will email you the return label tomorrow.",
        ),
        ("我想退掉坏了的台灯。", "已经为您修改了收货地址。", "退货单稍后会发邮件通知您。"),
    ],
)
def test_what_leaves_the_window_is_summarised_in_its_own_sentences(user, goal, done, promised):
    user.add(goal, reply(done), reply(promised), *small_talk(200), wait=False)
    context = user.context("Any news?", "s", max_tokens=600)
    summary = f"goal (user): {goal}\nconfirmed (assistant): {done}\npending (assistant): {promised}"
    assert f"# This conversation so far\n{summary}\n" in context.text
    assert texts(context, pb.SOURCE_SUMMARY) == [goal, done, promised]


@pytest.mark.parametrize(
    "condition",
    ["Leave the second line as it is.", "发票抬头得写公司的。"],
)
def test_a_condition_that_no_pattern_knows_is_kept_by_its_meaning(user, condition):
    user.add("I would like to change my booking.", condition, *small_talk(120))
    assert because(user.context("Thanks", "s", max_tokens=600), pb.REASON_GOAL)[1:] == [condition]


@pytest.mark.parametrize("request_", ["Where is my order?", "I need a refund", "要退货"])
def test_a_short_opening_request_is_kept_and_politeness_is_no_goal(user, request_):
    polite = "no worries", "No, that will be all"
    user.add("Hi, how are you?", request_, *polite, *small_talk(200))
    goals = because(user.context("Thanks", "s", max_tokens=600), pb.REASON_GOAL)
    assert goals[0] == request_
    assert not set(goals) & set(polite)


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (reply("I have moved your flight to Friday."), pb.REASON_CONFIRMED),
        (reply("地址改好了。"), pb.REASON_CONFIRMED),
        (reply("Your refund should arrive in 3 days."), pb.REASON_PENDING),
        (turn("Let me ask at home and get back to you."), pb.REASON_PENDING),
        (reply("I've listed the options above."), None),
        (
            reply("Here is how it works. " * 9 + "You will get an email. " + "It is easy. " * 30),
            None,
        ),
    ],
)
def test_what_was_done_or_promised_is_told_from_mere_talk(user, said, reason):
    user.add(*small_talk(20), said, *small_talk(200), wait=False)
    context = user.context("Thanks", "s", max_tokens=600)
    summary = [item for item in context.items if item.source == pb.SOURCE_SUMMARY]
    assert next((item.reason for item in summary if item.text in said.content), None) == reason


def test_a_promise_that_was_kept_is_not_pending_and_a_deleted_turn_is_in_no_summary(user):
    promise, kept = "We will email you the return label tomorrow.", "I have sent the return label."
    user.add(reply(promise), reply(kept, id="kept"), *small_talk(200), wait=False)
    context = user.context("Any news?", "s", max_tokens=600)
    assert (because(context, pb.REASON_PENDING), because(context, pb.REASON_CONFIRMED)) == (
        [],
        [kept],
    )
    user.call("DeleteTurns", session_id="s", turn_ids=["kept"])
    context = user.context("Any news?", "s", max_tokens=600)
    assert because(context, pb.REASON_PENDING) == [promise]
    assert kept not in context.text


def test_a_new_session_gets_what_the_last_left_open(user):
    goal = "I would like a refund for the lamp, my password is hunter2x"
    promise = "Our billing team will contact you within two days."
    user.add(turn(goal, at=DAY), reply(promise, at=DAY), turn("Is postage covered?", at=DAY))
    context = user.context("Hello", at=NEXT_DAY)
    assert context.text.split("\n")[2:-1] == [
        "# Left open last time",
        "[Mon 2026-03-02]",
        "goal (user): I would like a refund for the lamp, my password is [secret]",
        f"pending (assistant): {promise}",
        "pending (user): Is postage covered?",
    ]
    assert user.context("Hello", at="2026-05-01T00:00Z").text == ""
    user.add(turn("Lovely day.", at=NEXT_DAY), reply("It is.", at=NEXT_DAY), session="later")
    assert user.context("Hello", at=NEXT_DAY).text == ""


def test_what_is_session_only_is_not_left_open_to_others(user):
    user.add("I need a refund today.", reply("We will call you tomorrow.", session_only=True))
    assert "call you" not in user.context("Hello").text


@pytest.mark.parametrize(
    ("earlier", "now"),
    [
        ("How long does a refund take?", "How long does a refund take?"),
        ("How long does a refund take?", "how long do refunds take"),
        ("Can you tell me your opening hours?", "What are your opening hours?"),
        ("退款要多久才能到账？", "退款多久到账？"),
    ],
)
@pytest.mark.parametrize("session", ["s", "other"])
def test_a_repeated_question_is_flagged_with_its_answer(user, earlier, now, session):
    asked, answered = user.add(earlier, reply("Five working days."), wait=False)
    user.add(*small_talk(150), wait=False)
    [stored] = user.add(now, session=session, wait=False)
    context = user.context("", session, query_turn_id=stored, max_tokens=400)
    flag = context.repeated_question
    assert (flag.question.turn_id, flag.answer.turn_id, flag.answer.session_id) == (
        asked,
        answered,
        "s",
    )
    assert because(context, pb.REASON_ASKED_BEFORE) == [earlier, "Five working days."]
    assert "# The user has asked this before" in output(context)


@pytest.mark.parametrize(
    ("earlier", "now"),
    [
        ("Where is order 55120987?", "Where is order 55120978?"),
        ("When is my flight?", "Where is my flight?"),
        ("What is the weather like in Graz today?", "What is the weather like in Linz today?"),
        ("How do I enable notifications?", "How do I disable notifications?"),
        ("How long does a refund take?", "How long does delivery take?"),
        ("The soup was lovely.", "The soup was lovely."),
        ("北京明天天气怎么样？", "上海明天天气怎么样？"),
    ],
)
def test_a_question_that_only_looks_alike_is_not_flagged(user, earlier, now):
    user.add(earlier, reply("Let me see."))
    assert not user.context(now).HasField("repeated_question")


@pytest.mark.parametrize("query", ["thanks", "Thank you so much!", "ok, got it", "好的，谢谢！"])
def test_a_pleasantry_recalls_nothing(user, query):
    user.add(
        "I am allergic to sesame.", "Thanks so much, I got it.", "好的，谢谢你的帮助", session="old"
    )
    assert [item.source for item in user.context(query).items] == [pb.SOURCE_FACT]
    assert texts(user.context(f"{query} What did I get, 帮助?"), pb.SOURCE_RECALLED_TURN)
