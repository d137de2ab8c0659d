"""What a chat does, as generators that yield each call and are sent its reply. So the logic is
written once, for the blocking client and the asynchronous one."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from google.protobuf.message import Message

from memory.channel import LONG_SECONDS
from memory.turns import Said, batches, clean, to_turns
from memory.v1 import memory_pb2 as pb

# Yields method, request and seconds.
type Steps[Result] = Generator[tuple[str, Message, float], Any, Result]

_INSTRUCTING = ("system", "developer")
_ASKING = ("user", "human", "customer")


class Conversation(NamedTuple):
    user_id: str
    session_id: str
    seconds: float

    def add(
        self, turns: Sequence[pb.Turn], wait: bool = False, replace_from: str = ""
    ) -> Steps[list[str]]:
        for batch in batches(turns):
            request = pb.AddTurnsRequest(
                user_id=self.user_id,
                session_id=self.session_id,
                turns=batch,
                wait=wait and batch[-1] is turns[-1],  # a user's turns are embedded in order
                replace_from_turn_id=replace_from,
            )
            yield "AddTurns", request, LONG_SECONDS if wait or len(batch) > 100 else self.seconds
            replace_from = ""
        return [turn.id for turn in turns]

    def context(self, query: str, fields: dict[str, Any]) -> Steps[pb.GetContextResponse]:
        request = pb.GetContextRequest(
            user_id=self.user_id, session_id=self.session_id, query=clean(query), **fields
        )
        reply: pb.GetContextResponse = yield "GetContext", request, self.seconds
        return reply

    def prompt(self, new: Sequence[Said], fields: dict[str, Any]) -> Steps[pb.GetContextResponse]:
        turns = to_turns(new)
        instructions = [turn.content for turn in turns if turn.role.lower() in _INSTRUCTING]
        if instructions:
            fields["instructions"] = "\n\n".join(
                [*instructions, fields.get("instructions", "")]
            ).strip()
            turns = [turn for turn in turns if turn.role.lower() not in _INSTRUCTING]
        yield from self.add(turns)
        question = next((turn for turn in reversed(turns) if turn.role.lower() in _ASKING), None)
        if question is None:  # as after a tool's result
            question = yield from self.last_question()
        if question is None:
            raise ValueError("the session has no message from the user; pass one")
        asked = {"format": pb.FORMAT_MESSAGES, "query_turn_id": question.id}
        return (yield from self.context("", fields | asked))

    def last_question(self) -> Steps[pb.Turn | None]:
        request = self._listing(16)
        while True:
            page: pb.ListTurnsResponse = yield "ListTurns", request, self.seconds
            question = next((turn for turn in page.turns if turn.role == "user"), None)
            if question or not page.next_page_token:
                return question
            request.page_token = page.next_page_token

    def turns(self, limit: int | None) -> Steps[list[pb.Turn]]:
        request, found = self._listing(limit or 1000), list[pb.Turn]()
        while limit is None or len(found) < limit:
            page: pb.ListTurnsResponse = yield "ListTurns", request, self.seconds
            found += page.turns
            if not page.next_page_token:
                break
            request.page_token = page.next_page_token
        return found[:limit][::-1]

    def delete(self, turn_ids: Sequence[str] | None) -> Steps[int]:
        ids = {"user_id": self.user_id, "session_id": self.session_id}
        if turn_ids is None:
            reply = yield "DeleteSession", pb.DeleteSessionRequest(**ids), self.seconds
        else:
            reply = yield (
                "DeleteTurns",
                pb.DeleteTurnsRequest(**ids, turn_ids=turn_ids),
                self.seconds,
            )
        return int(reply.deleted_count)

    def _listing(self, size: int) -> pb.ListTurnsRequest:
        return pb.ListTurnsRequest(
            user_id=self.user_id, session_id=self.session_id, newest_first=True, page_size=size
        )
