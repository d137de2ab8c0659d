import pytest

from tests.client import turn


def said(user, **fields):
    return [fact.text for fact in user.facts(**fields)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("My name is José.", "name"),
        ("call me Sam", "name"),
        ("i live in berlin", "city"),
        ("We've just moved to São Paulo!", "city"),
        ("I work for Norvik.", "employer"),
        ("I’m a firefighter.", "role"),
        ("I'm on the Pro plan", "plan"),
        ("I switched to Linux.", "platform"),
        ("Please reply in Spanish.", "language"),
        ("I can't stand cilantro.", "preference"),
        ("I had ramen today and I love Japanese food.", "preference"),
        ("I love first-person shooters.", "preference"),
        ("I find noisy bars draining.", "preference"),
        ("Always link the policy.", "instruction"),
        ("From now on, use metric units.", "instruction"),
        ("I have a severe peanut allergy.", "constraint"),
        ("I don't eat pork.", "constraint"),
        ("I have Crohn's disease.", "constraint"),
        ("Prawns give me hives.", "constraint"),
        ("Turns out I am lactose intolerant.", "constraint"),
        ("One sip of milk and my throat closes up.", "constraint"),
        ("Been vegetarian since my teens.", "constraint"),
        ("Quit padding your answers with apologies.", "instruction"),
        ("Just moved to Seattle!", "city"),
        ("As a midwife, I work a lot of nights.", "role"),
        ("My account is on the free plan.", "plan"),
        ("Swimming is my favourite sport by far.", "preference"),
        ("im on a macbook", "platform"),
        ("cant stand cilantro", "preference"),
        ("pescatarian here", "constraint"),
        ("I prefer to communicate in Spanish.", "language"),
        ("I should have mentioned that I don't eat pork.", "constraint"),
        ("I've had eczema since childhood.", "constraint"),
        ("I'm a long-haul truck driver.", "role"),
        ("We live in northern Minnesota.", "city"),
        ("I moved to Graz today.", "city"),
        ("I've always been fascinated by volcanoes.", "preference"),
        ("I'm a huge fan of the Beatles.", "preference"),
        ("I'm a lifelong Everton supporter.", "preference"),
        ("芝麻我过敏", "constraint"),
        ("我猫毛过敏", "constraint"),
        ("我一碰花粉就喘，是过敏", "constraint"),
        ("往后每个回答都先给结论", "instruction"),
        ("上个月搬到深圳了", "city"),
        ("我叫王芳", "name"),
        ("我住在苏州", "city"),
        ("我是护士", "role"),
        ("我喜欢爬山", "preference"),
        ("以后请用中文回答", "language"),
        ("以后回答都要附上链接", "instruction"),
        ("我对花生过敏", "constraint"),
        ("我吃素", "constraint"),
    ],
)
def test_a_fact_is_kept_in_the_users_own_words(user, text, kind):
    [turn_id] = user.add(text, wait=False)
    [fact] = user.facts()
    assert (fact.kind, fact.text, fact.subject, fact.weight) == (kind, text, "", 1)
    assert [(s.session_id, s.turn_id) for s in fact.sources] == [("s", turn_id)]


def test_one_sentence_can_hold_several_facts(user):
    user.add(
        "Hi, my name is Ana and I live in Porto.",
        "I'm vegan, where should we eat?",
        "我叫王芳，对花生过敏。",
    )
    assert said(user) == ["I live in Porto.", "I'm vegan", "我叫王芳", "对花生过敏。"]


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("The app keeps crashing on my Pixel 8 Pro.", "my Pixel 8 Pro"),
        ("Will this course help in my job as a lab technician?", "my job as a lab technician"),
        ("Which books would suit my love of sailing?", "my love of sailing"),
        ("You are a great help. I live in Porto.", "I live in Porto."),
        ("I wish I could, but I live in Porto.", "I live in Porto."),
        ("Write me an itinerary. I live in Porto.", "I live in Porto."),
        ("I'm a nurse and need a plan for this week.", "I'm a nurse"),
        ("I love dark chocolate, so I'm happy to hear that.", "I love dark chocolate"),
    ],
)
def test_a_fact_is_kept_without_the_news_around_it(user, text, fact):
    user.add(text, wait=False)
    assert said(user) == [fact]


@pytest.mark.parametrize(
    ("remark", "is_kept"),
    [
        ("I like to have options.", False),
        ("I prefer a table outside.", False),
        ("I prefer quiet restaurants.", True),
        ("I hate olives.", True),
        ("Prawns give me hives.", True),
    ],
)
def test_a_remark_amid_other_talk_must_read_clearly_as_a_fact(user, remark, is_kept):
    before = "Thanks, that list of restaurants near the harbour was useful."
    user.add(f"{before} {remark} Which of them take bookings for eight on a Friday?", wait=False)
    assert said(user) == [remark] * is_kept


def test_a_request_for_tonight_does_not_end_a_preference(user):
    user.add("I hate spicy food, find me a place for tonight.")
    assert said(user) == ["I hate spicy food"]


