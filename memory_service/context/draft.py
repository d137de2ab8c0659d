"""A context being filled: what it holds and how many tokens are left."""

from memory_service.context.lines import today
from memory_service.context.render import AS_MESSAGES, HEADINGS, day_line, frame, render
from memory_service.context.request import Context, ContextRequest, Piece, Section
from memory_service.errors import InvalidInputError
from memory_service.model import Entry

# A section's own heading (no day), a day within it, or the frame of the block.
_Heading = tuple[Section, str] | None


class Draft:
    """Pieces are paid for by estimate as they come; `finish` makes the count exact."""

    def __init__(self, request: ContextRequest, query_turn: Entry | None) -> None:
        self.request = request
        self._query_turn = query_turn
        self._groups: list[list[Piece]] = []  # most needed first; each is all in or all out
        self._paid: set[_Heading] = set()
        self._today = today(request)
        self._count = request.tokenizer.count
        needed = render(request, query_turn, []).token_count
        self.left = request.max_tokens - needed
        if self.left < 0:
            parts = (
                "instructions, constraints and query"
                if request.as_messages
                else "instructions and constraints"
            )
            raise InvalidInputError(
                f"max_tokens is {request.max_tokens}, but the {parts} alone need {needed} tokens, "
                f"{-self.left} more; raise max_tokens or shorten them"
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
        return True

    def relabel(self, piece: Piece, line: str, keep: int) -> None:
        cost = self._count(line + "\n")
        if cost - piece.cost <= self.left - max(keep, 0):
            self.left -= cost - piece.cost
            piece.line, piece.cost = line, cost

    def finish(self) -> Context:
        while True:
            pieces = [piece for group in self._groups for piece in group]
            context = render(self.request, self._query_turn, pieces)
            over = context.token_count - self.request.max_tokens
            if over <= 0:
                return context
            while over > 0 and self._groups:
                over -= sum(piece.cost for piece in self._groups.pop())

    def _bill(self, pieces: list[Piece]) -> tuple[int, list[_Heading]]:
        cost = 0
        headings: list[_Heading] = []
        for piece in pieces:
            cost += piece.cost
            if (piece.section, piece.day) in self._paid:
                continue
            for heading in dict.fromkeys((None, (piece.section, ""), (piece.section, piece.day))):
                is_in_block = not (self.request.as_messages and piece.section in AS_MESSAGES)
                if is_in_block and heading not in self._paid and heading not in headings:
                    headings.append(heading)
                    cost += self._heading_cost(heading)
        return cost, headings

    def _heading_cost(self, heading: _Heading) -> int:
        if heading is None:
            return self._count(frame(self.request)) + 1
        section, day = heading
        if section in AS_MESSAGES and day == self._today:
            return 0
        return self._count((day_line(day) if day else HEADINGS[section]) + "\n")
