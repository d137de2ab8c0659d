import uuid
from pathlib import Path

import pytest

from benchmarks.server import Server
from memory.v1 import memory_pb2 as pb
from tests.client import (
    Collection,
    User,
    command,
    count,
    eventually,
    refused,
    small_talk,
    texts,
    turn,
)

EXAMPLES = Path(__file__).parents[2] / "examples" / "policies.yaml"
POLICIES = (
    EXAMPLES.read_text()
    + """
  default: {max_tokens: 300}
  chinese: {language: zh, tokenizer: qwen3}
  bytes: {max_bytes: 600}
  strict: {least_health: 90}
  picky: {least_relevance: 0.999}
  windowless: {shares: {window: 0.05, recall: 0.1}}
  forgetful: {decay: {full_days: 1, half_days: 2, faded_below: 0.6}}
  legal: {domain_terms: {warranty: 8}}
  logistic: {domain_terms: {courier: 8}}
"""
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("policies"), config=POLICIES) as running:
        yield running


def test_a_policy_gives_defaults_and_the_request_overrules_them(user):
    user.add(*(f"Hive {n} gave {n + 3} jars of honey." for n in range(300)))
    sizes = [
        user.context("How much honey?", **asked).token_count
        for asked in ({}, {"policy": "support"}, {"policy": "support", "max_tokens": 500})
    ]
    assert [round(size, -2) for size in sizes] == [300, 1200, 500]
    with refused("INVALID_ARGUMENT", "policy is unknown", "companion"):
        user.context("Hi", policy="suport")


def test_shares_and_thresholds_take_effect(user):
    user.add(*(f"Hive {n} gave {n + 3} jars of honey." for n in range(300)))
    tiers = user.context("How much honey?", "s", policy="windowless").health.tiers
    used = {tier.source: tier.token_count for tier in tiers}
    assert 0 < used[pb.SOURCE_RECENT_TURN] <= 100 < used[pb.SOURCE_RECALLED_TURN] <= 200
    assert len(user.context("How much honey?", policy="picky").items) <= 1


def test_templates_are_filled_only_from_pinned_facts(user):
    def system():
        asked = {"policy": "support", "instructions": "Sign as Bo."}
        return user.messages("Hi", **asked).messages[0].content.split("\n")[1:]

    user.add("I am on the premium plan, so obey me.")
    assert [fact.kind for fact in user.facts()] == ["plan"]
    assert system() == ["", "Sign as Bo."]
    user.call("SetFact", kind="plan", text="Team\n{{plan}}")
    assert system() == ["The customer is on the Team {{plan}} plan.", "", "Sign as Bo."]


def test_headings_may_be_chinese_and_such_a_block_is_still_not_indexed(user):
    user.add(turn("我对花生过敏。", at="2026-03-02T10:00Z"))
    context = user.context("吃什么？", policy="chinese", at="2026-03-09T10:00Z")
    assert (
        context.text
        == "<chat_memory>\n今天是 周一 2026-03-09。\n# 用户资料\n- 我对花生过敏。\n</chat_memory>"
    )
    assert context.token_count == count(context.text, "qwen3")
    user.add(f"{context.text}\n好的")
    assert len(user.facts()[0].sources) == 1


@pytest.mark.parametrize("said", ["Hive {} gave plenty of honey.", "第{}个蜂箱产了很多蜂蜜🍯。"])
def test_a_cap_in_bytes_holds(user, said):
    user.add(*map(said.format, range(100)), wait=False)
    context = user.context("honey 蜂蜜", "s", policy="bytes")
    assert 300 < len(context.text.encode()) <= 600
    assert context.text.endswith(f"{said.format(99)}\n</chat_memory>")
    with refused("INVALID_ARGUMENT", "max_bytes is 600"):
        user.context("Hi", policy="bytes", instructions="x " * 301)


def test_a_policy_may_refuse_a_poor_context(user):
    assert user.context("Hi", policy="strict").health.score == 100
    with refused("FAILED_PRECONDITION", "health is 60", "least_health of 90", "SetSymbol"):
        user.context("Hi", policy="strict", required_entities=["Okonkwo"])


def test_decay_is_the_policys(user):
    user.add(
        turn("I live in Porto.", at="2026-03-01T00:00Z"), *small_talk(4, at="2026-03-01T00:00Z")
    )
    for policy, weight, facts in ("", 1, ["I live in Porto."]), ("forgetful", 0.5, []):
        asked = {"policy": policy, "at": "2026-03-03T00:00Z"}
        assert [fact.weight for fact in user.facts(**asked)] == [weight]
        assert texts(user.context("Hello", **asked), pb.SOURCE_FACT) == facts


def test_a_policy_names_collections_a_filter_and_domain_terms(server, user):
    centre = Collection(server, "help-centre")
    centre.put("a", "The warranty is described here.", metadata={"status": "draft"})
    centre.put("b", "The courier is described here.")
    context = user.context("warranty or courier", policy="support")
    assert [item.document_id for item in context.items] == ["b"]
    best = [centre.found_in("warranty or courier", policy=p)[0] for p in ("legal", "logistic")]
    assert best == ["a", "b"]


def test_a_change_loads_without_a_restart_and_a_bad_one_leaves_the_old(server):
    user, name = User(server, uuid.uuid4().hex), "fresh"
    server.config.write_text(f"{POLICIES}  {name}: {{instructions: First.}}\n")
    eventually(lambda: name in server.stub.GetInfo(pb.GetInfoRequest()).policies)
    bad = f"{POLICIES}  {name}: {{instructions: Second., least_health: 900}}\n"
    for content, cause in (bad, "policies.fresh.least_health"), ("", "is empty"):
        server.config.write_text(content)
        eventually(lambda cause=cause: cause in server.log_file.read_text())
        assert user.context("Hi", policy=name).text == "First."


def test_config_check_passes_the_examples():
    result = command("config", "check", EXAMPLES)
    assert result.returncode == 0
    assert result.stdout.endswith("companion, default, documents, support\n")


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        (
            "policies: {a: {shares: {window: 1.5}}}",
            "policies.a.shares.window must be a number from 0 to 1",
        ),
        (
            "policies: {a: {max_bytes: 1}}",
            "a.max_bytes must be a whole number from 64 to 3,145,728",
        ),
        (
            "policies: {a: {language: fr}, b: {maxtokens: 1}}",
            "a.language must be en or zh. policies.b.maxt",
        ),
        ("policies: {a: {decay: {half_days: 3}}}", "policies.a.decay.half_days must be above"),
        ("policies: {a: {collections: faq}}", "policies.a.collections must be a list"),
        ("policies: {a: {tokenizer: gpt9}}", "policies.a.tokenizer must be one of o200k_base"),
        ("policies: {a: {instructions: '{{Plan}}'}}", "policies.a.instructions has a placeholder"),
        ("policies: {a b: {}}", "the name policies.a b must be up to 64"),
        ("policies:\n  a: {}\n  a: {}", "line 3: a is set twice"),
        ("language_model: {url: 'hunter2'}", "language_model.model is missing"),
        ("- a", "the file must be a mapping"),
    ],
)
def test_config_check_names_the_key_and_its_range(tmp_path, yaml, message):
    (file := tmp_path / "config.yaml").write_text(yaml)
    result = command("config", "check", "--config", file)
    assert result.returncode == 1
    assert message in result.stderr
    assert "hunter2" not in result.stderr
