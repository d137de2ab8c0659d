"""What every format is read into, and the names that its fields go by."""

import re
from typing import Any, NamedTuple

_SPELLINGS = {
    "user_id": "userid user customerid",
    "session_id": "sessionid session conversationid conversation chatid threadid 会话",
    "id": "id turnid messageid",
    "role": "role sender speaker author from 角色",
    "name": "name",
    "content": "content text message body utterance 内容 消息",
    "time": "time timestamp datetime createdat created createtime sentat 时间",
    "date": "date 日期",
    "tool_calls": "toolcalls",
    "tool_call_id": "toolcallid",
}
_FIELDS = {
    spelling: (field, rank)
    for field, spellings in _SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split())
}
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Row(NamedTuple):
    where: str  # such as "line 7"
    fields: dict[str, Any]
    conversation: int = 0  # its number in the file, for one without an id


class RowError(Exception):
    def __init__(self, where: str, problem: str) -> None:
        super().__init__(f"{where}: {problem}" if where else problem)


def field_names(names: tuple[str, ...]) -> dict[str, str]:
    """For each field, which of these names has it. Of two, the more usual wins."""
    known = ((_FIELDS.get(_NOT_A_LETTER.sub("", name.lower())), name) for name in names)
    return {
        found[0]: name
        for found, name in sorted((pair for pair in known if pair[0]), reverse=True)
        if found
    }
