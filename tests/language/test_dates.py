from datetime import date

import pytest

from memory_service.language.dates import periods
from memory_service.language.rules import folded

TUESDAY = date(2026, 3, 10)


def days(text, past=True):
    found = periods(folded(text), (0, len(text)), TUESDAY, past=past)
    return [" ".join(dict.fromkeys((str(p.first), str(p.last)))) for p in found]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["yesterday", "last night", "昨天"], "2026-03-09"),
        (["the day after tomorrow", "in two days", "后天"], "2026-03-12"),
        (
            ["last Friday", "on Friday", "上周五", "上个星期五", "4 days ago", "四天前"],
            "2026-03-06",
        ),
        (["Monday last week", "上周一"], "2026-03-02"),
        (["last week", "a week ago", "上周"], "2026-03-02 2026-03-08"),
        (["last weekend", "上周末"], "2026-03-07 2026-03-08"),
        (["last month", "in February", "Feb 2026", "上个月", "2月份"], "2026-02-01 2026-02-28"),
        (["last year", "in 2025", "去年", "2025年"], "2025-01-01 2025-12-31"),
        (["the past 3 days", "最近三天"], "2026-03-07 2026-03-10"),
        (
            ["25 May, 2025", "May 25th", "2025-05-25", "25/5/2025", "去年5月25日", "五月二十五号"],
            "2025-05-25",
        ),
    ],
)
def test_ways_to_name_the_same_days(texts, expected):
    assert [days(text) for text in texts] == [[expected]] * len(texts)


def test_a_statement_may_mean_the_future():
    assert days("on Friday", past=False) == ["2026-03-13"]
    assert days("May 25", past=False) == ["2026-05-25"]
    assert days("December 30", past=False) == ["2025-12-30"]


@pytest.mark.parametrize("text", ["I may go", "03/04/2026", "31 February", "march on", "每周五"])
def test_what_names_no_certain_day(text):
    assert days(text) == []
