"""Declining an argument whose readings disagree, and showing them."""

from collections.abc import Sequence
from typing import Final

from tollens.evidence.finding import Alternative
from tollens.logic.reading import Reading
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.english.advice import quoted

_MOST_SHOWN: Final = 6


def ambiguity(readings: Sequence[Reading], verdicts: Sequence[Verdict]) -> tuple[Refusal, tuple[Alternative, ...]]:
    """Blames the first statement in which two readings differ that disagree and are otherwise most alike."""
    statements = [(*reading.premises, reading.conclusion) for reading in readings]

    def differences(other: int) -> list[int]:
        return [at for at, pair in enumerate(zip(statements[0], statements[other], strict=True)) if pair[0] != pair[1]]

    rival = min(
        (at for at, verdict in enumerate(verdicts) if verdict != verdicts[0]), key=lambda at: len(differences(at))
    )
    changed = differences(rival) or [len(statements[0]) - 1]
    blamed = changed[0]
    sides: dict[str, Verdict] = {}
    for at in (0, rival, *(at for at in range(len(readings)) if set(differences(at)) <= set(changed))):
        english = readings[at].say(statements[at][blamed].formula)
        if len(sides) < _MOST_SHOWN:
            starts_with_letter = english[1:2] in (" ", ",")
            sides.setdefault(f"{english if starts_with_letter else english[0].upper() + english[1:]}.", verdicts[at])
    span = statements[0][blamed].span
    message = f"{quoted(span)} can be read in more than one way, and the readings give different verdicts."
    refusal = Refusal(Reason.AMBIGUOUS, message, span, "Replace it with the reading that you mean.")
    return refusal, tuple(Alternative(*side) for side in sides.items())
