import json

import pytest

from benchmarks import quality
from benchmarks.data import DataError, read_set
from benchmarks.systems import MemoryService, Window

FILLER = [
    {"speaker": "Ben", "dia_id": f"D10:{n}", "text": f"Lap {n} of the pool."} for n in range(30)
]
SAMPLE = {
    "sample_id": "benchmark-sample",
    "conversation": {
        "session_10_date_time": "9:05 am on 2 June, 2023",
        "session_10": FILLER,
        "session_2_date_time": "1:56 pm on 8 May, 2023",
        "session_2": [
            {"speaker": "Ana", "dia_id": "D2:1", "text": "Meet Miso!", "blip_caption": "a cat"}
        ],
    },
    "qa": [
        {"question": "What is Ana's cat called?", "evidence": ["D2:1; D9:9"], "category": 4},
        {"question": "What is Ben's cat called?", "evidence": ["D2:1"], "category": 5},
    ],
}


def test_the_public_locomo_file_is_read_and_measured(server, tmp_path):
    (file := tmp_path / "locomo10.json").write_text(json.dumps([SAMPLE]))
    [chat] = chats = read_set(file, "locomo")
    assert chat.turns[0].text == "Meet Miso! [photo: a cat]"
    assert chat.turns[0].time.isoformat() == "2023-05-08T13:56:00+00:00"
    assert [question.evidence for question in chat.questions] == [["D2:1"]]

    service = MemoryService(server.stub)
    service.load(chat)
    assert [quality.recall_at_ten(system, chats) for system in (service, Window())] == [1, 0]
    assert quality.evidence_in(service, chats, [10, 100]) == [0, 1]
    assert quality.evidence_in(Window(), chats, [100, 1000]) == [0, 1]


def test_another_file_is_refused_by_name(tmp_path):
    (file := tmp_path / "other.json").write_text('{"a": 1}')
    with pytest.raises(DataError, match=r"other\.json"):
        read_set(file, "locomo")
