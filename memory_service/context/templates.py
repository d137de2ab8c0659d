"""Fills a policy's instructions and constraints."""

from msgspec.structs import replace

from memory_service.context.lines import one_line, paragraphs
from memory_service.context.request import ContextRequest
from memory_service.language.spoken import defused
from memory_service.policy import PLACEHOLDER
from memory_service.profile.facts import Facts


def with_templates(request: ContextRequest, facts: Facts) -> ContextRequest:
    """Only pinned facts fill them: what a user says must not gain a system message's authority."""
    policy = request.policy
    if not (policy.instructions or policy.constraints):
        return request
    pinned: dict[str, list[str]] = {}
    for fact in facts.standing.values():
        if fact.pinned and not fact.subject:
            pinned.setdefault(fact.claim.kind, []).append(defused(one_line(fact.text)))
    return replace(
        request,
        instructions=paragraphs(_filled(policy.instructions, pinned), request.instructions),
        constraints=paragraphs(_filled(policy.constraints, pinned), request.constraints),
    )


def _filled(template: str, pinned: dict[str, list[str]]) -> str:
    """A line that names a fact which is not pinned is left out."""
    return "\n".join(
        PLACEHOLDER.sub(lambda kind: "; ".join(pinned[kind[1]]), line)
        for line in template.splitlines()
        if pinned.keys() >= set(PLACEHOLDER.findall(line))
    ).strip()
