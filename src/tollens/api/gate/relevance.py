"""The part of a problem that could bear on its conclusion."""

from itertools import chain
from operator import attrgetter
from typing import Final

from tollens.logic.distinct import among
from tollens.logic.problem import Addition, Problem
from tollens.readers.english.assumptions import constants_in
from tollens.readers.english.links import Scene
from tollens.readers.english.links.cases import Case, Narrowed
from tollens.readers.english.links.memory import Memory
from tollens.readers.english.links.sketches import Formulas
from tollens.readers.english.statements import English

_ABOUT_INDIVIDUALS: Final = ("personhood", "distinct names", "all-persons")


def bearing_part(problem: Problem, english: English, memory: Memory) -> tuple[Problem, Scene]:
    problem = _within_reach(problem, english, memory)
    scene = _scene_of(problem, english, memory)
    idle = scene.once(Case).beside_the_point()
    if scene.is_short:  # a strained parse may hide the very words that would join it to the question
        meanings = {at: english.meanings.get(problem.premises[at].span) for at in idle}
        idle = {at for at, one in meanings.items() if not (one and one.is_strained)}
    if not idle:
        return problem, scene
    kept = tuple(one for at, one in enumerate(problem.premises) if at not in idle)
    problem = _within_reach(problem._replace(premises=kept), english, memory)
    return problem, _scene_of(problem, english, memory, Narrowed)


def _scene_of(problem: Problem, english: English, memory: Memory, kind: type[Scene] = Scene) -> Scene:
    premises, additions = ([one.cases for one in part] for part in (problem.premises, problem.additions))
    return kind(english.discourse, premises, problem.conclusion.cases, additions, memory)


def _is_about_individuals(addition: Addition) -> bool:
    """Such a one is made for each name in the text, so it joins no statement to another."""
    is_instance = addition.kind == "count" and bool(constants_in(formula for _, formula in addition.cases))
    return is_instance or addition.kind in _ABOUT_INDIVIDUALS


def _within_reach(problem: Problem, english: English, memory: Memory) -> Problem:
    symbols, readings, count = english.discourse.symbols, memory.readings, len(problem.premises)
    rules, others = list[Addition](), list[Addition]()
    for one in problem.additions:
        (others if _is_about_individuals(one) else rules).append(one)
    parts = list(map(readings.__getitem__, map(attrgetter("cases"), (*problem.premises, *rules))))
    asked = readings[problem.conclusion.cases]
    reached = memory.within_reach(asked, parts, symbols)
    said = Formulas(chain(asked, *map(parts.__getitem__, reached)) if others else (), symbols)

    def concerns_them(addition: Addition) -> bool:
        return all(
            one.constants.keys() <= said.constants.keys() and one.names.keys() <= said.names.keys()
            for one in readings[addition.cases]
        )

    others = [part for one in others for part in among(one, said.constants)]
    additions = [*(rules[at - count] for at in reached if at >= count), *filter(concerns_them, others)]
    premises = [problem.premises[at] for at in reached if at < count]
    return problem._replace(premises=tuple(premises), additions=tuple(additions))
