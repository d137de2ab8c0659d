"""Tells a fact from what holds for a few days, or only for the task at hand."""

from memory_service.model import Claim
from memory_service.profile.grammar import Grammar
from memory_service.profile.verdicts import Verdicts
from memory_service.profile.voice import TALK_CHARS


def lasts(claim: Claim, text: str, plain: str, grammar: Grammar, verdicts: Verdicts) -> bool:
    if claim.ends or claim.slot.startswith("allergy"):
        return True
    said = plain[claim.start : claim.end]
    around = plain[max(0, claim.start - TALK_CHARS) : claim.end + TALK_CHARS]
    if claim.kind == "instruction":
        if len(text) > TALK_CHARS:  # a task's brief is full of "always"
            return bool(grammar.about_self.search(plain, 0, TALK_CHARS))
        return bool(grammar.for_good.search(around) or not grammar.task.search(around))
    if claim.kind == "preference":
        is_choice = grammar.choice.search(said) and grammar.terms.search(around)
        if is_choice or grammar.for_now.search(said):
            return False
        typed = text[claim.start : claim.end]
        return bool(claim.subject) or _is_taste(typed, said, grammar, verdicts)
    if claim.kind == "constraint":
        if grammar.long_illness.search(said):
            return True
        if grammar.short_illness.search(said):
            return False
    return not grammar.for_a_while.search(said)


def _is_taste(typed: str, said: str, grammar: Grammar, verdicts: Verdicts) -> bool:
    """The judge knows only the user's own."""
    if verdicts.is_in_passing(typed):
        if grammar.mild.search(said):
            return False
        if not grammar.firm.search(said):
            return verdicts.may_be_fact(typed)
    return not (grammar.particular.search(said) and verdicts.is_idle(typed))
