import pytest

from benchmarks.server import Server
from tests.client import User, output, tool_call, turn

KEY = "sk-" + "t3st" * 8


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("I always use the key {} for the billing app", KEY),
        ("api_key={}", "0f9e8d7c6b5a43210f9e8d7c"),
        ("My password is {}", "Tr0ub4dor&3"),
        ("The password for the wifi is {}.", "sunflower"),
        ("I am vegan and my password: {}", "hunter2"),
        ("{} is my password.", "swordfish"),
        ("Oh and {} is the new password", "hunter22"),
        ("my pw is {}", "hunter22x"),
        ("temp pw {}", "Welcome!4482"),
        ("My password fails. I typed {}", "Primrose1956"),
        ("{} does not work on the laptop", "Winter25$$"),
        ("my password is {} with the spaces", "brisk mule battery lamp"),
        ("I gave them the code {}", "338071"),
        ("Charge {} please", "4929 1837 5502 6614"),
        ("DB_PASS={}", "n0tS0S3cret"),
        ("here is my key: {}", "a8f5f167f44f4964e6c998dee827110c"),
        ("mysql -u root -p{} shop", "S3cretPass"),
        ("My passphrase is {}.", "correct horse battery staple"),
        ("The code they texted me is {}", "482913"),
        ("NI number {}", "QQ123456C"),
        ("Your verification code is {}", "482913"),
        ("{} is my login code", "482913"),
        ("Charge {} please", "4111 1111 1111 1111"),
        ("Charge {} please", "378282246310005"),
        ("my card number is {}", "4111-1111-1111-1112"),
        ("SSN {}", "078-05-1120"),
        ("postgres://app:{}@db.example.org/shop", "s3cretpw"),
        ("https://example.org/hook?token={}", "a1b2c3d4e5f6a7b8"),
        ("I would like {} as the PIN", "8246"),
        ("My social is {}", "402 19 7753"),
        ("I restored the wallet with {}", " ".join(["maple", "orbit", "canyon", "ladder"] * 3)),
        ("授权码{}", "HXKQWPZLMDRTAVNB"),
        ("信用卡{}后三位是多少", "5187 1046 2293 8805"),
        ("我的密码是{}", "Wang@2024"),
        ("{}是我的密码", "wang2024"),
        ("验证码是{}，请查收", "739201"),
        ("我的身份证号是{}", "11010519491231002X"),
        ("号码{}是我的", "11010519491231002X"),
        ("银行卡{}", "6222 0212 3456 7890 123"),
    ],
)
def test_a_secret_stays_in_its_session(user, template, secret):
    said = template.format(secret)
    user.add(said, turn(f"Noted: {secret}", "assistant"))
    query = template.format("")

    assert user.contents()[0] == said
    assert secret in user.context(query, "s").text
    assert secret not in str(user.symbols("")) + str([fact.text for fact in user.facts()])
    for elsewhere in user.context(query), user.messages(query, "other"):
        assert secret not in output(elsewhere)
    hits = user.call("Search", query=query).hits
    assert len(hits) == 2
    assert all(
        "[secret]" in hit.turn.content and secret not in hit.turn.content + hit.passage
        for hit in hits
    )


@pytest.mark.parametrize("answer", ["{}", "{}7", "I think it was {}.", "sure,{}", "好像是{}。"])
def test_an_answer_to_a_question_for_a_secret_is_one(user, answer):
    user.add(turn("What is your password?", "assistant"), answer.format("bluegiraffe"))
    assert "bluegiraffe" not in user.context("password bluegiraffe").text
    assert user.symbols() == []


@pytest.mark.parametrize(
    "question",
    [
        "To reset it, what is your password?",
        "What would you like to change your password to?",
        "I need your current password to change it.",
        "I can give you a refund if you confirm your password.",
        "要修改的话，请提供密码",
    ],
)
def test_a_question_for_a_secret_may_speak_of_changing_it(user, question):
    user.add(turn(question, "assistant"), "bluegiraffe7")
    assert "bluegiraffe7" not in user.context("password bluegiraffe7").text


def test_a_word_before_the_word_password_need_not_be_one(user):
    user.add("The problem is my password.", "Here is my password.", "The key is patience.")
    user.add("My problem is which credit card to use.")
    assert "[secret]" not in user.context("problem with my password").text


def test_a_longer_word_is_no_echo_of_a_password(user):
    user.add("The password is admin.", "Ask the administrator.")
    assert "Ask the administrator." in user.search("administrator")


def test_a_secret_in_a_tool_call_is_masked(user):
    user.add(tool_call("c", name="login", arguments='{"password": "Tr0ub4dor&3"}'))
    user.add(turn("login failed", "tool", tool_call_id="c"))
    context = user.context("Did the login fail?").text
    assert 'login({"password": "[secret]"})' in context
    assert "Tr0ub4dor" not in str(user.call("Search", query="login"))


@pytest.mark.parametrize(
    "turns",
    [
        ["My order number is 4111111111111111"],
        ["订单号4111111111111111"],
        [turn("What is your order number?", "assistant"), "4111111111111111"],
    ],
)
def test_a_long_order_number_is_not_a_card(user, turns):
    user.add(*turns)
    assert user.symbols() == [("order_id", "4111111111111111")]
    assert "4111111111111111" in user.context("What is my order number?").text


def test_an_order_number_before_a_price_is_no_part_of_it(user):
    user.add("订单号8820419031，30块的月卡")
    assert ("order_id", "8820419031") in user.symbols()


def test_a_number_that_is_not_grouped_as_a_card_is_none(user):
    user.add("It is about 552-5835933-3448549")  # whose check digit would suit a card
    assert user.symbols() == [("identifier", "552-5835933-3448549")]


def test_talk_about_secrets_is_not_masked(user):
    said = ["My password is wrong.", "The token limit is 4096.", "My passport runs out in 2031."]
    said += ["A longer password is typically safer.", "Passport and national identity: Both."]
    user.add(*said)
    assert sorted(user.search("password token passport")) == sorted(said)


@pytest.mark.parametrize(
    "said",
    [
        "The gate code is 4471.",
        "My code word is zephyr07x.",
        "The code prints 123456.",
        "The password is printed on the box, by the bar code.",
        "My code has SORT_KEY=created_at.",
    ],
)
def test_a_code_that_opens_no_account_is_remembered(user, said):
    user.add(said)
    assert user.search("code") == [said]


def test_masking_at_write_keeps_secrets_off_the_disk(tmp_path):
    (config := tmp_path / "config.yaml").write_text("mask_secrets_at_write: true")
    with Server(tmp_path, "--config", str(config)) as server:
        user = User(server, "u")
        user.add(f"Use {KEY} for order 55120987", turn("And your password?", "assistant"))
        for _ in "first try", "retry":
            user.add(turn("bluegiraffe", id="answer"))
        user.add("I typed npm1234 and it fails", session="in doubt")
        assert user.contents("in doubt") == ["I typed npm1234 and it fails"]
        assert user.contents() == [
            "Use [secret] for order 55120987",
            "And your password?",
            "[secret]",
        ]
    stored = b"".join(file.read_bytes() for file in server.data_dir.rglob("*") if file.is_file())
    assert b"55120987" in stored
    assert KEY.encode() not in stored
    assert b"bluegiraffe" not in stored
