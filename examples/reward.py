"""A reward function in the shape that TRL's trainers call: `GRPOTrainer(reward_funcs=deduction_reward, ...)`."""

from collections.abc import Mapping, Sequence
from typing import Any

import tollens

Completion = str | Sequence[Mapping[str, Any]]
"""Plain text, or the messages of a conversational data set."""


def deduction_reward(
    completions: Sequence[Completion], premises: Sequence[str | list[str]] | None = None, **_: object
) -> list[float]:
    """1.0 for each completion that is a real deduction, and 0.0 for anything else.

    A trainer passes each column of the data set by name. With a `premises` column, a completion is a conclusion drawn
    from those premises. Without one, it is a whole argument.
    """
    texts = [item if isinstance(item, str) else (item[-1].get("content") if item else "") or "" for item in completions]
    if premises is None:
        return [_reward(tollens.check(text)) for text in texts]
    pairs = zip(premises, texts, strict=True)
    return [_reward(tollens.check(premises=given, conclusion=text)) for given, text in pairs]


def _reward(result: tollens.Result) -> float:
    # Only `entailed` pays. Contradictory premises are declined, so a contradiction cannot be used to prove anything.
    # Nor does a decline's `provisional` answer: a model would learn to hide its weak steps in what cannot be read.
    if result.verdict != "entailed":
        return 0.0
    # A tautology needs no premise and a restatement needs one: both are valid, and neither is worth learning.
    return float(len(result.to_dict().get("used", ())) >= 2)
