"""What is left of a long support chat in a small context."""

import random
from itertools import cycle
from statistics import mean

from msgspec.structs import replace

from benchmarks.data import Chat
from benchmarks.systems import MemoryService, count_tokens
from memory.v1 import memory_pb2 as pb

_CHAT_TOKENS, _CONTEXT_TOKENS, _CONDITIONS_EACH = 15_000, 1200, 5
# Model-written, without sight of the rules and examples that find conditions.
_CONDITIONS = (
    "Please don't change my billing date.",
    "I need the new card before I fly out on Thursday.",
    "can't spend more than 75 bucks on this",
    "The rental car has to be an automatic.",
    "Do not restart the server while the backup is running.",
    "weekend delivery only",
    "Make sure the discount still applies after the exchange.",
    "I don't want a voucher, I want my money back.",
    "no red-eye flights",
    "Ask me first if the repair is going to cost anything.",
    "Any fix must be compatible with Safari.",
    "Please keep this confidential from the other cardholder.",
    "dont touch the landline, my dad's alarm runs through it",
    "I'm only available between 12 and 2.",
    "The layover should be at least two hours.",
    "I'm happy to switch, provided the price stays the same.",
    "Never store my card details.",
    "i'm vegan so leather is a no",
    "It's essential that our existing API keys keep working.",
    "Could you avoid sending mail to my office?",
    "We need two separate beds, not a double.",
    "I refuse to install any remote access software.",
    "nothing longer than a 12 month term pls",
    "The money must come out of checking, not savings.",
    "I have no US visa, so I can't connect through the States.",
    "Leave the direct debits as they are, please.",
    "Don't put the price on the packing slip.",
    "Roaming has to stay switched off on my daughter's phone.",
    "I'd rather not go into a branch for any of this.",
    "new in box or nothing",
    "Wait until Saturday to run the migration.",
    "Just a heads up, my landlord doesn't allow drilling.",
    "Please reply in simple English, I am still learning.",
    "i want to keep my username no matter what",
    "The total can't exceed £900 including taxes.",
    "Only the account owner should be able to see the invoices.",
    "Kindly ensure that no marketing messages are sent to me.",
    "Changing hotels is off the table.",
    "needs to fit through a 30 inch door",
    "My boss will kill me if this is business class, so stick to economy.",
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
        service.load(Chat(user, said))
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
