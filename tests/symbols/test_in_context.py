import pytest

from benchmarks.server import Server
from memory.v1 import memory_pb2 as pb
from tests.client import User, refused, small_talk, texts, turn


def test_identifiers_stay_however_long_ago_they_were_said(user):
    user.add(
        "Order 55120987 is the blue boots.",
        "The red scarf was order 77340012.",
        "我的手机号13812345678",
    )
    user.add(*small_talk(500), wait=False)
    context = user.context("Any news?", "s", max_tokens=300)
    assert {"55120987", "77340012", "13812345678"} <= set(texts(context, pb.SOURCE_SYMBOL))
    [boots] = [line for line in context.text.splitlines() if line.startswith("order id: 55120987")]
    assert "blue boots" in boots


def test_hundreds_of_symbols_keep_to_their_share(user):
    user.add("My order is 55120987.")
    user.add(*(turn(f"Shelf {n}: SKU P-{7000 + n}.", "assistant") for n in range(400)))
    user.add(*small_talk(6))
    context = user.context("Is P-7123 in stock?", "s", max_tokens=500)
    symbols = texts(context, pb.SOURCE_SYMBOL)
    assert {"55120987", "P-7123", "P-7399"} <= set(symbols)
    assert len(symbols) < 30
    assert len(texts(context, pb.SOURCE_RECENT_TURN)) >= 6


def test_symbols_of_earlier_sessions_come_back_when_the_query_points_to_them(user):
    user.add(turn("May I have your order ID?", "assistant"), "3348917502", *small_talk(60))
    assert texts(user.context("What was my order number?"), pb.SOURCE_SYMBOL) == ["3348917502"]
    assert texts(user.context("我的订单号是多少？"), pb.SOURCE_SYMBOL) == ["3348917502"]
    assert texts(user.context("How was the tennis?"), pb.SOURCE_SYMBOL) == []


def test_a_pinned_symbol_is_in_every_context_until_it_is_removed(user):
    pinned = user.call("SetSymbol", session_id="s", kind="Cart ID", value="cart 7").symbol
    user.call("SetSymbol", kind="account_id", value="ACC-1")
    user.call("SetSymbol", session_id="s", kind="cart_id", value="cart 7")
    assert pinned.pinned
    assert sorted(user.symbols()) == [("account_id", "ACC-1"), ("cart_id", "cart 7")]
    assert "cart id: cart 7" in user.context("Hi", "s").text
    assert texts(user.context("Hi", "other"), pb.SOURCE_SYMBOL) == ["ACC-1"]
    assert not user.call("ListSessions").sessions

    assert [user.call("DeleteSymbol", id=pinned.id).deleted_count for _ in range(2)] == [1, 0]
    assert user.symbols() == [("account_id", "ACC-1")]
    assert user.call("DeleteUser").deleted_count == 0
    assert user.symbols() == []


def test_a_removed_symbol_stays_away_until_it_is_said_again(user):
    ids = user.add("My order is 55120987.", "Hello")
    [symbol] = user.call("ListSymbols", session_id="s").symbols
    user.call("DeleteSymbol", id=symbol.id)
    user.add("Hello again", replace_from_turn_id=ids[1])
    assert user.symbols() == []
    user.add("It is order 55120987 after all.")
    assert user.symbols() == [("order_id", "55120987")]


def test_pins_go_with_their_session(user):
    user.add("Hello")
    user.call("SetSymbol", session_id="s", value="ACC-1")
    user.add("Hello", session="other")
    assert user.call("DeleteSession", session_id="s").deleted_count == 1
    assert user.symbols() == []


def test_a_bad_pin_is_refused(user):
    with refused("INVALID_ARGUMENT", "value"):
        user.call("SetSymbol", value=" ")
    with refused("INVALID_ARGUMENT", "kind"):
        user.call("SetSymbol", kind="a: b\n#", value="x")
    with refused("INVALID_ARGUMENT", "secret"):
        user.call("SetSymbol", kind="password", value="hunter2")
    assert user.symbols() == []


@pytest.mark.slow
def test_an_operators_pattern_applies_to_old_turns_too(tmp_path):
    (config := tmp_path / "config.yaml").write_text("")
    with Server(tmp_path, "--config", str(config)) as server:
        user = User(server, "u")
        user.add("我的柜子是locker/north吗")
        assert ("locker", "north") not in user.symbols()
        config.write_text(r"symbol_patterns: {locker: '\blocker/([a-z]+)'}")
        server.restart()
        assert ("locker", "north") in user.symbols()
