"""Write the cases again, byte for byte: `python -m evals.finite_entity.generate`."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from evals import finite_models
from evals.casefile import Case, write_cases
from evals.deductive_logic.oracle import parse

CASES = Path(__file__).parent / "v1" / "cases.jsonl"
SEED = 40260604
CASES_PER_LABEL = 60
NAMES = ["Ines", "Bruno", "Noor", "Omar"]
ADJECTIVES = ["punctual", "thirsty", "famous", "bilingual", "barefoot"]
VERBS = ["admire", "phone"]


class Clause(NamedTuple):
    english: str
    formula: str


def _fact(rng: Random, subject: str, term: str, relational: bool) -> Clause:
    positive = rng.random() < 0.75
    if relational and rng.random() < 0.5:
        verb, other = rng.choice(VERBS), rng.choice(NAMES[:2])
        predicate, formula = f"{verb}s {other}" if positive else f"does not {verb} {other}", f"{verb}({term}, {other})"
    else:
        adjective = rng.choice(ADJECTIVES)
        predicate, formula = f"is {adjective}" if positive else f"is not {adjective}", f"{adjective}({term})"
    return Clause(f"{subject} {predicate}", formula if positive else f"~{formula}")


def _rule(rng: Random, relational: bool) -> Clause:
    conditions = [_fact(rng, subject, "x", relational) for subject in ["something", "it"][: rng.choice([1, 1, 2])]]
    result = _fact(rng, "it", "x", relational)
    return Clause(
        f"If {' and '.join(condition.english for condition in conditions)} then {result.english}",
        f"forall x. {' & '.join(condition.formula for condition in conditions)} -> {result.formula}",
    )


def _random_cases(rng: Random) -> Iterator[Case]:
    while True:
        relational = rng.random() < 0.5
        query, *facts = (_fact(rng, name, name, relational) for name in rng.choices(NAMES, k=rng.randint(4, 7)))
        if any(fact.formula.lstrip("~") == query.formula.lstrip("~") for fact in facts):
            continue
        premises = facts + [_rule(rng, relational) for _ in range(rng.randint(3, 6))]
        yield {
            "class": "relations" if relational else "attributes",
            "text": " ".join(f"{premise.english}." for premise in premises) + f" Therefore {query.english}.",
            "premises": [premise.formula for premise in premises],
            "conclusion": query.formula,
            "gold": finite_models.decide([parse(premise.formula) for premise in premises], parse(query.formula)),
        }


def generate(path: Path = CASES) -> None:
    stream = _random_cases(Random(SEED))
    cases = [
        case
        for gold in ("entailed", "refuted", "unknown")
        for case in itertools.islice((case for case in stream if case["gold"] == gold), CASES_PER_LABEL)
    ]
    write_cases(path, ({"id": f"entity-{number:03}", **case} for number, case in enumerate(cases, 1)))


if __name__ == "__main__":
    generate()
