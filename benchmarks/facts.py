"""How many ways of stating a fact reach the profile, and how many other messages do."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from memory.v1 import memory_pb2 as pb
from memory.v1.memory_pb2_grpc import MemoryServiceStub

# Model-written, without sight of the rules and examples. Never tune on them.
_SETS = "statements", "asides"
_GROUPS = {
    "constraint": "constraints found",
    "instruction": "instructions found",
    "preference": "preferences found",
    "other": "other people's facts found as theirs",
    "none": "other messages that give no fact",
}


def rows(stub: MemoryServiceStub) -> Iterator[tuple[str, str, str]]:
    for name in _SETS:
        for measure, each in _outcomes(stub, name).items():
            yield name, f"{measure}, of {len(each)}", f"{mean(each):.3f}"


def _outcomes(stub: MemoryServiceStub, name: str) -> dict[str, list[bool]]:
    outcomes: dict[str, list[bool]] = defaultdict(list)
    lines = Path(__file__).with_name(f"{name}.tsv").read_text("utf-8").splitlines()
    for n, line in enumerate(lines):
        kind, text = line.replace("\\n", "\n").split("\t")
        user, turns = f"{name}-{n}", [pb.Turn(role="user", content=text)]
        stub.AddTurns(pb.AddTurnsRequest(user_id=user, session_id="s", turns=turns))
        facts = stub.GetProfile(pb.GetProfileRequest(user_id=user)).facts
        own = {fact.kind for fact in facts if not fact.subject}
        kinds = own or ({"none", "other"} if facts else {"none"})
        outcomes[_GROUPS.get(kind, "attributes found")].append(kind in kinds)
    return outcomes
