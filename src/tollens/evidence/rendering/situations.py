"""The two situations behind `unknown`, as a teacher would put them on the board."""

from __future__ import annotations

from typing import Final

from tollens.evidence.document import Json
from tollens.evidence.situations import Situation
from tollens.evidence.wording import listed
from tollens.logic.formula import Atom, Formula, Variable, atom, conjoin, exists, negate
from tollens.logic.reading import Reading
from tollens.logic.records import NamedTuple

SHARED_FROM: Final = 6
"""With this many facts in common, they are listed once, so that the difference stands out."""

NOTHING_ELSE: Final = "There is nothing else, and whatever is not listed is false."

X: Final = Variable("x")


class Description(NamedTuple):
    heading: str
    opening: str
    facts: list[str]
    closing: str


def describe_situations(problem: Reading, reading: Json) -> list[Description]:
    """From the example and the counterexample in one reading of a certificate."""
    example = _describe(Situation(problem, reading["example"]), "holds")
    counterexample = _describe(Situation(problem, reading["counterexample"]), "fails")
    shared = dict.fromkeys(filter(set(counterexample.facts).__contains__, example.facts))
    if len(shared) < SHARED_FROM or example.opening != counterexample.opening:
        return [example, counterexample]
    sides = [Description("Two situations where the premises hold. In both", example.opening, list(shared), "")]
    for side, heading in ((example, "In the first the conclusion holds"), (counterexample, "In the second it fails")):
        sides.append(Description(heading, "", [fact for fact in side.facts if fact not in shared], side.closing))
    return sides


def _describe(situation: Situation, outcome: str) -> Description:
    heading = f"A situation where the premises hold and the conclusion {outcome}"
    wording, facts = situation.wording, situation.worth_saying()
    settings = [setting.text for setting in situation.settings]
    if not situation.names and not wording.english:
        values = settings + [f"{wording.say(formula)} is {str(holds).lower()}" for formula, holds in facts]
        return Description(heading, "", values, "" if values else "Any situation will do.")
    literals = [formula if holds else negate(formula) for formula, holds in facts]
    closing = NOTHING_ELSE if situation.names else ""
    unnamed = situation.unnamed
    if wording.english and unnamed and not settings and (anonymous := _without_names(literals, unnamed)):
        return Description(heading, "Suppose that", list(map(wording.say, anonymous)), closing)
    opening = ""
    if unnamed:
        things = "is one thing: call it" if len(unnamed) == 1 else f"are {len(unnamed)} things: call them"
        named = [wording.name(names[0]) for names in situation.names if names[0] not in unnamed]
        opening = f"{f'Besides {listed(named)}, suppose' if named else 'Suppose'} there {things} {listed(unnamed)}."
    return Description(heading, opening, [*settings, *map(wording.say, literals)], closing)


def _without_names(literals: list[Formula], unnamed: list[str]) -> list[Formula] | None:
    """The facts, with "there is a cat that is not a dog" for each unnamed individual. None if one needs its name."""
    others: list[Formula] = []
    about: dict[str, list[Formula]] = {name: [] for name in unnamed}
    for literal in literals:
        found = literal[0]
        if isinstance(found, Atom) and any(term in about for term in found.terms[1:]):
            return None
        if isinstance(found, Atom) and isinstance(name := found.terms[0], str) and name in about:
            about[name].append(Formula((*atom(found.predicate, X, *found.terms[1:]), *literal[1:])))
        else:
            others.append(literal)
    described = [exists(X, conjoin(parts)) for parts in about.values() if parts]
    # Two individuals who are alike would read as one.
    return others + described if len(set(described)) == len(unnamed) else None


def describe_model(problem: Reading, model: Json) -> Description:
    """Of one model by itself, for a caller who gives it a heading."""
    return _describe(Situation(problem, model), "")._replace(heading="")
