import random
import string
import uuid
from importlib.util import find_spec

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.v1 import memory_pb2 as pb
from tests.client import SMALL_TALK, User, tool_call, turn


def chat(user, *texts):
    """Turns that alternate, ending with the user's."""
    roles = ["user", "assistant"] * len(texts)
    user.add(*map(turn, texts, reversed(roles[: len(texts)]), strict=True), wait=False)
    return [s for s in user.symbols() if s[0] not in ("person", "place", "organisation")]


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("My order number is 20230517J.", "order_id", "20230517J"),
        ("order #4521 has not come", "order_id", "4521"),
        ("It is about order 112-555-0199", "order_id", "112-555-0199"),
        ("Ticket: SUP-4410", "ticket_id", "SUP-4410"),
        ("Your booking reference is QXJWPT.", "booking_reference", "QXJWPT"),
        ("tracking number 1Z 999 AA1 01 2345 6784", "tracking_number", "1Z 999 AA1 01 2345 6784"),
        ('{"accountId": "9f3c-77ab"}', "account_id", "9f3c-77ab"),
        ("SKU 88-1204-B is sold out", "product_id", "88-1204-B"),
        ("my username is quietotter", "username", "quietotter"),
        ("I am on flight BA 287", "flight", "BA 287"),
        ("Take the train TR7802", "train", "TR7802"),
        ("write to Li+1@Example.org.", "email", "Li+1@Example.org"),
        ("ring +44 20 7946 0958 please", "phone", "+44 20 7946 0958"),
        ("the phone on my account is (415) 555-0132", "phone", "(415) 555-0132"),
        ("(415) 555-0132 works", "phone", "(415) 555-0132"),
        ("see [this](https://example.org/a?b=1).", "url", "https://example.org/a?b=1"),
        ("It cost $1,299.50, sadly", "amount", "$1,299.50"),
        ("broken since v2.14.1", "version", "v2.14.1"),
        ("My order number is INV-2026-03-19-094.", "order_id", "INV-2026-03-19-094"),
        ("It is about 2026-03-17-0981", "identifier", "2026-03-17-0981"),
        ("see report-2026-03-19.pdf", "date", "2026-03-19"),
        ("It is about 9629-2250-5077", "identifier", "9629-2250-5077"),
        ("It is about 597442M", "identifier", "597442M"),
        ("It is about 8IHLKXEDQN", "identifier", "8IHLKXEDQN"),
        ("My order number is 47.122.835", "order_id", "47.122.835"),
        ("Order No.55120987", "order_id", "55120987"),
        ("order number 88210 seat is broken", "order_id", "88210"),
        ("see ticket SUP-12", "ticket_id", "SUP-12"),
        ("it is...o'brien@example.org", "email", "o'brien@example.org"),
        ("'jörg.müller@münchen.example'", "email", "jörg.müller@münchen.example"),
        ("ring (02) 9876 5432", "phone", "(02) 9876 5432"),
        ("lvogt4", "identifier", "lvogt4"),
        ("Phone:(415) 555 - 0132Thanks", "phone", "(415) 555 - 0132"),
        ("The label says XK7Q92PL", "identifier", "XK7Q92PL"),
        ("4521 is my order number.", "order_id", "4521"),
        ("quietotter is my username", "username", "quietotter"),
        ("I forgot the password for lvogt2291", "identifier", "lvogt2291"),
        ("login lenavogt, thanks", "username", "lenavogt"),
        ("You can take the ICE 597", "identifier", "ICE 597"),
        ("It is about 9400 1118 9922 3017 4456 08", "identifier", "9400 1118 9922 3017 4456 08"),
        ("Wrong size. 8813-AC. Thanks", "identifier", "8813-AC"),
        ("It shows A4:2B:8C:19:F0:7D", "identifier", "A4:2B:8C:19:F0:7D"),
        ("ring (+34) 985 34 13 64", "phone", "(+34) 985 34 13 64"),
        ("my library card number is 552019384", "account_id", "552019384"),
        ("why not 8821034471", "identifier", "8821034471"),
        ("昵称是夜雨听风", "username", "夜雨听风"),
        ("77120934是我的工单号", "ticket_id", "77120934"),
        ("They took €1.299,00 from me", "amount", "€1.299,00"),
        (
            "pay into DE89 3704 0044 0532 0130 00 and tell me",
            "account_id",
            "DE89 3704 0044 0532 0130 00",
        ),
        ("Any word on #48213?", "identifier", "48213"),
        ("It says XKJ4LM here", "identifier", "XKJ4LM"),
        ("we run Python 3.12", "version", "3.12"),
        ("see docs.example.com/setup.", "url", "docs.example.com/setup"),
        ("G1234次晚点了", "train", "G1234"),
        ("花了三百五十元", "amount", "三百五十元"),
        ("订单号是KX-2291", "order_id", "KX-2291"),
        ("订单号：ＫＸ２２９１", "order_id", "ＫＸ２２９１"),
        ("我的航班是CA1501", "flight", "CA1501"),
        ("坐高铁G102去", "train", "G102"),
        ("打13812345678找我", "phone", "13812345678"),
        ("快递单号SF1234567890", "tracking_number", "SF1234567890"),
        ("一共358元", "amount", "358元"),
    ],
)
def test_a_value_gets_its_kind_from_its_shape_or_cue(user, text, kind, value):
    assert chat(user, text) == [(kind, value)]


