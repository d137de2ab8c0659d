"""The tool calls and results that follow a stored query."""

from itertools import takewhile

from memory_service.context.draft import Draft
from memory_service.context.exchanges import newest_first
from memory_service.context.render import query_line
from memory_service.context.request import Section
from memory_service.context.turns import is_shown, shortened, turn_pieces
from memory_service.model import Entry

_SHARE_IF_CUT = 0.8


def add_tool_loop(draft: Draft, entries: list[Entry], query_at: int) -> None:
    request = draft.request
    reply = list(takewhile(lambda entry: entry.turn.role != "user", entries[query_at + 1 :]))
    exchanges = [e for e in newest_first(reply, len(reply), request.until) if is_shown(e, request)]
    while exchanges and exchanges[0].entries[-1].turn.role != "tool":
        del exchanges[0]  # a finished answer is not part of the question
    # Old results are cut before whole steps are dropped, since the model may need any of them.
    groups = [turn_pieces(e, Section.TOOL_LOOP, request, draft.left) for e in exchanges]
    if groups and not request.as_messages:
        groups[0][0].cost += request.tokenizer.count(query_line(entries[query_at]) + "\n")
    if groups and draft.add([piece for group in groups for piece in group]):
        return
    while groups:
        pieces = shortened(draft, groups, int(draft.left * _SHARE_IF_CUT))
        if pieces and draft.add(pieces):
            return
        kept = len(groups) * 3 // 4
        draft.drop(Section.TOOL_LOOP, sum(map(len, groups[kept:])))
        groups = groups[:kept]
