"""The unstated facts that an `unknown` turns on, as questions to put to the user.

The search goes back from the conclusion through the rules. A condition is asked for if it is open, can still make a
difference to its rule, and is not itself what another rule decides.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import Final, Literal

from tollens.evidence.document import Json, read_model
from tollens.evidence.enums import enumerated
from tollens.evidence.rules import (
    Rule,
    Topic,
    both_ways,
    matched,
    rules_in,
    topic_of,
    topics_in,
    units_in,
    values_in,
    with_value,
)
from tollens.evidence.terms import atoms_in, is_closed, parts_in, substituted
from tollens.evidence.valuation import Valuation
from tollens.evidence.wording import speaker_of
from tollens.logic.formula import EQUALS, XOR, Atom, Formula, Numeral, Part, Term, atom, connect, leaves, letter
from tollens.logic.limits import Limits
from tollens.logic.problem import certain
from tollens.logic.reading import Reading
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Refusal, Verdict
from tollens.readers.formulas import show
from tollens.readers.formulas.printer import show_term
from tollens.solve.session import Session

MOST_ASKED: Final = 8
_MOST_SOLVED: Final = 120
_MOST_INSTANCES: Final = 5_000
_MOST_THINGS: Final = 8
_MOST_LOOKED_AT: Final = 2_000


_Source = Literal["rule", "definition", "assumption"]
_Way = Literal["condition", "need", "sign", "assumption"]
"""How one fact bears on another. A "sign" only tells backwards, as being paid does of being approved."""


class _Goal(NamedTuple):
    unit: Formula
    """A fact, or `t = t` for the value of a term."""
    value: bool
    serves: Formula
    """The unit itself, or the one that leads to it by assumptions alone."""
    is_asked: bool = False
    """Whether it is a part of the conclusion."""
    path: tuple[Topic, ...] = ()


def missing_facts(problem: Reading, example: Json, engine: str, limits: Limits) -> list[Json]:
    """The nearest to the conclusion first. `example` is a model of the premises. The work is bounded."""
    limits = limits._replace(ground_instances=min(limits.ground_instances, _MOST_INSTANCES))
    search = _Search(problem, example, engine, limits)
    found = {one["text"]: one for one in (_question(problem, unit) for unit in search.open_facts())}
    return list(found.values())[:MOST_ASKED]


def _question(problem: Reading, unit: Formula) -> Json:
    speaker = speaker_of(problem.say)
    if values := values_in(unit):
        formula, name = show_term(values[-1]), topic_of(values[-1])[0]
        text = (speaker and speaker.ask_for(values[-1])) or f"What is {formula}?"
    elif (enum := _enum_in(unit, problem)) is not None:
        formula, name = show_term(enum), enum
        text = f"What is {formula}?"
    else:
        formula, name = show(unit), topics_in(unit)[-1][0]
        is_worded = speaker and not re.match(r"\w+\(", speaker(unit))
        text = speaker.ask_whether(unit) if speaker and is_worded else f"Is {formula} true?"
    return {"text": text, "symbol": show(letter(name)), "formula": formula}


def _enum_in(unit: Formula, problem: Reading) -> str | None:
    """The "zone" of `zone = abroad`."""
    match unit:
        case [Atom("=", terms)]:
            enums = enumerated(problem.premises)
            return next((term for term in terms if isinstance(term, str) and term in enums), None)
    return None


class _Search:
    def __init__(self, problem: Reading, example: Json, engine: str, limits: Limits) -> None:
        self._conclusion, self._limits, self._speaker = problem.conclusion.formula, limits, speaker_of(problem.say)
        self._model = read_model(example)
        self._session = Session(engine, limits)
        self._session.hold(map(certain, problem.givens))
        self._verdicts: dict[Formula, Verdict] = {}
        self._looked_at = 0
        latest_first = [self._conclusion, *(one.formula for one in problem.premises[::-1])]
        things = dict.fromkeys(part for part in parts_in(atoms_in(latest_first)) if isinstance(part, str))
        self._things = list(things)[:_MOST_THINGS]
        self._rules: dict[str, dict[Rule, _Source]] = defaultdict(dict)
        """By each name in it."""
        for at, formula in enumerate(problem.givens):
            for rule in rules_in(formula):
                ways = both_ways(rule) if at < len(problem.premises) else [rule]
                source: _Source = "assumption" if at >= len(problem.premises) else "definition" if ways[1:] else "rule"
                for name in {topic[0] for unit, _ in units_in(rule.body) for topic in topics_in(unit)}:
                    self._rules[name] |= {one: source for one in ways if one not in self._rules[name]}

    def open_facts(self) -> list[Formula]:
        reached: dict[Formula, None] = {}
        decided, signs = {self._conclusion}, dict[Formula, None]()
        with suppress(Refusal):
            parts = (unit for unit, _ in units_in(self._conclusion) if self._matters(unit, self._conclusion))
            pending = deque(goal._replace(is_asked=True) for unit in parts for goal in self._goals(unit, None, ()))
            seen = {goal[:3] for goal in pending}
            while pending:
                goal = pending.popleft()
                reached[goal.serves] = None
                for further, way in self._further(goal):
                    if way == "sign":
                        signs[further.unit] = None
                        continue
                    if way == "condition" and not self._is_kind(goal.serves):
                        decided.add(goal.serves)
                    if further[:3] not in seen:
                        seen.add(further[:3])
                        pending.append(further)
        undecided = [unit for unit in reached if unit not in decided]
        # Where the rules go round in a circle, each fact is decided by another.
        circling = [] if undecided else [unit for unit in reached if unit != self._conclusion]
        reportable = ([unit for unit in units if not self._is_duty(unit)] for units in (undecided, circling, signs))
        found = next(filter(None, reportable), undecided)[: 2 * MOST_ASKED]
        return [unit for unit in found if not any(self._says_the_same(unit, other) for other in found)]

    def _says_the_same(self, unit: Formula, shorter: Formula) -> bool:
        """As "is a domestic order" and "is domestic" do of an order."""
        match unit, shorter:
            case [Atom(name, terms)], [Atom(part, others)] if terms == others and part != name and part in name:
                with suppress(Refusal):
                    return self._verdict(connect(XOR, unit, shorter)) is Verdict.REFUTED
        return False

    def _goals(self, unit: Formula, unwanted: bool | None, path: tuple[Topic, ...]) -> Iterator[_Goal]:
        if values := values_in(unit):
            wanted = (atom(EQUALS, one, one) for one in values if topic_of(one) not in path and self._is_open(one))
            yield from (_Goal(one, True, one, path=path) for one in wanted)
        elif set(path).isdisjoint(topics_in(unit)):
            yield from (_Goal(unit, value, unit, path=path) for value in (True, False) if value is not unwanted)

    def _further(self, goal: _Goal) -> Iterator[tuple[_Goal, _Way]]:
        """What would give the goal its value."""
        for topic in topics_in(goal.unit)[-1:]:
            for rule, source in self._rules.get(topic[0], {}).items():
                places = [(unit, sign, True) for unit, sign in units_in(rule.consequence)]
                if goal.is_asked or source == "assumption":
                    places += [
                        (unit, None if sign is None else not sign, False) for unit, sign in units_in(rule.condition)
                    ]
                for unit, sign, is_consequence in places:
                    for things in self._instances(rule, unit, topic) if _can_give(unit, sign, goal) else ():
                        said, own = rule.about(things), substituted(unit, things)
                        for one in self._within(said, own, goal, topic):
                            if source == "assumption":
                                yield one._replace(serves=goal.serves, is_asked=goal.is_asked), "assumption"
                            elif is_consequence:
                                yield one, "condition"
                            else:
                                yield one, "need" if source == "rule" and self._is_need(said, own) else "sign"

    def _is_need(self, rule: Rule, own: Formula) -> bool:
        """Whether a rule says what its one condition requires, as "only members may vote" does."""
        others = (unit for unit, _ in units_in(rule.condition) if unit != own)
        is_alone = all(self._is_kind(unit) or self._verdict(unit) is not Verdict.UNKNOWN for unit in others)
        return is_alone and not self._is_duty(rule.consequence)

    def _instances(self, rule: Rule, unit: Formula, topic: Topic) -> Iterator[dict[Part, Part]]:
        self._looked_at += 1
        if self._looked_at > _MOST_LOOKED_AT:
            raise self._limits.exceeded("solver_work")
        for pattern in topics_in(unit):
            if (things := matched(pattern, topic, rule.variables)) is not None:
                rest = [variable for variable in rule.variables if variable not in things]
                for more in islice(product(*(self._fitting(rule, one, things) for one in rest)), _MOST_THINGS):
                    yield things | dict(zip(rest, more, strict=True))

    def _fitting(self, rule: Rule, variable: Part, things: dict[Part, Part]) -> Iterator[str]:
        """Those of whom something is known that the rule's condition says of this variable."""
        units = [unit for unit, _ in units_in(rule.condition) if variable in parts_in(atoms_in([unit]))]
        for thing in self._things:
            said = (substituted(unit, things | {variable: thing}) for unit in units)
            closed = (one for one in said if set(rule.variables).isdisjoint(parts_in(atoms_in([one]))))
            if any(self._verdict(one) is Verdict.ENTAILED for one in closed):
                yield thing

    def _within(self, rule: Rule, own: Formula, goal: _Goal, topic: Topic) -> Iterator[_Goal]:
        path, values = (*goal.path, topic), values_in(own)
        rest = with_value(rule.body, own, not (values or goal.value))
        for unit, sign in units_in(rest):
            if self._matters(unit, rest):
                yield from self._goals(unit, sign, path)
        # In "total = price + tax", the total hangs on the others, and not they on it.
        if len(values) > 1 and topic_of(values[0]) == topic and self._verdict(rule.condition) is not Verdict.REFUTED:
            yield from self._goals(own, None, path)

    def _matters(self, unit: Formula, whole: Formula) -> bool:
        if self._verdict(unit) is not Verdict.UNKNOWN:
            return False
        differs = connect(XOR, with_value(whole, unit, True), with_value(whole, unit, False))
        return self._verdict(differs) is not Verdict.REFUTED

    def _is_open(self, term: Term) -> bool:
        """Whether it can have another value than it has in the example."""
        if not is_closed(Atom("", (term,))):
            return False
        value, constants = Valuation(self._model).value(term), self._model.constants
        same = [value] if isinstance(value, Numeral) else [name for name in constants if constants[name] == value]
        return all(self._verdict(atom(EQUALS, term, one)) is not Verdict.ENTAILED for one in same[:_MOST_THINGS])

    def _verdict(self, formula: Formula) -> Verdict:
        if formula not in self._verdicts:
            if len(self._verdicts) >= _MOST_SOLVED:
                raise self._limits.exceeded("solver_work")
            self._verdicts[formula] = self._session.ask(certain(formula)).verdict
        return self._verdicts[formula]

    def _is_duty(self, unit: Formula) -> bool:
        return self._speaker is not None and any(map(self._speaker.is_duty, leaves(unit)))

    def _is_kind(self, unit: Formula) -> bool:
        """A user can say who is an employee, even where a rule says that all managers are."""
        return self._speaker is not None and len(unit) == 1 and any(map(self._speaker.is_kind, leaves(unit)))


def _can_give(unit: Formula, sign: bool | None, goal: _Goal) -> bool:
    """Whether a part of a rule can give the goal its value. A bound on a number does not say what it is."""
    if not values_in(goal.unit):
        return sign in (goal.value, None) and len(unit) == len(goal.unit)
    return sign is True and bool(values_in(unit)) and isinstance(unit[0], Atom) and unit[0].predicate == EQUALS