@pytest.mark.parametrize(
    ("question", "answer", "kind"),
    [
        ("May I have your order ID?", "3348917502", "order_id"),
        ("May I have your order ID?", "4521", "order_id"),
        ("And your account ID?", "QXJWPTRK", "account_id"),
        ("What is your username?", "quietotter", "username"),
        ("I can reset your password. What is your account ID?", "77120934", "account_id"),
        ("To get you a new password, may I know who you are?", "lvogt2291", "identifier"),
        ("what's your order number", "4521", "order_id"),
        ("Thanks, and your order ID", "30000000", "order_id"),
        ("请提供您的订单号", "3348917502", "order_id"),
        ("Which order?", "4521", "order_id"),
        ("哪个订单？", "4521", "order_id"),
        ("Would you like a ticket?", "XK7Q92PL", "identifier"),
    ],
)
def test_a_bare_value_gets_its_kind_from_the_question(user, question, answer, kind):
    assert chat(user, question, answer) == [(kind, answer)]


@pytest.mark.parametrize("reply", ["{}", "Lena Vogt, {}", "It's {} I think", "{} is my account id"])
def test_a_random_code_is_kept_however_few_digits_it_has(server, reply):
    rng, consonants = random.Random(reply), "bcdfghjkmnpqrstvwxz"
    for digits in 0, 1, 2:
        for case in str.upper, str.lower:
            code = case("".join(rng.sample(string.digits, digits) + rng.sample(consonants, 9)))
            user = User(server, uuid.uuid4().hex)
            found = chat(user, "Can I have your name and account ID?", reply.format(code))
            assert [value for _, value in found] == [code]


@pytest.mark.parametrize(
    ("handle", "is_evident"),
    [("lv7", False), ("lvogt1", True), ("lena_v", True), ("le.vogt", True)],
)
def test_a_handle_is_kept_as_an_answer_or_if_it_is_no_word(server, user, handle, is_evident):
    reply = f"Lena Vogt, and I think it is {handle} over there"
    assert chat(user, "Your name and username, please", reply) == [("username", handle)]
    unasked = chat(User(server, uuid.uuid4().hex), "Who is this?", reply)
    assert unasked == [("identifier", handle)] * is_evident


def test_a_question_for_a_pin_makes_no_secret_of_an_order_number(user):
    found = chat(user, "What is your PIN?", "I do not know. 3348917502 is all I have, or 4471")
    assert found == [("identifier", "3348917502")]


def test_a_word_after_a_question_for_a_username_is_none(user):
    assert chat(user, "What is your username?", "Great!") == []


def test_capitals_are_a_code_unasked_only_if_they_are_no_word(user):
    said = "This is UNACCEPTABLE", "AAARGHHH", "Lena Vogt", "QHRVDZMYAK"
    user.add(*said, wait=False)
    assert [s for s in user.symbols() if s[0] == "identifier"] == [("identifier", "QHRVDZMYAK")]


def test_small_talk_has_no_identifiers(user):
    numbers = (
        "My 3rd 10k took 58mins, in the 1990s. A 5-star, 1080p, COVID-19 film; 24/7, 100000 fans."
    )
    found = chat(user, *SMALL_TALK, numbers, "I ordered 2 pizzas for 12 people.", "Yes")
    assert found == [("date", "this week")]


def test_tool_calls_and_results_give_symbols(user):
    user.add(tool_call("c", arguments='{"order_id": "55120987"}'))
    user.add(turn('{"tracking_number": "ZX881204"}', "tool", tool_call_id="c"))
    assert user.symbols() == [("order_id", "55120987"), ("tracking_number", "ZX881204")]


def test_one_value_typed_in_several_ways_is_one_symbol(user):
    ids = user.add("order KX-2291", "order kx2291", "订单ＫＸ－２２９１", "order KX 2291")
    [symbol] = [s for s in user.call("ListSymbols", session_id="s").symbols if s.kind == "order_id"]
    assert symbol.value == "KX-2291"
    assert [source.turn_id for source in symbol.sources] == ids


def test_a_phone_number_is_given_in_its_fullest_spelling(user):
    said = "My phone is 4155550132", "With the brackets, please", "(415) 555-0132", "415-555-0132?"
    assert chat(user, *said, "Yes") == [("phone", "(415) 555-0132")]


