import pytest

from tests.client import turn


@pytest.mark.parametrize("session", ["s", "other"])
def test_an_imported_turn_shows_its_own_date(user, session):
    user.add(turn("I sprained my wrist yesterday", at="2024-05-10T09:00Z"))
    context = user.context("When did I hurt my wrist?", session).text
    assert "[Fri 2024-05-10]\nuser: I sprained my wrist yesterday" in context


def test_messages_say_when_the_conversation_was_left(user):
    user.add(turn("See you", at="2024-05-10T09:00Z"))
    assert "is from Fri 2024-05-10" in user.messages("Hello again").messages[-1].content


@pytest.mark.parametrize(
    ("turn_zone", "caller_zone", "day"),
    [
        ("", "Asia/Shanghai", "2024-05-10"),
        ("", "", "2024-05-09"),
        ("Asia/Shanghai", "", "2024-05-10"),
        ("Asia/Shanghai", "America/Lima", "2024-05-09"),
    ],
)
def test_a_turn_is_dated_in_the_callers_zone(user, turn_zone, caller_zone, day):
    user.add(turn("The ferry was late.", at="2024-05-10T00:30+08:00", time_zone=turn_zone))
    assert f"{day}]" in user.context("ferry", time_zone=caller_zone).text


@pytest.mark.parametrize(
    ("query", "zone", "dish"),
    [
        ("What did I cook last Friday?", "UTC", "risotto"),
        ("What did I cook last Friday?", "Asia/Shanghai", "goulash"),
        ("上周五我做了什么菜？", "Asia/Shanghai", "goulash"),
        ("What did I cook yesterday?", "UTC", "paella"),
        ("What did I cook on 10 February?", "UTC", "ramen"),
        ("What did I cook in January 2026?", "UTC", "curry"),
    ],
)
def test_dates_in_a_query_resolve_in_the_callers_zone(user, query, zone, dish):
    meals = {
        "curry": "2026-01-20T12:00Z",
        "ramen": "2026-02-10T00:00Z",
        "polenta": "2026-02-11T00:00Z",
        "goulash": "2026-03-05T20:00Z",
        "risotto": "2026-03-06T20:00Z",
        "paella": "2026-03-09T12:00Z",
    }
    for meal, at in meals.items():
        user.add(turn(f"I cooked {meal} for dinner.", at=at), session=meal)
    assert dish in user.search(query, at="2026-03-10T12:00Z", time_zone=zone)[0]
