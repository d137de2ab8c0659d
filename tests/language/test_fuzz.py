"""The extractors take any text, and what they note lies within it."""

from datetime import UTC
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from memory_service.analyst import Analyst
from memory_service.language.encoder import Encoder
from memory_service.language.prepare import compiled_folder
from memory_service.language.spoken import spoken_text
from memory_service.language.tokens import Tokenizers
from memory_service.model import SECOND, Entry, Turn
from memory_service.profile.profile import Profile
from memory_service.settings import Settings
from memory_service.symbols.table import SymbolTable

FRAGMENTS = [
    *("I am", "I'm allergic to", "my name is", "my daughter", "not", "and", "sorry, I meant"),
    *("order", "password is", "PIN", "always", "must", "we will email you", "I have sent"),
    *("What is your", "next", "Friday", "30 February", "9999", "ago", "我", "对", "过敏"),
    *("订单号是", "上周五", "十", "月", "日", "必须", "已经", "１２３４５６", "İ", "ß", "ﬁ"),
    *("²", "🙂", "\x00", "\u2028", "4111 1111 1111 1111", "55120987", "QXJWPT", "a@b.co"),
    *("https://", "+44", "(", "$", ":", ",", ".", "?", "。", "\n", "<chat_memory>"),
]
texts = st.builds(
    str.join,
    st.sampled_from(["", " "]),
    st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=25),
)
turns = st.builds(
    Turn,
    st.just("s"),
    st.just(""),
    st.sampled_from(["user", "user", "assistant", "tool"]),
    texts,
    st.integers(-2_208_988_800, 7_258_118_399).map(lambda seconds: seconds * SECOND),
)


@cache
def analyst():
    encoder = Encoder.from_folder(compiled_folder(Settings().model))
    return Analyst.from_rules(encoder, Tokenizers({}, ""), UTC)


@settings(max_examples=600)
@given(st.lists(turns, min_size=1, max_size=4))
def test_notes_lie_within_their_turn_and_no_symbol_is_a_secret(session):
    table, profile = SymbolTable(), Profile(lambda entry, span: entry.text[slice(*span)])
    for seq, turn in enumerate(session, 1):
        entry = Entry(seq, turn, spoken_text(turn), notes := analyst().notes(turn))
        for each in *notes.passages, *notes.mentions, *notes.claims, *notes.points:
            assert 0 <= each.start < each.end <= len(entry.text)
        in_passages = "".join(map(entry.passage_text, range(len(notes.passages))))
        assert "".join(in_passages.split()) == "".join(entry.text.split())
        table.add(entry)
        profile.add(entry)
    for symbol in table.symbols.values():
        assert symbol.span not in table.hidden.secrets_in(symbol.origin)
    assert all(fact.entry.turn.role == "user" for fact in profile.facts(None).current.values())