@pytest.mark.parametrize(
    ("later", "values"),
    [
        ("Sorry, I meant 77340012", ["77340012"]),
        ("oops, 55120978", ["55120978"]),
        ("It is 77340012, not 55120987", ["77340012"]),
        ("不好意思，说错了，订单号是77340012", ["77340012"]),
        ("Sorry, wrong one. 77340012", ["77340012"]),
        ("刚才发错了，是77340012", ["77340012"]),
        ("My other order is 55120988", ["55120987", "55120988"]),
        ("Sorry, there is also order 77340012", ["55120987", "77340012"]),
        ("Sorry to bother you. Order 77340012 is late.", ["55120987", "77340012"]),
        ("Order 77340012 was the wrong size", ["55120987", "77340012"]),
        ("I got the wrong one in order 77340012", ["55120987", "77340012"]),
    ],
)
def test_a_correction_replaces_and_a_second_order_does_not(user, later, values):
    found = chat(user, "My order is 55120987", "Thanks for 55120987.", later)
    assert found == [("order_id", value) for value in values]


def test_an_apology_before_the_next_answer_corrects_nothing(user):
    found = chat(user, "Your order ID?", "55120987", "And account?", "Sorry, it is 77340012")
    assert found == [("order_id", "55120987"), ("account_id", "77340012")]


def test_values_may_be_joined_by_slashes(user):
    found = chat(user, "lvogt412/lv@example.org/8821034471")
    assert [value for _, value in found] == ["lvogt412", "lv@example.org", "8821034471"]


def test_a_currency_belongs_to_the_number_after_it(user):
    found = chat(user, "Refund order 55120987 USD 50")
    assert found == [("order_id", "55120987"), ("amount", "USD 50")]


def test_a_wish_to_change_an_address_keeps_both(user):
    found = chat(user, "I am lv@example.org", "Yes?", "Please use my new e-mail, lena@example.net")
    assert found == [("email", "lv@example.org"), ("email", "lena@example.net")]


def test_the_ends_of_a_range_of_dates_are_no_code(user):
    found = chat(user, "I am away 2026-03-19/2026-03-22")
    assert found == [("date", "2026-03-19"), ("date", "2026-03-22")]


def test_a_correction_of_something_else_spares_the_order(user):
    found = chat(
        user, "My order is 55120987", "Is it going to Elm Street?", "I meant 7370 Oak Road"
    )
    assert ("order_id", "55120987") in found


@pytest.mark.parametrize(
    ("text", "zone", "meaning"),
    [
        ("Tomorrow", "UTC", "2026-03-11"),
        ("Tomorrow", "Asia/Tokyo", "2026-03-12"),
        ("上周五", "UTC", "2026-03-06"),
    ],
)
def test_a_relative_date_carries_what_it_meant(user, text, zone, meaning):
    user.add(turn(text, at="2026-03-10T20:00Z", time_zone=zone))
    [symbol] = user.call("ListSymbols", session_id="s").symbols
    assert (symbol.kind, symbol.value, symbol.meaning) == ("date", text, meaning)
    assert f"{text} = {meaning}" in user.context("When?", "s").text


@pytest.mark.parametrize(
    ("pipeline", "text", "names"),
    [
        (
            "en_core_web_sm",
            "We met Maria Lopez in Lisbon.",
            [("person", "Maria Lopez"), ("place", "Lisbon")],
        ),
        ("zh_core_web_sm", "王小明去了北京。", [("person", "王小明"), ("place", "北京")]),
    ],
)
def test_names_are_found_where_a_pipeline_is_installed(user, pipeline, text, names):
    is_installed = pipeline in user.server.stub.GetInfo(pb.GetInfoRequest()).name_pipelines
    assert is_installed == bool(find_spec(pipeline))
    assert pipeline in user.server.log_file.read_text()
    first, second = user.add("Hello.", text)
    user.call("DeleteTurns", session_id="s", turn_ids=[first])
    assert user.symbols() == (names if is_installed else [])
    user.add("Goodbye.")
    user.call("DeleteTurns", session_id="s", turn_ids=[second])
    assert user.symbols() == []


awkward = st.sampled_from(
    [
        *"\n -/.:#@，。",
        "order ",
        "password is ",
        "not ",
        "I meant ",
        "密码",
        "订单号",
        "I am a ",
        "我叫",
    ]
)
numbers = st.from_regex(r"[A-Z]{0,3}[0-9]{1,19}", fullmatch=True)
dates = st.sampled_from(["in 999 years", "99 May", "十十月", "最近999年", "2026-13-45", "两十天前"])


@given(
    st.lists(
        st.lists(awkward | numbers | dates | st.text(max_size=3), min_size=1).map("".join),
        min_size=1,
        max_size=4,
    )
)
def test_any_text_is_read_and_its_values_are_as_typed(server, texts):
    user = User(server, uuid.uuid4().hex)
    texts = [f"{text}." for text in texts]
    found = chat(user, *texts)
    assert all(any(value in text for text in texts) for _, value in found)
    assert user.context(texts[0], max_tokens=200).token_count <= 200
