"""A reward function in the shape that TRL's trainers call: `GRPOTrainer(reward_funcs=deduction_reward, ...)`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import tollens

Completion = str | Sequence[Mapping[str, Any]]
"""Plain text, or the messages of a conversational data set."""
Premises = str | list[str]

SUPPOSING = re.compile(r"(?i)\b(?:suppos|assum|imagin)")
SYMBOL = re.compile(r'"[^"]*"|[^\W\d]\w*')


def deduction_reward(
    completions: Sequence[Completion],
    premises: Sequence[Premises] | None = None,
    question: Sequence[str | None] | None = None,
    **_: object,
) -> list[float]:
    """1.0 for each completion whose claims all hold and that makes a real deduction, and 0.0 for anything else.

    A trainer passes each column of the data set by name. With a `question` column, the completion must also answer it.
    Without a `premises` column, a completion is a whole argument.
    """
    texts = [_said_by_the_model(completion) for completion in completions]
    cases = map(_split, texts) if premises is None else zip(premises, texts, strict=True)
    questions = [None] * len(texts) if question is None else question
    return [float(_deserves(given, text, asked)) for (given, text), asked in zip(cases, questions, strict=True)]


def _said_by_the_model(completion: Completion) -> str:
    """All its turns, and nothing that a tool or a user put between them."""
    if isinstance(completion, str):
        return completion
    contents = [message.get("content") or "" for message in completion if message.get("role") == "assistant"]
    parts = [part for content in contents for part in ([{"text": content}] if isinstance(content, str) else content)]
    return "\n\n".join(part.get("text", "") for part in parts)


def _split(argument: str) -> tuple[Premises, str]:
    """Its opening premises, and the reasoning after them."""
    reading = tollens.check(argument).to_dict(evidence=False)["reading"]
    end = min(
        [one["span"][0] for one in reading[-1:]] + [one.start() for one in SUPPOSING.finditer(argument)], default=0
    )
    given = [one for one in reading if one["role"] == "premise" and one["span"][1] <= end]
    return [one["text"] for one in given], argument[given[-1]["span"][1] :] if given else ""


def _deserves(premises: Premises, reasoning: str, question: str | None) -> bool:
    chain = tollens.check_reasoning(premises, reasoning, question)
    # `unchecked` earns nothing, or a model would learn to hide its weak steps in what cannot be read.
    if chain.status != "sound":
        return False
    steps = chain.to_dict(evidence=False)["steps"]
    answers = [step for step in steps if step["kind"] == "answer"]
    if question and not answers:
        return False
    if question and not answers[-1]["used"]:  # the answer is "unknown", and a claim must say so of the same statement
        return any(step["paraphrase"] == answers[-1]["paraphrase"] for step in steps if step not in answers)
    outright = (step for step in steps if step["kind"] == "statement" and not step["supposing"])
    relevant = (step for step in outright if not question or set(step["used"]) <= set(answers[-1]["used"]))
    return any(len(step["used"]) > 1 and _links_premises(premises, step["paraphrase"]) for step in relevant)


def _links_premises(premises: Premises, claim: str) -> bool:
    """Whether the claim needs a middle term: a symbol that it lacks, and that two premises share.

    Premises that are only restated or joined still give the claim when each has its own copy of such symbols.
    """
    result = tollens.check(premises=premises, conclusion=claim).to_dict()
    if "used" not in result:
        return False
    *given, conclusion = (one["formula"] for one in result["reading"])
    used, kept = [given[at] for at in result["used"]], set(SYMBOL.findall(conclusion))
    uses = Counter(symbol for formula in used for symbol in set(SYMBOL.findall(formula)) - kept)
    apart = [_renamed(formula, kept, f"p{at}_") for at, formula in enumerate(given)]
    verdict = tollens.check(premises=apart, conclusion=conclusion, syntax="formula").verdict
    return verdict == "unknown" and max(uses.values(), default=0) > 1


def _renamed(formula: str, kept: set[str], prefix: str) -> str:
    return SYMBOL.sub(lambda found: found[0] if found[0] in kept else prefix + re.sub(r"\W", "_", found[0]), formula)
