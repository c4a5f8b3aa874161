"""What a base speaks of, under the names by which formulas can speak of it too."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from tollens.evidence.dates import dated_functions
from tollens.evidence.enums import enumerated
from tollens.evidence.wording import speaker_of
from tollens.logic.formula import Call, Integers, Variable, apply, atom, letter
from tollens.logic.problem import Problem
from tollens.logic.sorts import NUMBER
from tollens.logic.span import lines_of
from tollens.readers.annotations import original
from tollens.readers.mixing.names import Name, names_among, variables

_SORTS = {"predicate": "boolean", "number": "number", "function": "individual", "individual": "individual"}


def symbols_of(problem: Problem) -> list[dict[str, Any]]:
    """In order of first mention, on any reading."""
    reading, speaker = problem.reading(), speaker_of(problem.say)
    lines: dict[Name, dict[int, None]] = defaultdict(dict)
    for line, (_, cases) in zip(
        lines_of(original(one.span) for one in problem.premises), problem.premises, strict=True
    ):
        for name in names_among([cases]):
            if not (speaker and name.text in speaker.symbols.facts):
                lines[name][line] = None
    formulas = [premise.formula for premise in reading.premises]
    whole = {name for formula in formulas for one in formula if isinstance(one, Integers) for name in one.functions}
    dated = dated_functions(formulas)
    enums = {
        key.function if isinstance(key, Call) else key: list(dict.fromkeys(values))
        for key, values in enumerated(reading.premises).items()
    }
    values = {value for listed in enums.values() for value in listed}
    found = []
    for name in (one for one in lines if one.role != "individual" or one.text not in values):
        sort, unit, listed = _SORTS[name.role], None, enums.get(name.text) if name.role != "predicate" else None
        if name.role == "number":
            scale = speaker and speaker.symbols.scales.get(name.text)
            is_whole = name.text in whole or (scale and scale.is_whole)
            sort = "date" if name.text in dated else "integer" if is_whole else "number"
            if scale:
                from tollens.readers.english.asking import unit_of

                sort, unit = ("date", None) if scale.dimension == "date" else (sort, unit_of(scale))
        found.append(
            {
                "name": name.written,
                "sort": "enum" if listed else sort,
                "unit": unit,
                "values": listed and [Name(value, "individual").written for value in listed],
                "phrase": _phrase(name, problem),
                "lines": list(lines[name]),
                "usage": name.usage,
            }
        )
    return found


def _phrase(name: Name, problem: Problem) -> str:
    """ "x is a contractor", "the weight of x" or "the lab"."""
    speaker, places = speaker_of(problem.say), list(map(Variable, variables(name.places)))
    if speaker is None or name.role == "function":
        return name.usage
    if name.role == "predicate":
        return speaker(atom(name.text, *places) if places else letter(name.text))
    if name.role == "number":
        return speaker.arithmetic.term(apply(name.text, *places, sort=NUMBER) if places else Call(name.text, 0, NUMBER))
    individual = speaker.symbols.individuals.get(name.text)
    return individual.text if individual else name.usage
