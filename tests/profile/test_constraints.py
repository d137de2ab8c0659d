"""A hard constraint is kept whatever is said around it."""

import pytest

ENGLISH = [
    "I'm vegan",
    "I don't eat pork",
    "I'm diabetic",
    "I have asthma",
    "I'm allergic to peanuts",
    "I use a wheelchair",
]
CHINESE = ["我吃素", "我不吃猪肉", "我有糖尿病", "我对花生过敏"]


@pytest.mark.parametrize(
    "frame",
    [
        "{} so sometimes lunch is hard.",
        "{}, not even on Sundays.",
        "{} and need a plan for this week.",
        "{} and have a cold.",
        "{} and don't have much time.",
        "{} and want a high-protein lunch.",
        "{} and love your suggestions.",
        "{} but today is a special day.",
        "{} which makes it a little tricky.",
        "{}, dinner is tomorrow at 8.",
        "{}, as of today.",
        "Not sure if I told you, but {}.",
        "I said {}!",
        "I wish I could, but {}.",
        'I liked the "green bowl" idea but {}.',
        "Can you draft a shopping list? {}.",
        "Act as a dietitian. {}.",
        "Did you forget {}?",
        "Is that OK considering {}?",
        "{}所以今晚简单点",
        "{}还感冒了",
        "帮我写一份菜单，{}",
        "希望清淡一点，{}",
        "你忘了{}吗？",
    ],
)
def test_the_words_around_a_constraint_do_not_lose_it(user, frame):
    constraints = ENGLISH if frame.isascii() else CHINESE
    user.add(*map(frame.format, constraints), wait=False)
    kept = [fact.text for fact in user.facts() if fact.kind == "constraint" and not fact.subject]
    assert [said for said in constraints if not any(said in text for text in kept)] == []


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        (
            "need a quick pasta, no shrimp pls i have a shellfish allergy",
            "i have a shellfish allergy",
        ),
        ("im allergic to mushrooms can i get the risotto without", "im allergic to mushrooms"),
        ("How do I get my penicillin allergy onto the chart?", "my penicillin allergy"),
        ("I'm running late, is this safe with my peanut allergy?", "my peanut allergy"),
        ("Can I give my son Leo this with my nut allergy?", "my nut allergy"),
        ("I'm vegan, remember?", "I'm vegan"),
        ("I'm vegan so dinner tonight has to be meat free.", "I'm vegan"),
        ("What should I order, since I'm vegan?", "I'm vegan"),
        ("Please translate this menu, I'm allergic to nuts.", "I'm allergic to nuts."),
        ("Is a second beer a bad idea with my gout?", "my gout"),
        ("You said to try the stairs, but I'm paraplegic.", "I'm paraplegic."),
        ("I've got ulcerative colitis, what can I eat?", "I've got ulcerative colitis"),
        ("I haven't eaten meat in ten years.", "I haven't eaten meat in ten years."),
        ('Translate "no prawns" into Thai. Prawns give me hives.', "Prawns give me hives."),
        ("我吃素今晚吃什么", "我吃素"),
        ("我类风湿十来年，有什么好用的开瓶器", "我类风湿十来年"),
        ("我妈老忘了我对牛奶过敏，还有什么能喝？", "我对牛奶过敏"),
        ("I don't eat pork, find me a place for tonight.", "I don't eat pork"),
        (
            "Even a sip of milk gives me a rash, what can I put in tea",
            "Even a sip of milk gives me a rash",
        ),
        ("老公爱吃桃子，可我对桃过敏，买什么水果好？", "可我对桃过敏"),
        ("我尘螨过敏好多年了，床品什么材质合适", "我尘螨过敏好多年了"),
    ],
)
def test_a_constraint_said_in_passing_is_kept_without_the_request(user, text, fact):
    user.add(text, wait=False)
    assert [(f.kind, f.text) for f in user.facts() if not f.subject] == [("constraint", fact)]


def test_a_list_of_allergies_is_quoted_whole(user):
    user.add("I'm allergic to nuts, eggs and milk so dinner tonight must be safe.", wait=False)
    assert {fact.text for fact in user.facts()} == {"I'm allergic to nuts, eggs and milk"}


@pytest.mark.parametrize(
    "text",
    [
        "I'm allergic to cats, dogs, even rabbits sometimes.",
        "I'm allergic to cats but dogs only a little.",
        "I'm allergic to shrimp and got a reaction to crab today.",
        "I don't eat meat but eat fish on Fridays.",
    ],
)
def test_a_constraint_keeps_its_last_item_and_its_exception(user, text):
    user.add(text, wait=False)
    assert {fact.text for fact in user.facts()} == {text}


def test_what_is_limited_supposed_or_somebody_elses_is_no_constraint(user):
    user.add(
        "I'm vegan, sometimes.",
        "I'm vegetarian, but only on Mondays.",
        "Imagine I'm in Oslo but I'm vegan.",
        "Is it because I'm allergic to nuts?",
        "I never said I'm vegan.",
        "Translate this: I run. I am vegan.",
        'He wrote "I run but I have asthma" on the wall.',
        "Tom is visiting and can't eat gluten.",
        'Translate "I run. I am vegan" into French.',
        "I have diabetes patients every day.",
        "I finished my MS.",
        "My asthma went away years ago.",
        "My son's asthma is bad.",
        "Tell me about autism.",
        "You seem to think I'm vegetarian.",
        "糖尿病是一种慢性病",
        "翻译一下：我吃素。我对花生过敏",
        wait=False,
    )
    assert user.facts() == []


@pytest.mark.parametrize(
    "texts",
    [
        ["Write a monologue for a chef. I am not allergic to sesame."],
        ["Let's role-play.", "I am not allergic to sesame."],
    ],
)
def test_make_believe_does_not_end_an_allergy(user, texts):
    user.add("I'm allergic to sesame.", *texts, wait=False)
    assert [fact.text for fact in user.facts()] == ["I'm allergic to sesame."]
