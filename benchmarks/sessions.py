"""What is left of a long support chat in a small context."""

import random
from itertools import cycle
from statistics import mean

from msgspec.structs import replace

from benchmarks.data import Chat
from benchmarks.systems import MemoryService, count_tokens
from memory.v1 import memory_pb2 as pb

_CHAT_TOKENS, _CONTEXT_TOKENS, _CONDITIONS_EACH = 15_000, 1200, 5
# Model-written. The rules that find conditions were not changed to suit these.
_CONDITIONS = (
    "The parcel should go to the side entrance, not the front.",
    "I won't be home on Tuesdays, so not that day.",
    "Do not substitute another brand.",
    "Keep the total under 120 dollars.",
    "It absolutely cannot arrive later than the 20th.",
    "No phone calls please, I'm hard of hearing.",
    "Be sure to include a gift receipt.",
    "We can only take deliveries in the morning.",
    "I don't want any marketing emails out of this.",
    "The jacket must be machine washable.",
    "If it's not in stock, cancel rather than backorder.",
    "My wife is not to find out about this order.",
    "Use the PayPal account and nothing else.",
    "It's essential that the label shows apartment B.",
    "Anything over a week is too late for me.",
    "Please don't close this ticket until I confirm.",
    "I expect the shipping fee to be waived.",
    "Leather is out of the question.",
    "Always copy my assistant on updates.",
    "The replacement needs to be brand new.",
)


def survival(service: MemoryService, chats: list[Chat]) -> tuple[float, float, float]:
    """The shares of identifiers, opening requests and conditions in the context. Each chat goes on
    with the other chats' turns that have no values, and with conditions at random places."""
    rng = random.Random(0)
    filler = [t for c in chats for t in c.turns if not any(x.isdigit() or x == "@" for x in t.text)]
    identifiers, requests, conditions = [], [], []
    for chat in chats:
        turns, size = list(chat.turns), sum(count_tokens(turn.text) for turn in chat.turns)
        start = rng.randrange(len(filler))
        for turn in cycle(filler[start:] + filler[:start]):
            turns.append(turn)
            if (size := size + count_tokens(turn.text)) >= _CHAT_TOKENS:
                break
        asked = rng.sample(_CONDITIONS, _CONDITIONS_EACH)
        for text in asked:
            place = rng.randrange(len(chat.turns), len(turns))
            turns.insert(place, replace(turns[0], role="user", text=text))
        user, time = f"long-{chat.user}", turns[0].time
        said = [replace(t, id=str(n), session="s", time=time) for n, t in enumerate(turns)]
        service.load(Chat(user, said), wait=False)
        request = pb.GetContextRequest(
            user_id=user, session_id="s", query="Thanks", max_tokens=_CONTEXT_TOKENS
        )
        context = service.stub.GetContext(request).text
        service.stub.DeleteUser(pb.DeleteUserRequest(user_id=user))
        opening = (t.text for t in chat.turns if t.role == "user" and len(t.text.split()) > 5)
        requests.append(" ".join(next(opening, "").split()) in context)
        identifiers += [symbol.value.lower() in context.lower() for symbol in chat.symbols]
        conditions += [text in context for text in asked]
    return mean(identifiers), mean(requests), mean(conditions)
