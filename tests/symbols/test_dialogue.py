"""Values whose kind only the turns around them can tell."""

import pytest

from memory_service.symbols.kinds import DESCRIPTIVE
from tests.client import output, small_talk, turn


def talk(user, script):
    """Turns parted by bars, each after the first letter of its role."""
    roles = {"u": "user", "a": "assistant"}
    user.add(*(turn(said[2:], roles[said[0]]) for said in script.split(" | ")), wait=False)
    return [symbol for symbol in user.symbols() if symbol[0] not in DESCRIPTIVE]


def elsewhere(user):
    """All that another session can read of the user's turns."""
    said = user.contents()
    found = [hit for text in said for hit in user.search(text)]
    return "\n".join(found + [output(user.context(text)) for text in said])


@pytest.mark.parametrize(
    ("script", "kind", "value"),
    [
        ("a:username? | u:Sure, lenavogt and I am in a hurry", "username", "lenavogt"),
        ("a:What's your gamertag? | u:QuietOtter", "username", "QuietOtter"),
        ("a:你的昵称是什么 | u:夜雨听风", "username", "夜雨听风"),
        ("u:I forgot my username | a:Found it. You're lenavogt here", "username", "lenavogt"),
        ("u:it will not take my username | a:what do you type | u:lvogt", "username", "lvogt"),
        ("a:Your password? | u:why | a:Sorry, I meant username | u:lvogt41", "username", "lvogt41"),
        ("a:customer number | u:4521", "account_id", "4521"),
        ("a:Order ID? | u:my e-mail is down, one moment | u:4521", "order_id", "4521"),
        ("a:Order ID? | u:no idea | a:Account ID? | u:77120934", "account_id", "77120934"),
        ("a:请问就诊卡号是？ | u:00482917", "identifier", "00482917"),
        ("a:I won't be able to provide your password. | u:8821034471", "identifier", "8821034471"),
        ("a:email? | u:lvogt@post", "email", "lvogt@post"),
    ],
)
def test_the_talk_before_a_value_gives_its_kind(user, script, kind, value):
    assert talk(user, script) == [(kind, value)]
    assert value in elsewhere(user)


@pytest.mark.parametrize(
    "script",
    [
        "a:What is your username? | u:forgot",
        "a:What is your username? | u:ok...",
        "a:How did you handle it? | u:resourcefulness",
        "u:I lost my order number | u:I live at 7370 Oak Road, by the way",
        "a:Order ID? | u:I bought it 120 or so back, let me look",
    ],
)
def test_a_reply_need_not_be_an_answer(user, script):
    assert talk(user, script) == []


@pytest.mark.parametrize(
    ("script", "secret"),
    [
        ("a:thanks, and your memorable word | u:{}", "tangerine"),
        ("a:mobile no and account password pls | u:{}", "bluebell"),
        ("a:What is your password? | u:I think its {} or so", "Welcome!4482"),
        ("a:I have texted you a code, read it back | u:{}", "604918"),
        ("a:I have sent a passcode to your phone | u:{}", "715 302"),
        ("a:验证码已发到您手机，请查收 | u:{}", "508362"),
        ("a:需要服务密码 | u:{}", "306118"),
        ("a:And the 3 digits on the back? | u:on the blue one? {}", "519"),
        ("a:Your PIN? | u:4471 | a:That is not it. | u:{}", "9023"),
        ("a:Which card shall I charge? | u:{}", "5412751234098876"),
        ("a:密保问题，您的小学 | u:{}", "育才实验小学"),
        ("a:Account ID? | u:no idea | a:请提供身份证 | u:{}", "51010719880923451X"),
        ("u:The token fails | a:Try {}", "sbx-51aa09e7c3d2f6b84410"),
        ("u:I am locked out | a:I have reset it. Use {} for now", "Maple-Orbit-62"),
    ],
)
def test_the_talk_before_a_value_makes_it_a_secret(user, script, secret):
    assert talk(user, script.format(secret)) == []
    assert secret not in elsewhere(user)


@pytest.mark.parametrize(
    ("script", "value"),
    [
        ("u:It will not take {} | a:Please do not post your password.", "Jellyfish_882"),
        ("u:I typed {} and it fails", "npm1234"),
        ("u:Is {} still good?", "Fk8d2LqZx7Vn31RtYp0Wc5Hs"),
        ("u:Where is {}?", "2406183392017745"),  # has a card's check digit
    ],
)
def test_a_value_that_may_be_a_secret_is_kept_in_its_session_alone(user, script, value):
    talk(user, script.format(value))
    user.add(*small_talk(40), wait=False)
    assert value in user.context("Any news?", "s", max_tokens=300).text
    assert value not in elsewhere(user)


@pytest.mark.parametrize(
    ("script", "fact"),
    [
        (
            "u:From now on, use Fk8d2LqZx7Vn31RtYp0Wc5Hs for billing",
            "From now on, use [secret] for billing",
        ),
        ("u:I love bluegiraffe7 | a:Your password? | u:bluegiraffe7", "I love [secret]"),
    ],
)
def test_a_fact_hides_what_its_turn_hides(user, script, fact):
    talk(user, script)
    assert [each.text for each in user.facts()] == [fact]
    assert fact in user.context(fact).text


