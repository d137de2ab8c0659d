"""The kinds of value that the code tells apart. The others are named only in the rules."""

SECRET = "secret"
PIN = "pin"  # a secret of a few digits; asking for one makes no secret of another answer
UNKNOWN = "identifier"

# The question before them settles the kind of these; see table.py.
BARE_ANSWER = "answer"
CARD_LIKE = "card_like"
CODE_LIKE = "code_like"
HANDLE_LIKE = "handle_like"
PHONE_LIKE = "phone_like"

# These describe something; every other kind identifies something.
DESCRIPTIVE = frozenset({"date", "time", "amount", "version", "person", "place", "organisation"})


def is_a_code(kind: str) -> bool:
    return kind.endswith(("_id", "_reference", "_number", UNKNOWN))
