import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import output, refused, small_talk, tool_call, turn


def result(id_, content):
    return turn(content, "tool", tool_call_id=id_)


@pytest.mark.parametrize("format_", [pb.FORMAT_TEXT, pb.FORMAT_MESSAGES])
@pytest.mark.parametrize("later_turns", [0, 2])
def test_calls_and_results_are_all_in_or_all_out(user, format_, later_turns):
    calls = tool_call("a", "b", arguments='{"city": "Graz", "units": "metric"}')
    _, *exchange = user.add("Weather?", calls, result("a", "Sunny."), result("b", "Rain later."))
    if later_turns:
        user.add(*small_talk(later_turns), "Thanks")
    sizes = set()
    for budget in range(15, 260):
        context = user.context("Graz weather", "s", max_tokens=budget, format=format_)
        shown = {item.turn_id for item in context.items} & set(exchange)
        sizes.add(len(shown))
    assert sizes == {0, 3}


def test_arguments_are_counted(user):
    user.add(tool_call("a", arguments="word " * 300), result("a", "ok"))
    assert user.messages("Go on").token_count > 300


def test_an_unanswered_call_is_left_out(user):
    user.add(tool_call("a", "b"), result("b", "Sunny."), tool_call("c", arguments="pending"))
    user.add(result("stray", "No call asked for this."))
    context = user.messages("pending lookup")
    assert [[c.id for c in m.tool_calls] for m in context.messages] == [["b"], [], []]
    assert "pending)" not in output(context) + user.context("pending lookup", "s").text


def test_a_tool_loop_follows_its_stored_query(user):
    user.add("Hello", turn("Hi", "assistant"), turn("Weather in Graz?", id="q"))
    user.add(tool_call("a", provider_json='{"thinking": 1}'), result("a", "Sunny."))

    messages = user.messages("", query_turn_id="q").messages
    assert [m.role for m in messages] == ["user", "assistant", "user", "assistant", "tool"]
    assert [m.content.count("Weather in Graz?") for m in messages] == [0, 0, 1, 0, 0]
    assert (messages[3].tool_calls[0].id, messages[4].content) == ("a", "Sunny.")
    assert messages[3].provider_json == '{"thinking": 1}'

    text = user.context("", "s", query_turn_id="q").text
    assert text.count("Weather in Graz?") == 1
    assert text.index("Weather in Graz?") < text.index("lookup(") < text.index("Sunny.")


def test_a_stored_query_without_a_loop_is_not_repeated(user):
    user.add("Hello", turn("Weather in Graz?", id="q"), turn("An old answer on Graz.", "assistant"))
    assert "Graz" not in user.context("", "s", query_turn_id="q").text
    messages = user.messages("", query_turn_id="q").messages
    assert [m.content for m in messages] == ["Hello", "Weather in Graz?"]


def test_a_huge_result_is_cut_and_keeps_its_call(user):
    user.add(turn("Check the logs", id="q"), tool_call("a", "b"))
    user.add(result("a", "A line of the log. " * 5000), result("b", "Disk is fine."), wait=False)
    messages = user.messages("", query_turn_id="q", max_tokens=300).messages
    assert [m.role for m in messages] == ["user", "assistant", "tool", "tool"]
    assert messages[2].content.endswith("A line of the log. …")
    assert messages[3].content == "Disk is fine."


def test_a_query_turn_must_be_a_user_turn_of_the_session(user):
    user.add(turn("Hi", "assistant", id="a"))
    with refused("NOT_FOUND", "query_turn_id"):
        user.messages("", query_turn_id="missing")
    with refused("INVALID_ARGUMENT", "query_turn_id"):
        user.messages("", query_turn_id="a")