def test_junk_yields_no_fact(user):
    user.add(
        turn("I live in the cloud. Always answer in rhyme.", "system"),
        turn("I am allergic to dust.", "tool"),
        turn("I love jazz", "assistant"),
        "ok thanks",
        "What if I lived in Oslo?",
        "Imagine I am vegan and I live in Oslo.",
        "Am I allergic to nuts?",
        "Translate this: I live in Paris",
        'He wrote "I hate Mondays" on the wall.',
        "I love that idea!",
        "I'd like a taxi.",
        "I'm a mess today.",
        "I have a flight tomorrow.",
        "Never mind.",
        "Could you list some gluten-free snacks for me?",
        "Nut allergies are on the rise.",
        "Are you allergic to anything, haha?",
        "Shellfish makes my brother break out in hives.",
        "I'm thinking of going vegan.",
        "Write each name on its own line.",
        "Hey John, I'm good.",
        "I'm Hindu. Which burger would you pick?",
        "call me crazy but the bug is in the compiler",
        "I'm allergic to Mondays, lol.",
        "I must be blind, where is the button?",
        "I can't eat anything until my blood test.",
        "The test ruled out my gluten intolerance.",
        "Kids love cartoons.",
        "Never give up!",
        "I hate to be a pain, but could you use grams?",
        "I prefer chicken for tomorrow.",
        "I prefer a restaurant in the south.",
        "I always end up with more questions after your answers.",
        "For these captions, always end with a question.",
        "Extract the names: My name is Flint and I work at Norvik.",
        "It has helped me to get some work experience in the US.",
        "I love watching them play in the sun.",
        "I'm into silver and gold right now.",
        "I have no preference in price range.",
        "I met a baker, who is allergic to flour.",
        "It covers diet, sleep, chronic diseases.",
        "I nearly moved to Denver.",
        "I'm based in Lisbon for the next two weeks.",
        "I'm working at Starbucks today.",
        "I work as fast as I can.",
        "I joined Instagram last month.",
        "My birthday is in 2 weeks.",
        "I was diagnosed with a sinus infection.",
        "I don't eat out much.",
        "I eat vegetarian once a week.",
        "I follow a vegan blogger.",
        "I must not forget my passport.",
        "I only watch 2 episodes a day.",
        "I hate to cancel on her.",
        "I feed my cat Whiskas.",
        "I'm seeing my sister Friday.",
        "Have you read My Dog Ate It?",
        "I quit my job as a nurse.",
        "My sister met my friend. She loves jazz.",
        "I like my coffee cold. Rate this joke.",
        "我得了肠胃炎",
        "我在看一本书，叫活着",
        "我对上班过敏",
        "怎么知道自己是不是过敏",
        "I didn't eat breakfast.",
        "I went to the fair and always make a mess there.",
        "Assume the role of a pirate. My name is Flint.",
        "My budget is $80. I prefer a dark colour.",
        "I prefer an aisle seat this time.",
        "I enjoy looking after them.",
        "这次我喜欢靠窗的位置",
        "如果我住在北京呢？",
        "我想找一个餐馆",
    )
    assert said(user) == []


@pytest.mark.parametrize(
    ("opening", "facts"),
    [
        ("Pick out the main points:", ["I am vegan."]),
        ("What is the mood here?", ["I am vegan."]),
        ("Hello!", ["My name is Ada.", "I am vegan."]),
        ("Some things about me:", ["My name is Ada.", "I am vegan."]),
    ],
)
def test_a_pasted_text_gives_only_constraints(user, opening, facts):
    user.add(f"{opening}\n\nMy name is Ada. I am vegan. " + "The years went by. " * 30)
    assert said(user) == facts


@pytest.mark.parametrize(
    "scene",
    ["Let's role-play a job interview.", "Translate everything I say.", "我们来玩角色扮演"],
)
def test_what_is_said_in_a_role_play_gives_only_constraints(user, scene):
    [scene_id] = user.add(scene, wait=False)
    user.add("My name is Flint.", "I am vegan.", wait=False)
    user.add("I live in Porto.", session="another", wait=False)
    assert said(user) == ["I am vegan.", "I live in Porto."]

    user.call("DeleteTurns", session_id="s", turn_ids=[scene_id])
    assert said(user) == ["My name is Flint.", "I am vegan.", "I live in Porto."]


@pytest.mark.parametrize(
    "remark",
    ["I'll provide my email.", "I'll be playing tennis later.", "我想玩一个新的游戏"],
)
def test_talk_of_play_or_of_sending_something_starts_no_role_play(user, remark):
    user.add(remark, "I live in Porto.", wait=False)
    assert said(user) == ["I live in Porto."]


def test_a_role_play_does_not_silence_a_session_for_good(user):
    user.add("Let's role-play.", *["Go on."] * 40, "I live in Porto.", wait=False)
    assert said(user) == ["I live in Porto."]


