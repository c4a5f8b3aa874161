"""The part of a problem that could bear on its conclusion."""

from __future__ import annotations

from itertools import chain
from typing import Final

from tollens.logic.distinct import among
from tollens.logic.problem import Addition, Problem
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.links import Scene
from tollens.readers.english.links.cases import Case, Narrowed
from tollens.readers.english.links.memory import Memory
from tollens.readers.english.links.sketches import Formulas, Readings
from tollens.readers.english.statements import English

_ABOUT_INDIVIDUALS: Final = ("personhood", "distinct names", "all-persons")


class _Part(NamedTuple):
    problem: Problem
    premises: list[Readings]
    """Of each premise of the problem."""


def bearing_part(problem: Problem, english: English, memory: Memory) -> tuple[Problem, Scene]:
    part = _within_reach(_Part(problem, memory.readings_of_all(problem.premises)), english, memory)
    scene, premises = _scene_of(part, english, memory), part.problem.premises
    idle = scene.once(Case).beside_the_point()
    if scene.is_short:  # a strained parse may hide the very words that would join it to the question
        meanings = {at: english.meanings.get(premises[at].span) for at in idle}
        idle = {at for at, one in meanings.items() if not (one and one.is_strained)}
    if not idle:
        return part.problem, scene
    part = _within_reach(_only(part, [at for at in range(len(premises)) if at not in idle]), english, memory)
    return part.problem, _scene_of(part, english, memory, Narrowed)


def _only(part: _Part, places: list[int]) -> _Part:
    premises = tuple(map(part.problem.premises.__getitem__, places))
    return _Part(part.problem._replace(premises=premises), list(map(part.premises.__getitem__, places)))


def _scene_of(part: _Part, english: English, memory: Memory, kind: type[Scene] = Scene) -> Scene:
    asked = memory.readings[part.problem.conclusion.cases]
    added = [memory.readings[one.cases] for one in part.problem.additions]
    return kind(english.discourse, part.premises, asked, added, memory.sketches)


def _is_about_individuals(addition: Addition) -> bool:
    """Such a one is made for each name in the text, so it joins no statement to another."""
    is_instance = addition.kind == "count" and bool(constants_in(formula for _, formula in addition.cases))
    return is_instance or addition.kind in _ABOUT_INDIVIDUALS


def _within_reach(part: _Part, english: English, memory: Memory) -> _Part:
    problem = part.problem
    symbols, readings, count = english.discourse.symbols, memory.readings, len(problem.premises)
    rules, others = list[Addition](), list[Addition]()
    for one in problem.additions:
        (others if _is_about_individuals(one) else rules).append(one)
    parts = part.premises + [readings[one.cases] for one in rules]
    asked = readings[problem.conclusion.cases]
    reached = memory.within_reach(asked, parts, symbols)
    said = Formulas(chain(asked, *map(parts.__getitem__, reached)) if others else (), symbols)

    def concerns_them(addition: Addition) -> bool:
        return all(
            one.constants.keys() <= said.constants.keys() and one.names.keys() <= said.names.keys()
            for one in readings[addition.cases]
        )

    others = [some for one in others for some in among(one, said.constants)]
    additions = [*(rules[at - count] for at in reached if at >= count), *filter(concerns_them, others)]
    problem = problem._replace(additions=tuple(additions))
    return _only(part._replace(problem=problem), [at for at in reached if at < count])
