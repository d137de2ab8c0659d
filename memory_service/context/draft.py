"""A context being filled: what it holds and how many tokens are left."""

from collections import Counter

from memory_service.context.lines import day_line, today
from memory_service.context.render import AS_MESSAGES, frame, heading, render
from memory_service.context.request import (
    SOURCES,
    ContextRequest,
    Findings,
    Piece,
    Prompt,
    Section,
)
from memory_service.errors import InvalidInputError
from memory_service.language.passages import Span, byte_size
from memory_service.model import Entry

# A section's own heading (no group), a group within it, or the frame of the block.
_Heading = tuple[Section, str] | None

_BYTES_PER_TOKEN = 4


class Draft:
    """Pieces are paid for by estimate as they come; `finish` makes the count exact."""

    def __init__(self, request: ContextRequest, query_turn: Entry | None) -> None:
        self.request = request
        self.findings = Findings(Counter(), set())
        self._query_turn = query_turn
        self._groups: list[list[Piece]] = []  # most needed first; each is all in or all out
        self._paid: set[_Heading] = set()
        self._quoted: dict[Entry, list[Span]] = {}
        self._today = day_line(today(request))
        self._count = request.tokenizer.count

        bare = render(request, query_turn, [])
        self._check_room(bare)
        self.left = request.max_tokens - bare.token_count
        # Shares are of this. It ignores the query, so that the leading messages can too.
        fixed = request.instructions, request.constraints
        self.room = request.max_tokens - sum(map(self._count, fixed))
        if most_bytes := request.policy.max_bytes:
            self.left = min(self.left, (most_bytes - _bytes(bare)) // _BYTES_PER_TOKEN)
            self.room = min(
                self.room, (most_bytes - sum(map(byte_size, fixed))) // _BYTES_PER_TOKEN
            )

    @property
    def pieces(self) -> list[Piece]:
        return [piece for group in self._groups for piece in group]

    def keeping(self, share: float) -> int:
        """What to keep so that a tier takes no more than this share of the room."""
        unpaid_frame = 0 if None in self._paid else self._heading_cost(None)
        return self.left - unpaid_frame - int(share * self.room)

    def quotes(self, entry: Entry, span: Span) -> bool:
        return entry in self._quoted and any(
            start <= span[0] and span[1] <= end for start, end in self._quoted[entry]
        )

    def cost(self, pieces: list[Piece]) -> int:
        """With the headings that they would be the first to need."""
        return self._bill(pieces)[0]

    def add(self, pieces: list[Piece], keep: int = 0) -> bool:
        """Add them, if that leaves `keep` tokens."""
        cost, headings = self._bill(pieces)
        if cost > self.left or cost > self.left - keep:
            return False
        self.left -= cost
        self._paid.update(headings)
        self._groups.append(pieces)
        for piece in pieces:
            self._quoted.setdefault(piece.entry, []).append(piece.span)
        return True

    def drop(self, section: Section, count: int = 1) -> None:
        """Note what a tier had no room for."""
        if count > 0:
            self.findings.dropped[SOURCES[section]] += count

    def relabel(self, piece: Piece, line: str, keep: int) -> None:
        cost = self._count(line + "\n")
        if cost - piece.cost <= self.left - max(keep, 0):
            self.left -= cost - piece.cost
            piece.line, piece.cost = line, cost

    def finish(self) -> Prompt:
        most_bytes = self.request.policy.max_bytes
        while True:
            prompt = render(self.request, self._query_turn, self.pieces)
            over = prompt.token_count - self.request.max_tokens
            if most_bytes:
                over = max(over, -((most_bytes - _bytes(prompt)) // (2 * _BYTES_PER_TOKEN)))
            if over <= 0:
                return prompt
            while over > 0 and self._groups:
                for piece in self._groups.pop():
                    over -= piece.cost
                    self.drop(piece.section)

    def _check_room(self, bare: Prompt) -> None:
        request = self.request
        parts = (
            "instructions, constraints and query"
            if request.as_messages
            else "instructions and constraints"
        )
        if (over := bare.token_count - request.max_tokens) > 0:
            limit = "model_window leaves" if request.is_tight else "max_tokens is"
            raise InvalidInputError(
                f"{limit} {request.max_tokens}, but the {parts} alone need {bare.token_count} "
                f"tokens, {over} more; raise it or shorten them"
            )
        if request.policy.max_bytes and _bytes(bare) > request.policy.max_bytes:
            raise InvalidInputError(
                f"the policy's max_bytes is {request.policy.max_bytes}, but the {parts} alone "
                f"need {_bytes(bare)} bytes; raise it or shorten them"
            )

    def _bill(self, pieces: list[Piece]) -> tuple[int, list[_Heading]]:
        cost = 0
        headings: list[_Heading] = []
        for piece in pieces:
            cost += piece.cost
            if (piece.section, piece.group) in self._paid:
                continue
            for each in dict.fromkeys((None, (piece.section, ""), (piece.section, piece.group))):
                is_in_block = not (self.request.as_messages and piece.section in AS_MESSAGES)
                if is_in_block and each not in self._paid and each not in headings:
                    headings.append(each)
                    cost += self._heading_cost(each)
        return cost, headings

    def _heading_cost(self, which: _Heading) -> int:
        if which is None:
            return self._count(frame(self.request)) + 1
        section, group = which
        if section in AS_MESSAGES and group == self._today:
            return 0
        return self._count((group or heading(section, self.request)) + "\n")


def _bytes(prompt: Prompt) -> int:
    parts = [prompt.text]
    for message in prompt.messages:
        parts += message.role, message.content, message.name, message.tool_call_id
        parts += message.provider_json, *(c.id + c.name + c.arguments for c in message.tool_calls)
    return sum(map(byte_size, parts))