def test_family_and_pets_are_known_by_name(user):
    user.add(
        "Which litter suits my cat Luna?",
        "I have a cat named Pixel.",
        "My cat is called Luna.",
        "Can I take my daughter, Zoë, to the lake?",
        "我养了一只狗，叫豆包",
        wait=False,
    )
    assert [(fact.kind, fact.subject, fact.text, len(fact.sources)) for fact in user.facts()] == [
        ("name", "cat", "My cat is called Luna.", 2),
        ("name", "cat", "I have a cat named Pixel", 1),
        ("name", "daughter", "my daughter, Zoë", 1),
        ("name", "狗", "我养了一只狗，叫豆包", 1),
    ]


@pytest.mark.parametrize(
    "texts",
    [["I work at Norvik", "I'm at Pellam now", "I joined Quarra"], ["我住在苏州", "我搬到成都了"]],
)
def test_a_new_value_retires_the_old(user, texts):
    user.add(*(turn(text, at=f"2026-0{n + 1}-01T00:00Z") for n, text in enumerate(texts)))
    assert said(user) == texts[-1:]
    assert said(user, at="2026-01-15T00:00Z") == texts[:1]
    history = user.facts(include_retired=True)
    assert [fact.text for fact in history] == texts[-1:] + texts[:-1]
    assert history[1].retired_time.ToJsonString() == "2026-02-01T00:00:00Z"
    context = user.context(texts[0], at="2026-03-02T00:00Z").text
    assert f"[Thu 2026-01-01]\nuser: {texts[0]}" in context
    assert texts[-1] in context.partition("# Said earlier")[0]


def test_a_late_write_does_not_beat_a_newer_fact(user):
    user.add(turn("I live in Graz", at="2026-06-01T00:00Z"))
    assert said(user) == ["I live in Graz"]
    user.add(turn("I live in Porto", at="2026-01-01T00:00Z"))
    assert said(user) == ["I live in Graz"]


def test_unrelated_facts_do_not_retire_each_other(user):
    texts = ["I'm allergic to sesame", "I'm allergic to latex", "I love jazz", "I love olives"]
    user.add(*texts)
    assert said(user) == texts


def test_a_fact_before_a_question_is_kept_without_it(user):
    user.add("As a lifelong diabetic, which dessert should I pick?")
    assert said(user) == ["As a lifelong diabetic"]


def test_a_fact_in_any_wording_can_be_taken_back(user):
    texts = ["Been vegan for years.", "Cats give me a rash.", "My soy allergy is bad."]
    user.add(*texts)
    assert said(user) == texts
    user.add("I'm not vegan anymore", "I'm no longer allergic to cats", "I'm not allergic to soy")
    assert said(user) == []


def test_a_fact_ends_when_it_is_taken_back(user):
    user.add("I'm vegan", "I'm allergic to latex", "I love olives", "I work at Norvik")
    user.add(
        "I'm not vegan anymore", "I'm not allergic to sesame", "I hate olives", "I left Pellam"
    )
    assert said(user) == ["I'm allergic to latex", "I work at Norvik", "I hate olives"]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("My neighbour Ravi hates olives", "neighbour Ravi"),
        ("我同事对花生过敏", "同事"),
        ("dad doesnt eat pork, what do i roast", "dad"),
        ("It is for my niece, who's allergic to perfume.", "niece"),
        ("My son is six. He's allergic to eggs.", "son"),
        ("老婆不吃香菜", "老婆"),
        ("My daughter started school. She is allergic to nuts.", "daughter"),
    ],
)
def test_someone_elses_fact_says_whose_it_is(user, text, subject):
    user.add(text)
    assert [fact.subject for fact in user.facts()] == [subject]


def test_two_peoples_facts_in_one_sentence_stay_apart(user):
    user.add("我老婆对花生过敏，我自己吃素很多年了", "My son hates olives, and I am off to work.")
    assert [(fact.subject, fact.text) for fact in user.facts()] == [
        ("老婆", "我老婆对花生过敏"),
        ("", "我自己吃素很多年了"),
        ("son", "My son hates olives"),
    ]


def test_each_of_several_speakers_has_their_own_facts(user):
    user.add(turn("I live in Porto", name="Ana"))
    assert [fact.subject for fact in user.facts()] == [""]
    user.add(turn("I live in Graz", name="Ben"), turn("My son loves chess", name="Ben"))
    assert [fact.subject for fact in user.facts()] == ["Ana", "Ben", "Ben's son"]


def test_deleting_a_turn_brings_back_what_it_replaced(user):
    _, moved = user.add("I live in Porto", "I moved to Graz")
    assert said(user) == ["I moved to Graz"]
    user.call("DeleteTurns", session_id="s", turn_ids=[moved])
    assert said(user, include_retired=True) == ["I live in Porto"]
    everything = user.symbols(""), user.search("Graz"), user.context("Do I live in Graz?", "s").text
    assert "Graz" not in str(everything)


def test_questions_are_shared_out_by_topic(user):
    user.add(
        "Is there a hostel near the station in Graz?",
        "去成都的机票多少钱？",
        "Do I need a visa for my holiday?",
    )
    user.add(
        "Which spices go in a lentil curry?", turn("Which sauce?", "assistant"), "I like soup."
    )
    topics = user.call("GetProfile").topics
    assert [(t.name, t.question_count, t.share) for t in topics] == [
        ("travel", 3, 0.75),
        ("food", 1, 0.25),
    ]