@pytest.mark.parametrize(
    ("script", "secret"),
    [
        ("u:The laptop will not take {} any more", "Harb0ur#Light"),
        ("u:I changed it from {} and now nothing works", "Spring2021!"),
        ("u:Someone texted me {} and I asked for no code", "661047"),
        ("u:4111 1111 1111 1111, expires 08/29, and {} on the back", "417"),
        ("u:登录一直失败，我填的{}", "zhou1988ok"),
    ],
)
def test_a_secret_that_no_cue_announces_is_hidden(user, script, secret):
    talk(user, script.format(secret))
    assert secret not in elsewhere(user)


@pytest.mark.parametrize(
    ("script", "value"),
    [
        ("u:{}", "839201"),
        ("u:Here it is: {}", "55120987"),
        ("u:记住这个数字 {}", "482913"),
        ("u:My locker opens with {}", "4471"),
        ("u:I cannot log in. It shows error {}", "0x80070057"),
        ("u:It is about {}, any news?", "65f1c2a9e4b0d3a7c8e91f04"),
        ("u:帮我查一下{}", "ord_9XkQ2mVt7Lp4Rz"),
        ("u:Use promo {} at checkout", "SAVE20NOW"),
    ],
)
def test_a_value_is_not_hidden_for_its_looks_alone(user, script, value):
    talk(user, script.format(value))
    assert value in elsewhere(user)


@pytest.mark.parametrize(
    ("request_", "is_hidden"), [("I forgot my password", True), ("Name my new boat", False)]
)
def test_a_tools_value_is_doubted_only_amid_talk_of_secrets(user, request_, is_hidden):
    user.add(request_, turn('{"new": "Maple-Orbit-62"}', "tool"), wait=False)
    assert ("Maple-Orbit-62" not in elsewhere(user)) == is_hidden


def test_doubt_ends_when_the_value_gets_a_kind(user):
    talk(user, "u:I typed lvogt2291 and it fails")
    assert "lvogt2291" not in elsewhere(user)
    assert talk(user, "a:So your username is lvogt2291") == [("username", "lvogt2291")]
    assert "[secret]" not in elsewhere(user)


@pytest.mark.parametrize("value", ["8821034471", "PT-771045"])
def test_talk_of_a_password_casts_no_doubt_on_a_plain_id(user, value):
    script = f"u:I cannot remember my password. {value} | u:forget the password, where is it"
    assert talk(user, script) == [("identifier", value)]
    assert value in elsewhere(user)


@pytest.mark.parametrize(
    "value", ["550e8400-e29b-41d4-a716-446655440000", "a8f5f167f44f4964e6c998dee827110c4f3b9d21"]
)
def test_a_uuid_or_a_hash_is_not_doubted_for_its_looks(user, value):
    assert talk(user, f"u:It broke after {value}") == [("identifier", value)]
    assert value in elsewhere(user)


def test_a_number_in_a_sentence_is_no_other_try_at_a_pin(user):
    talk(user, "u:My PIN is 4471 | u:I have lived at 7370 Oak Road since 2019")
    assert "7370 Oak Road since 2019" in elsewhere(user)


def test_an_id_may_come_with_a_password(user):
    found = talk(user, "a:Your details and password? | u:JD0146-88213 771046")
    assert found == [("identifier", "JD0146-88213")]
    assert "771046" not in elsewhere(user)


def test_a_known_value_said_again_after_a_question_for_a_password_stays(user):
    found = talk(user, "u:My order is 55120987 | a:And your password? | u:55120987")
    assert found == [("order_id", "55120987")]


@pytest.mark.parametrize(
    ("between", "values"),
    [
        ("u:no, that's my old one | u:", ["77340012"]),
        ("u:打错了 | u:", ["77340012"]),
        ("u:scrap that, use ", ["77340012"]),
        ("u:sorry, that's my wifes. Mine is ", ["77340012"]),
        ("u:复制错了，是", ["77340012"]),
        ("u:That is the wrong address. | u:", ["55120987", "77340012"]),
        ("a:Is that all? | u:No, that's it. Thank you! ", ["55120987", "77340012"]),
    ],
)
def test_a_value_may_be_taken_back_in_a_turn_of_its_own(user, between, values):
    found = talk(user, f"u:My order is 55120987 | {between}77340012")
    assert [value for _, value in found] == values


@pytest.mark.parametrize(
    ("later", "values"),
    [
        ("a:I cannot find that one. | u:55120978", ["55120978"]),
        ("a:查不到 | u:55120978", ["55120978"]),
        ("u:55120978 sorry, tiny font", ["55120978"]),
        ("a:I cannot find that one. | u:Try 77340012", ["55120987", "77340012"]),
        ("a:Found it. | u:55120978", ["55120987", "55120978"]),
        ("u:Sorry, orders 77340012 and 77340013", ["55120987", "77340012", "77340013"]),
    ],
)
def test_a_near_twin_replaces_a_value_only_where_something_went_wrong(user, later, values):
    assert [value for _, value in talk(user, f"u:My order is 55120987 | {later}")] == values
