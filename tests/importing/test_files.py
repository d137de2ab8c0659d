import json
import zipfile
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_service.errors import CommandError
from memory_service.importing.files import Options, read_file

CLEAN = """\
session,role,content,time
7,user,"Hi, I am Zoë.
Well?",2026-03-19T14:30:00
7,assistant,你好,2026-03-20T09:05:00
"""
EXPECTED = [
    ("ana", "7", "user", "Hi, I am Zoë.\nWell?", "2026-03-19T13:30:00Z"),
    ("ana", "7", "assistant", "你好", "2026-03-20T08:05:00Z"),
]
MESSAGES = [{"role": role, "content": text, "time": time} for _, _, role, text, time in EXPECTED]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("import") / "chat"

    def turns(content, user="ana", day_first=None):
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        options = Options(user, "", lambda: ZoneInfo("Europe/Vienna"), day_first)
        return read_file(file, options).sessions

    return turns


def flat(sessions):
    return [
        (*key, t.role, t.content, t.time.ToJsonString())
        for key, turns in sessions.items()
        for t in turns
    ]


def dated(first, second):
    return CLEAN.replace("2026-03-19T14:30:00", first).replace("2026-03-20T09:05:00", second)


def chatgpt():
    def node(id_, parent, role, text, time=None, **more):
        content = {"content_type": "text", "parts": [{"asset_pointer": "file-1"}, text]}
        message = {"id": id_, "author": {"role": role}, "content": content, "create_time": time}
        return {id_: {"parent": parent, "message": message | more}}

    hidden = {"is_visually_hidden_from_conversation": True}
    mapping = (
        {"root": {"parent": None, "message": None}}
        | node("s", "root", "user", "Custom instructions", metadata=hidden)
        | node("q", "s", "user", EXPECTED[0][3])
        | node("b", "q", "assistant", "search()", recipient="browser")
        | node("a", "b", "assistant", "你好", 1773993900.0)
        | node("old", "q", "assistant", "A regenerated reply")
    )
    return json.dumps(
        [{"id": "7", "create_time": 1773927000, "mapping": mapping, "current_node": "a"}]
    )


AS_SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace("Hi;", "Hi,"),
    "tabs": CLEAN.replace(",", "\t").replace("Hi\t", "Hi,"),
    "mark and line ends": "\ufeff" + CLEAN.replace("00\n", "00\r\n"),
    "letter case": CLEAN.replace(
        "session,role,content,time", "Session ID, Speaker ,TEXT,Created At"
    ).replace("user", "Customer"),
    "title and empty rows": f"sep=,\nSupport export,,,\n\n{CLEAN},,,\n\n",
    "repeated header": CLEAN.replace("\n7,assistant", "\nsession,role,content,time\n7,assistant"),
    "day first": dated("19/03/2026 14:30", "20.3.26 9:05"),
    "month first": dated("3/19/2026 2:30 PM", "03-20-2026 09:05"),
    "in words": dated('"March 19, 2026 14:30"', "Fri 20 Mar 2026 16:05 GMT+8"),
    "chinese": dated("2026年3月19日 下午2:30", "2026/3/20 9:05"),
    "numbers": dated("1773927000000", "46101.3784722222"),
    "conversation": json.dumps({"id": 7, "messages": MESSAGES}, indent=2),
    "conversations": json.dumps([{"Session_ID": "7", "Messages": MESSAGES}]),
    "lines": "\n\n".join(json.dumps(message | {"conversation_id": 7}) for message in MESSAGES),
    "chatgpt": chatgpt(),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, name):
    assert flat(read(AS_SAVED[name])) == EXPECTED


def test_chatgpts_archive_needs_no_unpacking(read, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("export/conversations-000.json", chatgpt())
    assert flat(read((tmp_path / "export.zip").read_bytes())) == EXPECTED


def test_an_ambiguous_date_follows_the_option_or_the_files_other_dates(read):
    for content, day_first in (
        (dated("04/03/2026", "20/03/2026"), None),
        (dated("03/04/2026", ""), False),
    ):
        assert flat(read(content, day_first=day_first))[0][-1] == "2026-03-03T23:00:00Z"


def test_ids_survive_growth_and_conversations_stay_apart(read):
    line = json.dumps({"messages": [{"role": "user", "content": "yes"}] * 2})
    before, after = read(line), read(f"{line}\n{line}")
    assert len({turn.id for turns in before.values() for turn in turns}) == 2
    assert len(after) == 2 and before.items() <= after.items()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("assistant", "Bob"), "line 4: role is not a role"),
        (dated("03/04/2026", ""), "line 2: in '03/04/2026' the day or the month may come first"),
        (dated("", "soon"), "line 4: cannot read the time 'soon'"),
        (dated("14:30", ""), "line 2: cannot read the time"),
        (dated("19 March 2026 14:30 XYZT", ""), "line 2: cannot read the time"),
        (CLEAN.replace("你好", "你, 好"), "line 4: more cells than the header"),
        (CLEAN.replace('?"', "?"), "line 2: a quotation mark is not closed"),
        (CLEAN.replace("\n7,ass", "\n,ass"), "line 4: session_id is empty"),
        (CLEAN.replace("你好", "Hi").encode("cp1252"), "line 2: not UTF-8"),
        ("a,b\n1,2", "no line is a header with the columns role and content"),
        ("user,role,content\nana,user,Hi\nben,user,Hi", "line 3: the file holds several users"),
        ('{"role": "user", "content": "Hi"}\n{"role": "user",}', "line 2: not valid JSON"),
        ('[{"role": "user", "words": "Hi"}]', "line 1, entry 1: the message has no content"),
        ("[]", "no messages"),
    ],
    ids=range(14),
)
def test_a_mistake_is_named_with_its_line(read, content, message):
    with pytest.raises(CommandError) as raised:
        read(content)
    assert message in str(raised.value)


KEYS = st.sampled_from(
    [
        "role",
        "content",
        "messages",
        "mapping",
        "time",
        "id",
        "user",
        "tool_calls",
        "type",
        "turn",
        "session",
    ]
)
VALUES = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.sampled_from(["user", "tool", "text", "Hi", "", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(VALUES.map(json.dumps) | st.text(',"\n\0a1/:').map("role,content,time\nuser,Hi,".__add__))
def test_any_file_is_read_or_refused_with_a_message(read, content):
    try:
        assert all(turn.id for turns in read(content).values() for turn in turns)
    except CommandError as error:
        assert "chat: " in str(error)
