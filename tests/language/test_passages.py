from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from memory_service.language.passages import PASSAGE_BYTES, passages, sentences
from memory_service.language.rules import folded

pieces = (
    st.sampled_from(["One more. ", "好的。", "\n", "a" * 300, "猫" * 200, " " * 500]) | st.text()
)
texts = st.lists(pieces).map("".join)


def test_sentences_end_where_a_reader_would_end_them():
    text = 'Dr. Li paid 3.50, e.g. cash. "Really?" She is 5. 好的。走吧！\n1. Tea'
    assert [text[start:end] for start, end in sentences(text)] == [
        "Dr. Li paid 3.50, e.g. cash.",
        '"Really?"',
        "She is 5.",
        "好的。",
        "走吧！",
        "1. Tea",
    ]


@given(texts)
def test_passages_are_bounded_and_lose_only_white_space(text):
    spans = passages(text)
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(
        text.split()
    )
    assert all(0 < len(text[start:end].encode()) < 1.5 * PASSAGE_BYTES for start, end in spans)


def test_folding_keeps_every_character_in_its_place():
    assert [code for code in range(0x110000) if len(folded(chr(code))) != 1] == []
