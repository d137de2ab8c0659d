"""The kinds of value that the code tells apart. The others are named only in the rules."""

UNKNOWN = "identifier"
USERNAME = "username"

SECRET = "secret"
# Secrets with a shape. Speaking of one makes no secret of a value with another shape.
PIN = "pin"
CARD = "card"
ONE_TIME_CODE = "one_time_code"
SECRETS = frozenset({SECRET, PIN, CARD, ONE_TIME_CODE})

# The talk before them settles what these are; see dialogue.py.
CARD_LIKE = "card_like"
PHONE_LIKE = "phone_like"
BARE_ANSWER = "answer"  # a short number, or an everyday word
CODE_LIKE = "code_like"
HANDLE_LIKE = "handle_like"
WORD_LIKE = "word_like"  # in no dictionary
# Unless the talk makes something of them, these are nothing.
TENTATIVE = frozenset({BARE_ANSWER, CODE_LIKE, HANDLE_LIKE, WORD_LIKE})

# A turn may speak of these, though no value is one.
ACCESS = "access"  # logging in, unlocking, keys
RETRACTION = "retraction"  # it takes a value back, and does not give the right one
REJECTION = "rejection"  # it cannot find what it was given
MERE_TALK = (ACCESS, RETRACTION, REJECTION)

# These describe something; every other kind identifies something.
DESCRIPTIVE = frozenset({"date", "time", "amount", "version", "person", "place", "organisation"})
NO_IDENTIFIER = DESCRIPTIVE | TENTATIVE


def is_a_code(kind: str) -> bool:
    return kind.endswith(("_id", "_reference", "_number", UNKNOWN))
