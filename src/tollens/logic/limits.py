"""The one table of limits. They count sizes and work, never seconds, so every run gives the same answer."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal


class Limits(NamedTuple):
    bytes: int = 32_000_000
    premises: int = 2_000_000
    nesting: int = 100_000
    sentence_words: int = 120
    parser_work: int = 200_000
    readings: int = 256
    ground_instances: int = 100_000
    solver_work: int = 2_000_000
    bdd_nodes: int = 1_000_000
    evidence_steps: int = 2_000_000
    digits: int = 1_000
    expansion: int = 200_000
    claims: int = 300

    def exceeded(self, name: str, span: Span | None = None) -> Refusal:
        """The refusal for going past one limit."""
        reason, counted = LIMIT_TABLE[name]
        message = f"This goes past the limit '{name}': {getattr(self, name):,} {counted}."
        return Refusal(reason, message, span, f"Make the input smaller or raise the limit '{name}'.")

    def check_size(self, span: Span) -> None:
        """Raise the refusal if the text is past the limit on bytes."""
        length = span.end - span.start
        if length * 4 > self.bytes and (length > self.bytes or len(span.text.encode(errors="replace")) > self.bytes):
            raise self.exceeded("bytes")


LIMIT_TABLE: dict[str, tuple[Reason, str]] = {
    "bytes": (Reason.TOO_LARGE, "bytes of input"),
    "premises": (Reason.TOO_LARGE, "premises"),
    "nesting": (Reason.TOO_LARGE, "brackets open at once"),
    "sentence_words": (Reason.TOO_LARGE, "words in an English sentence"),
    "parser_work": (Reason.OVER_BUDGET, "steps to parse an English sentence"),
    "readings": (
        Reason.AMBIGUOUS,
        "readings of one sentence, or readings of an argument that need a model of their own",
    ),
    "ground_instances": (Reason.OVER_BUDGET, "instances of quantified formulas"),
    "solver_work": (Reason.OVER_BUDGET, "units of solver work"),
    "bdd_nodes": (Reason.OVER_BUDGET, "nodes of a decision diagram"),
    "evidence_steps": (Reason.OVER_BUDGET, "steps in a certificate"),
    "digits": (Reason.TOO_LARGE, "digits in a number"),
    "expansion": (Reason.TOO_LARGE, "terms made by writing out definitions and lists of distinct things"),
    "claims": (Reason.TOO_LARGE, "sentences or claims in one piece of reasoning"),
}
"""For each limit: the reason given past it, and what it counts."""

DEFAULT_LIMITS: Final = Limits()


def as_limits(value: object) -> Limits:
    """What a caller passed as `limits`: None, a Limits, or a mapping of some of its fields. Else raises Refusal."""
    if value is None or value is DEFAULT_LIMITS:
        return DEFAULT_LIMITS
    fields = value._asdict() if isinstance(value, Limits) else value
    if not isinstance(fields, Mapping):
        raise Refusal(Reason.MALFORMED, f"limits must be a Limits or a mapping, not {type(value).__name__}.")
    for name, number in fields.items():
        if name not in LIMIT_TABLE:
            raise Refusal(Reason.MALFORMED, f"There is no limit {name!r}. The limits are {', '.join(LIMIT_TABLE)}.")
        if type(number) is not int or not 0 <= number < 2**62:
            raise Refusal(Reason.MALFORMED, f"The limit '{name}' must be a whole number from 0 to 2**62.")
    return Limits(**fields)
