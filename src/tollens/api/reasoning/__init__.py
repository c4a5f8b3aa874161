"""`check_reasoning`: each claim in a piece of reasoning, against premises that are trusted."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike

from tollens.api.knowledge.base import KnowledgeBase, premises_of
from tollens.api.reasoning.chain import Chain
from tollens.api.reasoning.following import follow
from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal

__all__ = ["Chain", "check_against", "check_reasoning"]


def check_reasoning(
    premises: Iterable[str] | str,
    reasoning: str,
    question: str | None = None,
    *,
    assume: Iterable[str] = (),
    syntax: str | None = None,
    vocabulary: str | PathLike[str] | None = None,
    limits: Limits | Mapping[str, int] | None = None,
    engine: str = "auto",
) -> Chain:
    """Check every claim in `reasoning`, and a bare final answer against `question`. It never raises.

    >>> check_reasoning("All owls hoot. Olly is an owl.", "Since Olly is an owl, he hoots.").status
    'sound'
    """
    base = KnowledgeBase(premises, assume=assume, syntax=syntax, vocabulary=vocabulary, limits=limits, engine=engine)
    return check_against(base, reasoning, question)


def check_against(
    base: KnowledgeBase, reasoning: str, question: str | None = None, given: Iterable[str] | str = ()
) -> Chain:
    """The same, with the statements of a base and some facts for premises."""
    try:
        premises, options = premises_of(base, given)
        return Chain(premises, follow(premises, reasoning, question, options))
    except Refusal as refusal:
        return Chain(refusal=refusal)
