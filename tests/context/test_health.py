import re

import pytest

from memory.v1 import memory_pb2 as pb
from tests.client import output, refused, small_talk, texts, tool_call, turn


def test_a_sound_context_scores_100_and_accounts_for_its_tokens(user):
    user.add("I am allergic to sesame.", "My order is 55120987.")
    user.add(*(f"Hive {n} gave {n + 3} jars." for n in range(90)), session="bees")
    context = user.context("How many jars?", "s", max_tokens=300, model_window=8000)
    health = context.health
    assert (health.score, health.advice, health.answer_tokens) == (
        100,
        [],
        8000 - context.token_count,
    )
    tiers = {tier.source: tier for tier in health.tiers}
    assert {source: tier.item_count for source, tier in tiers.items()} == {
        source: len(texts(context, source)) for source in {item.source for item in context.items}
    }
    assert context.token_count - 60 < sum(t.token_count for t in health.tiers) < context.token_count
    assert tiers[pb.SOURCE_RECALLED_TURN].dropped_count > 10
    assert tiers[pb.SOURCE_FACT].dropped_count == 0


def test_a_full_window_costs_points_and_gets_advice(user):
    health = user.context(
        "Hi", instructions=" ".join(map(str, range(3000))), model_window=9500, max_tokens=8400
    ).health
    assert health.signals.fill > 0.8
    assert health.score < 80
    assert "lower max_tokens to 5700" in health.advice[0]


@pytest.mark.parametrize(
    "said", ["The export job failed again with a timeout.", "导出任务又因为超时失败了。"]
)
def test_repeats_cost_points(user, said):
    user.add(*[said] * 30)
    health = user.context("Why?", "s").health
    assert health.signals.redundancy > 0.5
    assert health.score < 85
    assert "stored twice" in health.advice[0]


def test_a_required_entity_is_recalled_or_else_reported(user):
    user.add("Dr Okonkwo signed the form.", *small_talk(50), session="old")
    context = user.context("thanks", required_entities=["okonkwo", "Heron Inn"])
    assert [(item.text, item.reason) for item in context.items] == [
        ("Dr Okonkwo signed the form.", pb.REASON_REQUIRED)
    ]
    assert context.health.missing_entities == ["Heron Inn"]
    assert (context.health.signals.entities_lost, context.health.score) == (0.5, 80)


def test_the_querys_entities_count_only_if_memory_holds_them(user):
    user.add("We met Okonkwo at the long and rainy harbour festival last spring.", session="old")
    query = "Did we meet Okonkwo or Lindqvist?"
    assert user.context(query).health.missing_entities == []
    assert user.context(query, max_tokens=20).health.missing_entities == ["Okonkwo"]


def test_instructions_far_from_the_end_cost_points(user):
    user.add(*(f"Hive {n} gave {n + 3} jars of honey." for n in range(900)), wait=False)
    asked = {"max_tokens": 20_000, "instructions": "Be brief."}
    far = user.context("Well?", "s", **asked).health
    assert far.signals.instruction_distance > 0.2
    assert "repeat its key rules in constraints" in far.advice[-1]
    assert user.context("Well?", "s", constraints="Be brief.", **asked).health.score == 100


def test_identifiers_that_do_not_fit_are_reported(user):
    user.add(*(f"order {55120000 + n}" for n in range(100)), wait=False)
    context = user.context("Any news?", "s", max_tokens=300)
    dropped = 100 - len(texts(context, pb.SOURCE_SYMBOL))
    assert f"{dropped} identifiers did not fit" in " ".join(context.health.advice)


def test_when_room_is_short_the_summary_stands_in_for_the_window(user):
    goal = "I would like to return a broken lamp."
    user.add(goal, *small_talk(300), wait=False)
    roomy, short = (user.context("Any news?", "s", model_window=n) for n in (9000, 2200))
    assert not roomy.health.summary_for_window
    assert len(texts(roomy, pb.SOURCE_RECENT_TURN)) > 20
    assert short.health.summary_for_window
    assert (len(texts(short, pb.SOURCE_RECENT_TURN)), texts(short, pb.SOURCE_SUMMARY)) == (
        3,
        [goal],
    )
    with refused("INVALID_ARGUMENT", "model_window leaves 50"):
        user.context("Hi", instructions="Be kind. " * 50, model_window=100)


@pytest.mark.parametrize("format_", [pb.FORMAT_TEXT, pb.FORMAT_MESSAGES])
def test_a_probe_is_last_and_new_each_time(user, format_):
    user.add(turn("Weather?", id="q"), tool_call("c"), turn("Sunny", "tool", tool_call_id="c"))
    asked = {"query_turn_id": "q", "constraints": "One line.", "format": format_}
    one, other = (user.context("", "s", probe=True, **asked) for _ in range(2))
    assert re.fullmatch(r"\[#\w{6}\]", one.health.probe)
    assert (one.text or one.messages[-1].content).endswith(f"{one.health.probe}.")
    assert one.health.probe not in output(other)
    assert user.context("", "s", **asked).health.probe == ""
