"""What a request says about the answer: its schema and its style."""

import json

import pytest

from tests.client import count, refused, small_talk

SCHEMA = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "Ticket",
    "type": "object",
    "properties": {
        "status": {"enum": ["open", "已关闭"]},
        "priority": {"type": "integer", "minimum": 1, "maximum": 5},
        "note": {"type": ["string", "null"], "description": "For the\nagent"},
        "steps": {"type": "array", "items": {"$ref": "#/$defs/Step"}},
    },
    "required": ["status", "steps"],
    "$defs": {
        "Step": {
            "properties": {"next": {"anyOf": [{"$ref": "#/$defs/Step"}, {"type": "null"}]}},
            "additionalProperties": False,
        }
    },
}


def test_a_schema_becomes_a_short_instruction_that_is_never_trimmed(user):
    user.add(*small_talk(100), wait=False)
    asked = {"output_schema": json.dumps(SCHEMA), "constraints": "Be kind."}
    instruction = (
        'Be kind.\n\nReply with JSON only, of this type ("?" marks an optional key):\n'
        '{"status": "open" | "已关闭", "priority"?: integer /* minimum 1, maximum 5 */, '
        '"note"?: string | null /* For the agent */, "steps": [Step, ...]}\n'
        'Step = {"next"?: (Step | null)} /* no other keys */'
    )
    assert count(instruction) < 0.6 * count(asked["output_schema"])
    for budget in count(instruction), 300:
        assert user.context("Tennis?", "s", max_tokens=budget, **asked).text.endswith(instruction)
    with refused("INVALID_ARGUMENT", "alone need"):
        user.context("Tennis?", "s", max_tokens=count(instruction) - 1, **asked)


@pytest.mark.parametrize(
    "schema",
    [
        "{",
        "[]",
        '{"type": "text"}',
        '{"properties": 3}',
        '{"items":' * 5000 + "{}" + "}" * 5000,
        " " * 70_000,
    ],
    ids=range(6),
)
def test_a_bad_schema_is_refused(user, schema):
    with refused("INVALID_ARGUMENT", "output_schema"):
        user.context("Hi", output_schema=schema)


@pytest.mark.parametrize(
    ("samples", "style"),
    [
        (
            ["Hey, it's shipped! So you're all set.", "Cool, that's sorted!"],
            "sentences of 3 to 4 words; connectives in about 30% of sentences (so); "
            "about 70% exclamations; a casual tone",
        ),
        (
            ["We regret that the parcel was delayed in transit. However, a refund shall follow."],
            "sentences of 5 to 9 words; connectives in about 50% of sentences (however); "
            "a formal tone",
        ),
        (
            ["包裹已经寄出。明天送到。"],
            "sentences of 4 to 6 characters; no connectives; a neutral tone",
        ),
    ],
)
def test_style_samples_become_ranges_and_are_not_quoted(user, samples, style):
    context = user.messages("Hi", instructions="Be kind.", style_samples=samples)
    assert context.messages[0].content == f"Be kind.\n\nStyle: {style}."
