import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.v1 import memory_pb2 as pb
from tests.client import SMALL_TALK, count, refused

FACTS = ["The invoice of $4,200 is due on 14 March.", "Delivery took 9 days."]
REPORT = " ".join(
    [
        "As you know, we have been talking about this for some time.",
        FACTS[0],
        "It is, all in all, something that we should be talking about.",
        "The office dog is called Biscuit.",
        FACTS[1],
        "On 14 March the invoice of $4,200 is due.",
        FACTS[1],
    ]
)


def distill(server, text, tokens, instruction=""):
    request = pb.DistillRequest(text=text, max_tokens=tokens, instruction=instruction)
    return server.knowledge.Distill(request)


def test_without_an_instruction_numbers_and_dates_stay_and_repeats_go(server):
    for tokens in 24, count(REPORT) - 1:
        text = distill(server, REPORT, tokens).text
        assert (text.count("$4,200"), text.count("14 March"), text.count("9 days")) == (1, 1, 1)
    assert "talking" not in distill(server, REPORT, 24).text


@pytest.mark.parametrize("instruction", ["What is the name of the pet?", "狗叫什么名字？"])
def test_an_instruction_picks_what_bears_on_it(server, instruction):
    assert distill(server, REPORT, 9, instruction).text == "The office dog is called Biscuit."


def test_a_denial_is_no_repeat(server):
    text = "The valve is safe. The valve is not safe. " + "The valve is safe. " * 20
    assert distill(server, text, 30).text == "The valve is safe. The valve is not safe."


@given(
    st.lists(
        st.sampled_from([*SMALL_TALK, *FACTS, "发票金额是四千二百元。", "\n"]) | st.text(),
        min_size=1,
    )
    .map(" ".join)
    .filter(str.strip),
    st.integers(1, 80),
    st.sampled_from(["", "invoice"]),
)
def test_the_result_fits_and_invents_nothing(server, text, tokens, instruction):
    reply = distill(server, text, tokens, instruction)
    assert reply.token_count == count(reply.text) <= tokens
    assert reply.text == text or count(text) > tokens
    source = iter(text)
    assert all(character in source for character in "".join(reply.text.split()))


def test_a_budget_is_required(server):
    with refused("INVALID_ARGUMENT", "max_tokens"):
        distill(server, REPORT, 0)
